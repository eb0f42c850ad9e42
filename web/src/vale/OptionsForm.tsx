import { useState } from "preact/hooks";
import type { Options, OptionsProps } from "../shell/game";
import { Choice, Switch, t } from "../shell/kit";
import { DEFAULT_ZONES, type FamilyName } from "./facts";
import { Sign } from "./parts/icons";
import "./styles/options.css";

export const PRESETS = {
  easier: { change: false, bonus: 0 },
  standard: { change: true, bonus: 0 },
  harder: { change: true, bonus: 10 },
  hardest: { change: true, bonus: 20 },
};

type Preset = keyof typeof PRESETS;

export function presetNote({ change, bonus }: { change: boolean; bonus: number }): string {
  const kind = change ? (bonus ? "change" : "plain") : bonus ? "bonus" : "none";
  return t(`vale.table.preset.note.${kind}`, { bonus });
}

export function Difficulty({ options, disabled, onChange }: OptionsProps) {
  const change = options.change !== false;
  const bonus = Number(options.bonus ?? 0);
  const names = Object.keys(PRESETS) as Preset[];
  const preset = names.find(
    (name) => PRESETS[name].change === change && PRESETS[name].bonus === bonus,
  );
  const bonuses = [...new Set([0, 5, 10, 15, 20, 30, bonus])].sort((a, b) => a - b);
  const set = (changed: Options) => onChange({ ...options, ...changed });
  return (
    <>
      <Choice
        label={t("vale.table.option.preset")}
        note={presetNote({ change, bonus })}
        value={preset ?? null}
        disabled={disabled}
        choices={names.map((value) => ({ value, label: t(`vale.table.preset.${value}`) }))}
        onChange={(name) => name && set(PRESETS[name])}
      />
      <details class="vale-custom">
        <summary>{t("vale.table.option.custom")}</summary>
        <Switch
          label={t("vale.table.option.change")}
          value={change}
          disabled={disabled}
          onChange={(on) => set({ change: on })}
        />
        <Choice
          label={t("vale.table.option.bonus")}
          value={bonus}
          disabled={disabled}
          choices={bonuses.map((value) => ({ value, label: String(value) }))}
          onChange={(value) => set({ bonus: value })}
        />
      </details>
    </>
  );
}

/** The five zones on a dial. Picking two swaps them. */
export function ZoneOrder({
  label,
  options,
  disabled,
  onChange,
}: OptionsProps & { label: string }) {
  const zones = options.zones ? (String(options.zones).split(" ") as FamilyName[]) : DEFAULT_ZONES;
  const [held, setHeld] = useState<FamilyName | null>(null);

  function pick(family: FamilyName) {
    setHeld(held ? null : family);
    if (!held || held === family) return;
    const swapped = zones.map((zone) => (zone === held ? family : zone === family ? held : zone));
    onChange({ ...options, zones: swapped.join(" ") });
  }

  return (
    <fieldset class="setting vale-order" aria-label={label}>
      <span class="setting-caption">
        {label}
        <small>{t("vale.table.option.zones.note")}</small>
      </span>
      <div class="vale-dial">
        <Sign name="active" />
        {zones.map((family, place) => (
          <button
            key={place}
            type="button"
            class={`vale-${family}`}
            style={{ "--turn": `${place * 72}deg` }}
            aria-label={t("vale.table.option.zones.place", { place: place + 1, family })}
            aria-pressed={held === family}
            disabled={disabled}
            onClick={() => pick(family)}
          >
            <Sign name={family} />
            {t(`vale.family.${family}`)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function OptionsForm(props: OptionsProps) {
  const { options, disabled, onChange } = props;
  return (
    <>
      <Switch
        label={t("vale.table.option.solo")}
        note={t("vale.table.option.solo.note")}
        value={options.solo === true}
        disabled={disabled}
        onChange={(solo) => onChange({ ...options, solo })}
      />
      {options.solo === true && (
        <>
          <Difficulty {...props} />
          <ZoneOrder label={t("vale.table.option.zones")} {...props} />
        </>
      )}
    </>
  );
}

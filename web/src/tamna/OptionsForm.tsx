import { reach } from "../generated/tamna-facts.json";
import type { OptionsProps } from "../shell/game";
import { Button, Choice, Select, Switch, t } from "../shell/kit";

const TARGETS = [8, 10, 12, 15];
const SWITCHES = ["dokkaebi", "offers", "hidden_points", "unlimited_pieces"];

const fromTo = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, n) => least + n);

export function OptionsForm({ options, seats, disabled, onChange }: OptionsProps) {
  const field = (name: string, words = name) => ({
    label: t(`tamna.ui.option.${words}`),
    note: t(`tamna.ui.option.${words}.note`, options),
    disabled,
    onChange: (value: boolean | number | string) => onChange({ ...options, [name]: value }),
  });
  const target = Number(options.target);
  const targets = [...new Set([...TARGETS, target])].sort((a, b) => a - b);
  const lacksPieces = !options.unlimited_pieces && target > reach[`${seats}` as keyof typeof reach];
  return (
    <div class="stack">
      <Choice
        {...field("target")}
        value={target}
        choices={targets.map((value) => ({ value, label: `${value}` }))}
      />
      <Select {...field("target", "any_target")} value={target} choices={fromTo(5, 20)} />
      {lacksPieces && (
        <div class="note gold stack">
          <p role="status">{t("tamna.caution.pieces", { target })}</p>
          {!disabled && (
            <Button onClick={() => onChange({ ...options, unlimited_pieces: true })}>
              {t("tamna.ui.option.lift")}
            </Button>
          )}
        </div>
      )}
      <Choice
        {...field("dice")}
        value={String(options.dice)}
        choices={["fair", "deck"].map((value) => ({ value, label: t(`tamna.ui.option.${value}`) }))}
      />
      {SWITCHES.map((name) => (
        <Switch key={name} {...field(name)} value={Boolean(options[name])} />
      ))}
      <Select
        {...field("discard_limit")}
        value={Number(options.discard_limit)}
        choices={fromTo(7, 20)}
      />
      {options.dokkaebi && (
        <Switch {...field("friendly_dokkaebi")} value={Boolean(options.friendly_dokkaebi)} />
      )}
    </div>
  );
}

import type { OptionsProps } from "../shell/game";
import { Choice, Switch, t } from "../shell/kit";

const TARGETS = [8, 10, 12, 15];
const SWITCHES = ["dokkaebi", "offers", "hidden_points", "unlimited_pieces"];

export function OptionsForm({ options, disabled, onChange }: OptionsProps) {
  const field = (name: string) => ({
    label: t(`tamna.ui.option.${name}`),
    note: t(`tamna.ui.option.${name}.note`),
    disabled,
    onChange: (value: boolean | number | string) => onChange({ ...options, [name]: value }),
  });
  return (
    <div class="stack">
      <Choice
        {...field("target")}
        value={Number(options.target)}
        choices={TARGETS.map((value) => ({ value, label: `${value}` }))}
      />
      <Choice
        {...field("dice")}
        value={String(options.dice)}
        choices={["fair", "deck"].map((value) => ({ value, label: t(`tamna.ui.option.${value}`) }))}
      />
      {SWITCHES.map((name) => (
        <Switch key={name} {...field(name)} value={Boolean(options[name])} />
      ))}
    </div>
  );
}

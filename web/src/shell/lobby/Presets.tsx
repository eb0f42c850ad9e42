import type { GameInfo } from "../../generated/protocol";
import type { Options } from "../game";
import { Choice, t } from "../kit";

interface Props {
  info: GameInfo;
  presetSeats: Record<string, number>;
  options: Options;
  seats: number;
  onPick: (options: Options, seats: number) => void;
}

/** The usual game, and each preset. None is marked once the form differs from them all. */
export function Presets({ info, presetSeats, options, seats, onPick }: Props) {
  const names = Object.keys(presetSeats);
  const optionsOf = (name: string) => ({ ...info.options, ...info.presets[name] });
  const seatsOf = (name: string) => presetSeats[name] ?? info.default_seats;
  const fits = (name: string) =>
    seats === seatsOf(name) &&
    Object.entries(optionsOf(name)).every(([option, value]) => options[option] === value);
  const all = ["usual", ...names];
  return (
    <Choice
      label={t("shell.preset")}
      note={names.map((name) => t(`shell.preset.${name}.note`)).join(" ")}
      value={all.find(fits) ?? null}
      choices={all.map((value) => ({ value, label: t(`shell.preset.${value}`) }))}
      onChange={(name) => name && onPick(optionsOf(name), seatsOf(name))}
    />
  );
}

/** The settings that every game's room has. */

import type { Room } from "../../generated/protocol";
import { Choice, ONLINE, Switch, t } from "../kit";

const TIMERS = [0, 30, 60, 120];

export type Rules = Pick<Room, "public" | "shuffle" | "timer">;

interface Props {
  rules: Rules & Partial<Pick<Room, "quick_timer" | "status">>;
  disabled?: boolean;
  onChange: (change: Partial<Rules>) => void;
}

export function TimerChoice({ rules, disabled, onChange }: Props) {
  return (
    <Choice
      label={t("shell.timer")}
      note={t(rules.quick_timer ? "shell.timer.quick" : "shell.timer.note")}
      value={rules.timer}
      disabled={disabled}
      choices={[...new Set([...TIMERS, rules.timer])].map((value) => ({
        value,
        label: value ? t("shell.timer.seconds", { seconds: value }) : t("shell.timer.off"),
      }))}
      onChange={(timer) => onChange({ timer })}
    />
  );
}

export function PublicSwitch({ rules, disabled, onChange }: Props) {
  if (!ONLINE) return null;
  return (
    <Switch
      label={t("shell.public")}
      note={t(rules.status === "playing" ? "shell.public.playing" : "shell.public.note")}
      value={rules.public}
      disabled={disabled}
      onChange={(on) => onChange({ public: on })}
    />
  );
}

export function RoomRules({ fixedSeats, ...props }: Props & { fixedSeats: boolean }) {
  return (
    <>
      {!fixedSeats && (
        <Switch
          label={t("shell.shuffle")}
          value={props.rules.shuffle}
          disabled={props.disabled}
          onChange={(shuffle) => props.onChange({ shuffle })}
        />
      )}
      <TimerChoice {...props} />
      <PublicSwitch {...props} />
    </>
  );
}

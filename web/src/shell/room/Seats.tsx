import { useState } from "preact/hooks";
import type { GameInfo, Seat, SeatChoice } from "../../generated/protocol";
import { Button, Choice, Confirm, hasWords, ONLINE, SeatMark, t } from "../kit";
import { botName, personName } from "../players";

/** The seat switch's two values that are not a bot's name. */
const DEFAULT = null;
const OPEN = false;

/** What the host may do. */
export interface SeatEditor {
  set: (seat: number, choice: SeatChoice) => void;
  add: () => void;
  remove: (seat: number) => void;
}

interface Props {
  info: GameInfo;
  seats: Seat[];
  own: number | null;
  editor: SeatEditor | null;
}

function howItPlays(bot: string | null): string | undefined {
  return hasWords(`shell.plays.${bot}`) ? t(`shell.plays.${bot}`) : undefined;
}

function nameOf({ kind, name, bot, held_for }: Seat): string {
  if (held_for) return t("shell.seat.held", { name: personName(held_for) });
  if (kind === "open") return t("shell.seat.open");
  return kind === "bot" ? botName(bot ?? "") : personName(name ?? "");
}

function about({ kind, bot, held_for }: Seat): string | undefined {
  if (held_for) return t("shell.seat.held.note", { bot: botName(bot ?? "") });
  if (kind === "open") return t("shell.seat.open.note", { bot: botName(bot ?? "") });
  return kind === "bot" ? howItPlays(bot) : undefined;
}

function Occupant({ seat, own }: { seat: Seat; own: boolean }) {
  const { kind, picked, host, status } = seat;
  const line = about(seat);
  return (
    <div class="occupant">
      <div class="row">
        <b>
          <bdi>{nameOf(seat)}</bdi>
        </b>
        {kind === "bot" && (
          <span class="badge">{t(picked ? "shell.seat.picked" : "shell.seat.default")}</span>
        )}
        {own && <span class="badge accent">{t("shell.seat.you")}</span>}
        {host && <span class="badge">{t("shell.seat.host")}</span>}
        {kind === "person" && status === "offline" && (
          <span class="badge gold">{t("shell.seat.offline")}</span>
        )}
      </div>
      {line && <small class="muted">{line}</small>}
    </div>
  );
}

export function Seats({ info, seats, own, editor }: Props) {
  const [removing, setRemoving] = useState<Seat["name"]>(null);
  // The random bot is a baseline for bot authors, shown only where one has seated it.
  const levels = info.bots.filter(
    (bot) => bot !== "random" || seats.some((seat) => seat.bot === bot),
  );
  const choices = [
    { value: DEFAULT, label: t("shell.seat.choice.default") },
    ...levels.map((bot) => ({ value: bot, label: botName(bot), title: howItPlays(bot) })),
    ...(ONLINE ? [{ value: OPEN, label: t("shell.seat.choice.open") } as const] : []),
  ] as const;
  const fits = (count: number) => info.seat_counts.includes(count);
  return (
    <>
      <ol class="bare seats">
        {seats.map((seat, index) => (
          <li key={index} class={`seat-${index}`} data-kind={seat.kind}>
            <span class="seats-mark">
              <SeatMark seat={index} />
            </span>
            <Occupant seat={seat} own={index === own} />
            {editor && seat.kind === "person" && index !== own && (
              <Button size="small" onClick={() => setRemoving(`${index} ${seat.name}`)}>
                {t("shell.seat.remove_player")}
              </Button>
            )}
            {editor && removing === `${index} ${seat.name}` && (
              <Confirm
                title={t("shell.seat.remove_player")}
                onClose={() => setRemoving(null)}
                onConfirm={() => editor.set(index, { kind: "open" })}
              >
                {t("shell.seat.remove_player.note", { name: nameOf(seat) })}
              </Confirm>
            )}
            {editor && seat.held_for && (
              <Button size="small" onClick={() => editor.set(index, { kind: "open" })}>
                {t("shell.seat.release")}
              </Button>
            )}
            {editor && seat.kind !== "person" && !seat.held_for && fits(seats.length - 1) && (
              <Button
                kind="quiet"
                size="small"
                icon="close"
                label={t("shell.seat.remove", { number: index + 1 })}
                onClick={() => editor.remove(index)}
              />
            )}
            {editor && seat.kind !== "person" && !seat.held_for && (
              <Choice<string | null | false>
                label={t("shell.seat.number", { number: index + 1 })}
                value={seat.kind === "open" ? OPEN : seat.picked ? seat.bot : DEFAULT}
                choices={choices}
                onChange={(bot) =>
                  editor.set(index, bot === OPEN ? { kind: "open" } : { kind: "bot", bot })
                }
              />
            )}
          </li>
        ))}
      </ol>
      {editor && fits(seats.length + 1) && (
        <Button icon="plus" onClick={editor.add}>
          {t("shell.seat.add")}
        </Button>
      )}
    </>
  );
}

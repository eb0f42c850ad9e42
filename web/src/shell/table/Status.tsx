import { useEffect } from "preact/hooks";
import type { Clock, Room } from "../../generated/protocol";
import type { Player } from "../game";
import { announce, classes, Icon, playSound, SeatMark, t } from "../kit";
import { clockTime, useSecondsLeft } from "../kit/countdown";
import type { TableState } from "../room/connection";

const HURRY_SECONDS = 10;

function Countdown({
  clock,
  since,
  own,
  players,
}: {
  clock: Clock;
  since: number;
  own: boolean;
  players: Player[];
}) {
  const left = useSecondsLeft(clock.seconds, since);
  const hurry = own && clock.kind === "turn" && left <= Math.min(HURRY_SECONDS, clock.total / 2);
  useEffect(() => {
    if (!hurry) return;
    playSound("alert");
    announce(t("shell.clock.hurry", { seconds: left }));
  }, [hurry]);

  return (
    <span class={classes("badge countdown", hurry ? "bad" : own && "gold")} role="timer">
      {own ? <Icon name="clock" /> : <SeatMark seat={clock.seat} />}
      <span class="bar-label">{t(`shell.clock.${clock.kind}`, { seat: clock.seat }, players)}</span>
      {!own && (
        <bdi class="countdown-name" aria-hidden="true">
          {players[clock.seat]?.name}
        </bdi>
      )}
      {clockTime(left)}
    </span>
  );
}

/** The top bar's badges: the viewer's part in the game, who is watching, and the nearest clock. */
export function Status({
  room,
  table,
  players,
}: {
  room: Room;
  table: TableState;
  players: Player[];
}) {
  const clock =
    table.clocks.find(({ seat }) => seat === room.seat) ??
    table.clocks.toSorted((a, b) => a.seconds - b.seconds)[0];
  const resigned = room.seat !== null && players[room.seat]?.status === "resigned";
  return (
    <>
      {room.seat === null && <span class="badge">{t("shell.watching")}</span>}
      {resigned && <span class="badge bad">{t("shell.resigned")}</span>}
      {table.paused && !table.result && <span class="badge gold">{t("shell.paused")}</span>}
      {room.spectators > 0 && (
        <span class="bar-wide">
          <span class="badge">
            <Icon name="eye" />
            {t("shell.spectators", { count: room.spectators })}
          </span>
        </span>
      )}
      {clock && (
        <Countdown
          clock={clock}
          since={table.received}
          own={clock.seat === room.seat}
          players={players}
        />
      )}
    </>
  );
}

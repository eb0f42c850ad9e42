import type { ComponentChildren } from "preact";
import type { Room } from "../../generated/protocol";
import type { Player, Result } from "../game";
import { manifestOf } from "../games";
import { Button, Dialog, hasWords, Icon, RecordLink, t, urlOf, useAction } from "../kit";
import { me } from "../kit/http";
import { openRoom } from "../room/rooms";
import { CoachLinks } from "./CoachLinks";
import { Confetti } from "./Confetti";
import { FairDice } from "./FairDice";
import { Rematch } from "./Rematch";

/** Whether the viewer won. What a bot wins for someone who resigned is not theirs. */
export function hasWon({ winners }: Result, seat: number | null, players: Player[]): boolean {
  return seat !== null && winners.includes(seat) && players[seat]?.status !== "resigned";
}

export function headline(result: Result, seat: number | null, players: Player[]): string {
  const { winners } = result;
  if (winners.length === 0) return t("shell.end.nobody");
  if (winners.length > 1) return t("shell.end.shared", { seats: winners }, players);
  if (hasWon(result, seat, players)) return t("shell.end.you");
  return t("shell.end.winner", { seat: winners[0] }, players);
}

/** What the viewer's win does for their default level. */
function Progress({ room }: { room: Room }) {
  const needed = me.value?.wins_needed ?? 0;
  if (me.value?.account === null && room.counts)
    return <p class="note">{t("shell.end.guest", { needed })}</p>;
  if (room.promoted)
    return (
      <p class="note gold">
        <Icon name="star" /> {t("shell.end.promoted", { needed })}
      </p>
    );
  if (room.counted_win === null || room.counted_win > needed) return null;
  return <p class="note good">{t("shell.end.counted", { wins: room.counted_win, needed })}</p>;
}

interface Props {
  room: Room;
  result: Result;
  players: Player[];
  onClose: () => void;
  /** The game's summary. */
  children: ComponentChildren;
}

export function EndScreen({ room, result, players, onClose, children }: Props) {
  const { busy, run } = useAction();
  const seated = room.seat !== null;
  const won = hasWon(result, room.seat, players);
  const practice = seated && room.kind === "practice" ? manifestOf(room.game)?.practice : undefined;
  const ending = `shell.ending.${result.ending}`;
  const stepUp = () => run(() => openRoom({ game: room.game, ...practice?.next, start: true }));
  return (
    <Dialog class="wide ending" title={headline(result, room.seat, players)} onClose={onClose}>
      {result.winners.length === 1 && won && <Confetti />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <div class="stack ending-story" tabIndex={0}>
        {hasWords(ending) && <p class="muted">{t(ending)}</p>}
        {won && <Progress room={room} />}
        {practice && <p class="note accent">{t(`shell.end.practice.${room.game}`)}</p>}
        {children}
        <FairDice room={room} />
      </div>
      <div class="row ending-actions">
        {practice && (
          <Button kind="primary" icon="next" disabled={busy} onClick={stepUp}>
            {t(`shell.end.step_up.${room.game}`)}
          </Button>
        )}
        <Rematch room={room} primary={!practice} />
        <CoachLinks room={room.id} seat={room.seat} />
        {room.recorded && <RecordLink route={`/api/rooms/${room.id}/record`} />}
        <a class="button quiet" href={urlOf("/")}>
          {t("shell.home")}
        </a>
      </div>
    </Dialog>
  );
}

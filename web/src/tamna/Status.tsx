/** The line that says whose move it is and what is wanted. */

import { classes, SeatMark, say, t } from "../shell/kit";
import { isWanted, ownSide, type Piece, type Table } from "./position";
import { happenings } from "./recent";

// From here on the count to a stalemate is worth a player's notice.
const STALEMATE_WARNING = 20;

function wanted(table: Table, building: Piece | null): string {
  const { position, players, result, seat } = table;
  const { phase, to_move: seats, current, offer } = position;
  const line = (key: string, args = {}) => t(`tamna.ui.status.${key}`, args, players);
  if (result || phase === "over") {
    const winners = result?.winners ?? [];
    if (winners.length === 0) return line("over");
    return line(seat !== null && winners.includes(seat) ? "you.won" : "won", { winners });
  }
  if (!isWanted(table)) return line(phase, { seats, seat: offer?.proposer ?? current });
  if (building) return line(`you.${building}`);
  const isSecond = position.buildings.some((each) => each.seat === seat);
  if (phase === "opening_settlement" && isSecond) return line("you.second_settlement");
  const canBuild = position.legal.some((move) => move !== "end");
  if (phase === "main" && !canBuild) return line("you.stuck");
  const count = phase === "discard" ? ownSide(table)?.discard : position.free_roads;
  return line(`you.${phase}`, { count, seat: offer?.proposer });
}

const STRIKING = /^tamna\.log\.(steal|monopoly|route|force|blocked|shortage|stalemate)/;
const LOSSES = /^tamna\.log\.(steal_seen|monopoly)/;

/** The latest news, since on a phone the log is out of sight. */
function news(table: Table): string {
  const { position, log, players, seat } = table;
  const turns = position.turns_to_stalemate;
  if (turns <= STALEMATE_WARNING && turns > 0) return t("tamna.ui.status.stalemate", { turns });
  const isProposer = position.phase === "main" && position.current === seat;
  if (isProposer && happenings(log.at(-1))[0]?.what === "decline") {
    return t("tamna.ui.status.declined");
  }
  // Fast bots can rob a player and move on before it is seen.
  const missed = isWanted(table) ? log.slice(log.findLastIndex((e) => e.seat === seat) + 1) : [];
  const loss = missed
    .flatMap(({ events }) => events)
    .findLast(({ key, args }) => LOSSES.test(key) && args.seat !== seat);
  const latest = log.findLast((entry) => happenings(entry)[0]?.what !== "end")?.events ?? [];
  const event = loss ?? latest.findLast(({ key }) => STRIKING.test(key)) ?? latest[0];
  return event ? say(event, players) : "";
}

export function Status({ table, building }: { table: Table; building: Piece | null }) {
  const { position, result } = table;
  const seats = result?.winners ?? position.to_move;
  return (
    <div class={classes("tamna-status", isWanted(table) && "is-yours")}>
      <p role="status">
        {seats.map((seat) => (
          <SeatMark key={seat} seat={seat} />
        ))}
        <span>{wanted(table, building)}</span>
      </p>
      <small>{news(table)}</small>
    </div>
  );
}

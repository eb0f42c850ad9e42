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

/** The latest news that the board does not show by itself. */
function news({ position, log, players, seat }: Table): string {
  const entry = log.at(-1);
  const told = happenings(entry);
  if (told[0]?.what === "decline" && position.phase === "main" && position.current === seat) {
    return t("tamna.ui.status.declined");
  }
  const striking = /^(steal|trade|monopoly|plenty|route|force|blocked|shortage|buy_seen|stalemate)/;
  const event = entry?.events[told.findLastIndex(({ what }) => striking.test(what))];
  if (event) return say(event, players);
  const turns = position.turns_to_stalemate;
  return turns <= STALEMATE_WARNING ? t("tamna.ui.status.stalemate", { turns }) : "";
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

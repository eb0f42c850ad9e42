/** The line that says whose move it is and what is wanted. */

import { Fragment } from "preact";
import type { Message } from "../../shell/game";
import { classes, SeatMark, t } from "../../shell/kit";
import { spotsOf, verbOf } from "../moves";
import { Sentence } from "../parts/Sentence";
import { isWanted, ownSide, type Piece, type Position, type Table } from "../position";
import { happenings } from "./recent";

// From here on the count to a stalemate is worth a player's notice.
const STALEMATE_WARNING = 20;

function choicesIn({ legal, you }: Position): string {
  if (spotsOf(legal).length > 0 || legal.includes("buy")) return "main";
  const verbs = legal.map(verbOf);
  if (verbs.some((verb) => verb !== "bank" && verb !== "end")) return "play";
  return you?.can_offer || verbs.includes("bank") ? "trade" : "end";
}

function wanted(table: Table, building: Piece | null): string {
  const { position, players, result, seat } = table;
  const { phase, to_move: seats, current, offer } = position;
  const line = (key: string, args = {}) => t(`tamna.ui.status.${key}`, args, players);
  if (result || phase === "over") {
    const winners = result?.winners ?? [];
    if (winners.length === 0) return line("over");
    if (winners.length > 1) return line("shared", { winners });
    // What a bot wins for someone who resigned is not theirs.
    const isOwn = seat !== null && winners[0] === seat && players[seat]?.status !== "resigned";
    return line(isOwn ? "you.won" : "won", { winners });
  }
  const mustPlace = position.legal.length > 0 && (phase === "free_road" || phase === "dokkaebi");
  if (table.drill && !building && !mustPlace) return table.drill.prompt;
  if (!isWanted(table)) return line(phase, { seats, seat: offer?.proposer ?? current });
  if (building) return line(`you.${building}`);
  const isSecond = position.buildings.some((each) => each.seat === seat);
  if (phase === "opening_settlement" && isSecond) return line("you.second_settlement");
  if (phase === "main") return line(`you.${choicesIn(position)}`);
  if (phase === "roll" && position.legal.length > 1) return line("you.roll_or_play");
  const count = phase === "discard" ? ownSide(table)?.discard : position.free_roads;
  return line(`you.${phase}`, { count, seat: offer?.proposer });
}

const STRIKING = /^tamna\.log\.(steal|monopoly|route|force|shortage|stalemate|win|target)/;
const LOSSES = /^tamna\.log\.(steal_seen|monopoly)/;

/** The latest news, since on a phone the log is out of sight. */
function news(table: Table): Message[] {
  const { position, log, seat } = table;
  const turns = position.turns_to_stalemate;
  if (turns <= STALEMATE_WARNING && position.phase !== "over") {
    return [{ key: "tamna.ui.status.stalemate", args: { turns } }];
  }
  const isProposer = position.phase === "main" && position.current === seat;
  if (isProposer && happenings(log.at(-1))[0]?.what === "decline") {
    return [{ key: "tamna.ui.status.declined", args: {} }];
  }
  // Fast bots can rob a player and move on before it is seen.
  const missed = isWanted(table) ? log.slice(log.findLastIndex((e) => e.seat === seat) + 1) : [];
  const loss = missed
    .flatMap(({ events }) => events)
    .findLast(({ key, args }) => LOSSES.test(key) && args.seat !== seat);
  const latest =
    log.findLast(({ events }) => events.some(({ key }) => key !== "tamna.log.end"))?.events ?? [];
  const striking = loss ?? latest.findLast(({ key }) => STRIKING.test(key));
  if (striking) return [striking];
  const gain = latest.find(({ key, args }) => key === "tamna.log.gain" && args.seat === seat);
  return [...latest.slice(0, 1), ...(gain ? [{ ...gain, key: "tamna.ui.status.gain" }] : [])];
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
      <small>
        {news(table).map((event) => (
          <Fragment key={event.key}>
            <Sentence event={event} players={table.players} />{" "}
          </Fragment>
        ))}
      </small>
    </div>
  );
}

/** What has just happened, read from the end of the log. */

import { useEffect, useRef } from "preact/hooks";
import type { LogEntry, Message } from "../../shell/game";
import { type Counts, countsOf, type Resource } from "../position";

/** The figures that the log's events carry. Each event has only some. */
interface Figures {
  seat: number;
  partner: number;
  victim: number;
  to: number;
  corner: number;
  edge: string;
  tiles: number[];
  resource: Resource;
  cards: Resource[];
  give: Resource[];
  take: Resource[];
}

export type Happening = Partial<Figures> & { what: string };

export function happenings(entry: LogEntry | undefined): Happening[] {
  const read = ({ key, args }: Message) => ({ ...args, what: key.replace("tamna.log.", "") });
  return entry?.events.map(read) ?? [];
}

function lastWith(log: LogEntry[], ...kinds: string[]): LogEntry | undefined {
  return log.findLast((entry) => happenings(entry).some(({ what }) => kinds.includes(what)));
}

/** The latest roll: its place in the log, the tiles that paid, and what each seat got. */
export function lastRoll(log: LogEntry[]) {
  const entry = lastWith(log, "roll");
  const [roll, ...effects] = happenings(entry);
  const gains = effects.filter(({ what }) => what === "gain");
  return {
    number: entry?.number ?? 0,
    paid: roll?.tiles ?? [],
    gainOf: (seat: number) => gains.find((gain) => gain.seat === seat)?.cards ?? [],
  };
}

/** The notation of the last piece placed. */
export function lastPiece(log: LogEntry[]): string | null {
  const [built] = happenings(lastWith(log, "settle", "city", "road"));
  return built ? `${built.what} ${built.edge ?? built.corner}` : null;
}

export function receivedBy(seat: number, happening: Happening): Resource[] {
  const { what, cards = [], give = [], take = [], resource } = happening;
  if (what === "hand_over") return happening.to === seat ? cards : [];
  if (what === "trade" && happening.partner === seat) return give;
  if (happening.seat !== seat) return [];
  if (what === "trade" || what === "bank") return take;
  if (what === "steal_seen" && resource) return [resource];
  return what === "gain" || what === "plenty" ? cards : [];
}

/** The cards that came to `seat` since it last did more than roll or decline. */
export function newCards(log: LogEntry[], seat: number): Counts {
  const isDeed = (entry: LogEntry) =>
    entry.seat === seat && !["roll", "decline"].includes(happenings(entry)[0]?.what ?? "");
  const since = log.slice(Math.max(0, log.findLastIndex(isDeed)));
  return countsOf(since.flatMap(happenings).flatMap((each) => receivedBy(seat, each)));
}

// More entries at once mean a reload or a jump in a replay, and are not animated.
const MOST_ARRIVALS = 12;

/** Calls `onArrival` with whatever has just been added to the log. */
export function useArrivals(log: LogEntry[], onArrival: (arrived: Happening[]) => void): void {
  const latest = log.at(-1)?.number ?? 0;
  const seen = useRef(latest);
  useEffect(() => {
    const count = latest - seen.current;
    seen.current = latest;
    if (count > 0 && count <= MOST_ARRIVALS) onArrival(log.slice(-count).flatMap(happenings));
  }, [latest]);
}

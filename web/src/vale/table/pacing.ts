/** Paces what the table shows, so that the automa's walk is seen before its result. */

import { useEffect, useMemo, useReducer } from "preact/hooks";
import type { ValePosition } from "../../generated/vale";
import type { LogEntry, Pace } from "../../shell/game";
import { playSound, reducedMotion, type Sound } from "../../shell/kit";

/** How long things stay on show at the normal pace, in milliseconds. */
const HOLD = { decision: 750, step: 260, wholeWalk: 1800, landing: 650, move: 700 };
const SLOWNESS: Record<Pace, number> = { slow: 1.6, normal: 1, instant: 0 };
/** More new entries than this are a jump or a reconnection, and are not acted out. */
const MOST_ACTED_OUT = 6;

const SOUNDS: Record<string, Sound> = {
  "vale.log.steal": "alert",
  "vale.log.summon": "place",
  "vale.log.sell": "gain",
  "vale.log.mark": "place",
  "vale.log.walk": "place",
  "vale.log.tame": "card",
  "vale.log.hunt": "card",
  "vale.log.score": "gain",
};

export interface Walk {
  seat: number;
  decision: string;
  path: string[];
  stolen: boolean;
}

export interface Frame {
  position: ValePosition;
  /** The entry that led here. */
  entry: LogEntry | undefined;
  /** How many cards of the entry's walk the marker has visited, while it is still walking. */
  visited: number | null;
  /** Whether a move led here from the previous frame, rather than a jump. */
  played: boolean;
  /** Whether an undo led here. */
  undone?: boolean;
  hold: number;
}

export const eventOf = (entry: LogEntry | undefined, name: string) =>
  entry?.events.find((event) => event.key === `vale.log.${name}`)?.args;

export function walkOf(entry: LogEntry | undefined): Walk | null {
  const walk = eventOf(entry, "walk");
  if (!walk) return null;
  return {
    seat: walk.seat as number,
    decision: eventOf(entry, "decision")?.card as string,
    path: walk.path as string[],
    stolen: eventOf(entry, "steal") !== undefined,
  };
}

export const ringOf = (position: ValePosition) => position.zones.flatMap((zone) => zone.cards);

/** Returns the frames of an entry's walk, over the ring as it was before. */
function walkFrames(position: ValePosition, entry: LogEntry): Frame[] {
  const path = walkOf(entry)?.path;
  if (!path?.every((step) => ringOf(position).some(({ card }) => card === step))) return [];
  const frame = (visited: number, hold: number) => ({
    position,
    entry,
    visited,
    played: true,
    hold,
  });
  const stride = Math.min(HOLD.step, HOLD.wholeWalk / path.length);
  const between = reducedMotion() ? [] : path.slice(1).map((_, step) => frame(step + 1, stride));
  return [frame(0, HOLD.decision), ...between, frame(path.length, HOLD.landing)];
}

class Stage {
  shown: Frame | null = null;
  waiting: Frame[] = [];
  private timer: number | undefined;

  constructor(private readonly redraw: () => void) {}

  receive(position: ValePosition, log: LogEntry[], seat: number | null, slowness: number): void {
    const entry = log.at(-1);
    const latest = this.waiting.at(-1) ?? this.shown;
    const gained = (entry?.number ?? 0) - (latest?.entry?.number ?? 0);
    if (latest && gained === 0) {
      latest.position = position;
      return;
    }
    const played = latest !== null && gained > 0 && gained <= MOST_ACTED_OUT;
    const hold = seat === null || position.to_move === seat ? 0 : HOLD.move;
    const last = { position, entry, visited: null, played, undone: gained < 0, hold };
    // Someone who steps through a replay should never wait for the step before.
    const overtaken = seat === null && this.waiting.length > 0;
    const actedOut = played && slowness > 0 && !overtaken;
    const walks = actedOut
      ? log.slice(-gained).flatMap((one) => walkFrames(latest.position, one))
      : [];
    if (!actedOut || entry?.seat === seat) this.stop();
    for (const frame of [...walks, last])
      this.waiting.push({ ...frame, hold: frame.hold * slowness });
    if (this.timer === undefined) this.advance();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.waiting = [];
  }

  private advance(): void {
    const frame = this.waiting.shift();
    this.timer = undefined;
    if (!frame) return;
    this.shown = frame;
    if (frame.played && frame.visited === null) {
      const sound = Object.keys(SOUNDS).find((key) =>
        frame.entry?.events.some((event) => event.key === key),
      );
      if (sound) playSound(SOUNDS[sound] as Sound);
    }
    if (frame.hold === 0 && this.waiting.length === 0) return;
    this.timer = window.setTimeout(() => {
      this.advance();
      this.redraw();
    }, frame.hold);
  }
}

/** Returns the frame to draw, and whether later ones are waiting. */
export function usePacing(
  position: ValePosition,
  log: LogEntry[],
  seat: number | null,
  pace: Pace,
) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const stage = useMemo(() => new Stage(redraw), []);
  useMemo(() => stage.receive(position, log, seat, SLOWNESS[pace]), [position, log]);
  useEffect(() => () => stage.stop(), []);
  return { frame: stage.shown as Frame, behind: stage.waiting.length > 0 };
}

import { useState } from "preact/hooks";
import type { Spot } from "../moves";
import type { Development, Piece, Resource, Table } from "../position";

/** A move that the player has begun and not yet sent. */
export type Intent =
  | { to: "build"; piece: Piece }
  | { to: "place"; spot: Spot; piece: Piece | null }
  | { to: "bank"; give?: Resource }
  | { to: "offer"; give?: Resource }
  | { to: "counter" }
  | { to: "play"; card: Development };

export type Intend = (intent: Intent | null) => void;

/** Holds an intent until the player moves, or the game moves on in a way that could spoil it. */
export function useIntent({ position, seat, log }: Table): [Intent | null, Intend] {
  const { phase, turn, offer, roads, buildings, players } = position;
  const hand = seat === null ? null : players[seat]?.hand;
  const terms = offer && [offer.proposer, offer.give, offer.take];
  const moved = log.findLast((entry) => entry.seat === seat)?.number;
  const moment = JSON.stringify([moved, phase, turn, terms, roads.length, buildings.length, hand]);
  const [begun, setBegun] = useState<{ moment: string; intent: Intent | null } | null>(null);
  // Cleared rather than hidden, or an undo would bring it back.
  if (begun && begun.moment !== moment) setBegun(null);
  return [begun?.moment === moment ? begun.intent : null, (intent) => setBegun({ moment, intent })];
}

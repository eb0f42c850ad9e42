/** The position's types under short names, and arithmetic on cards. */

import type { TamnaCounts, TamnaHeldCard, TamnaPosition } from "../generated/tamna";
import type { TableProps } from "../shell/game";

export type Position = TamnaPosition;
export type Table = TableProps<Position>;
export type Counts = TamnaCounts;
export type Resource = keyof Counts;
export type Development = TamnaHeldCard["card"];
export type Piece = "road" | "settlement" | "city";

export const RESOURCES: Resource[] = ["clay", "lumber", "horsehair", "tangerine", "basalt"];

export function countsOf(cards: readonly string[]): Counts {
  const entries = RESOURCES.map((name) => [name, cards.filter((card) => card === name).length]);
  return Object.fromEntries(entries);
}

export const NO_CARDS = countsOf([]);

/** Lists the cards one by one in resource order, as the notation does. */
export function cardsOf(counts: Counts): Resource[] {
  return RESOURCES.flatMap((name) => Array<Resource>(counts[name]).fill(name));
}

/** The viewer's own side of the table, unless they only watch. */
export function ownSide({ position, seat }: Pick<Table, "position" | "seat">) {
  const player = seat === null ? undefined : position.players[seat];
  if (!player?.hand || !position.you) return null;
  return { ...player, ...position.you, hand: player.hand, cards: player.cards ?? [] };
}

export type OwnSide = NonNullable<ReturnType<typeof ownSide>>;

/** Whether the game is waiting for the viewer. */
export function isWanted({ position, seat }: Table): boolean {
  return seat !== null && position.to_move.includes(seat);
}

/** The state that the table's components share, as a Preact context. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ValePosition } from "../../generated/vale";
import type { Hint, Player, TableProps } from "../../shell/game";
import type { Tip } from "../../shell/kit";

/** A card that is being read, and the element beside which it is shown. */
export interface Held {
  card: string;
  anchor: HTMLElement;
}

export interface TableState {
  position: ValePosition;
  seat: number | null;
  players: Player[];
  hints: Hint[];
  hintList: TableProps<ValePosition>["hintList"];
  drill: TableProps<ValePosition>["drill"];
  /** Whether the layout is the one for phones. */
  narrow: boolean;
  /** Whether it is the viewer's move, and no animation is still waiting. */
  mine: boolean;
  play: (move: string) => void;
  held: Held | null;
  hold: (held: Held | null) => void;
  preview: (held: Held | null) => void;
  /** Practice's prompt. */
  tip?: Tip | null;
}

export const TableContext = createContext<TableState | null>(null);

export const useTable = () => useContext(TableContext) as TableState;

/** Finds a card's entry in one of the position's lists of moves. */
export function entryFor<Entry extends { card: string | null }>(entries: Entry[], card: string) {
  return entries.find((entry) => entry.card === card);
}

export const cardOf = (move: string) => move.split(" ")[1];

/** Returns the automa's moves with a card, which a drill lets the player point to. */
export const targetsOn = ({ drill }: TableState, card: string) =>
  drill?.targets.filter((move) => cardOf(move) === card) ?? [];

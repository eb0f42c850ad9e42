/** What the shell and a game's folder promise each other. */

import type { ComponentChildren, ComponentType } from "preact";
import type { LogEntry, Message, Result } from "../generated/protocol";

export type { LogEntry, Message, Result };

export interface Player {
  /** Ready to show: a bot's name is translated, and numbered where two share a level. */
  name: string;
  bot: string | null;
  status: "present" | "offline" | "away" | "resigned";
}

export interface Hint {
  move: string;
  chance: number;
  why: Message;
}

export type Pace = "slow" | "normal" | "instant";
export type Options = Record<string, boolean | number | string>;

/** A table knows no rules and no network: it draws a position and hands back notation. */
export interface TableProps<Position> {
  position: Position;
  /** The viewer's seat: null for a spectator and in a replay, where nothing can be played. */
  seat: number | null;
  players: Player[];
  /** The whole log so far, oldest first. A table animates the entries that arrive at its end. */
  log: LogEntry[];
  result: Result | null;
  pace: Pace;
  practice: boolean;
  /** Moves to mark on the board, best first. Empty unless a hint or a review asks for it. */
  hints: Hint[];
  /** True while a move is on its way or the connection is down. */
  busy: boolean;
  /** Resolves to whether the move stood. The shell shows a refusal. */
  play: (move: string) => Promise<boolean>;
  undo: (() => void) | null;
  /** Declines every bot's offer from now on, as the switch in Settings does. */
  declineBotOffers?: () => void;
  /** The shell's log and chat. The table gives it a place, and it scrolls within that. */
  sidebar: ComponentChildren;
}

export interface OptionsProps {
  options: Options;
  disabled: boolean;
  onChange: (options: Options) => void;
}

/** The default export of `web/src/<game>/index.ts`, which the shell loads on demand. */
export interface GameModule<Position> {
  /** Fills the space under the shell's top bar, status line included. */
  Table: ComponentType<TableProps<Position>>;
  /** The game's part of the end screen. The shell adds the winner, rematch and review. */
  Summary: ComponentType<{ position: Position; players: Player[]; result: Result }>;
  OptionsForm: ComponentType<OptionsProps>;
  /** Pages one click from the table, the rules first. `title` is a catalogue key. */
  help: { id: string; title: string; Page: ComponentType }[];
  /** Puts a move's notation into words, for hints and reviews. */
  describe: (move: string, position: Position, players: Player[]) => string;
}

/** The interface between the shell and a game's folder. */

import type { ComponentChildren, ComponentType } from "preact";
import type { LogEntry, Message, NewRoom, Result, Room, SeatChoice } from "../generated/protocol";
import type { IconName } from "./kit/Icon";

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
export type Setup = NonNullable<Room["setup"]>;

/** A player's standing answers in one room, which the server gives for them. */
export type Preferences = Pick<Room, "decline_offers">;
/** Resolves to whether the change stood. */
export type Prefer = (change: Preferences) => Promise<boolean>;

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
  /** Missing in a replay. */
  prefer?: Prefer;
  /**
   * Given in a drill. `prompt` replaces the status line, and `targets` are a bot's moves, which the
   * player points to as if making them. Once it is `answered`, the table offers no more moves.
   */
  drill?: { prompt: string; targets: string[]; answered: boolean };
  /** The shell's list of hints, while it is open. The table gives it a place that hides nothing. */
  hintList?: ComponentChildren;
  /** The shell's log and chat. The table gives it a place, and it scrolls within that. */
  sidebar: ComponentChildren;
}

export interface OptionsProps {
  options: Options;
  /** How many seats the table has, where there is a table. */
  seats?: number;
  disabled: boolean;
  onChange: (options: Options) => void;
}

export interface SettingsProps {
  options: Options;
  preferences: Preferences;
  prefer: Prefer;
}

/** The opponents that some options impose, and the button that lets the player choose again. */
export interface FixedOpponents {
  seats: SeatChoice[];
  /** `label` is a catalogue key, which is given the default `bot`. `options` are what it sets. */
  release: { label: string; options: Options };
}

/** A page that loads on demand, at `/<name>` and `/<name>/<id>`. */
export interface LazyPage {
  load: () => Promise<{ default: ComponentType<{ id: string | null }> }>;
  /** The areas of the catalogue that it needs. */
  words: string[];
}

/**
 * The default export of `web/src/<game>/manifest.ts`: what the shell shows before a game is
 * opened. It is part of the first load, as are the sentences in `messages/<game>-shell.json`.
 */
export interface GameManifest {
  /** The game's place on the home page. The first game's rules are the header's "Rules". */
  order: number;
  /** The contents of an SVG of 520 by 170, for the game's card and its rows in lists. */
  Cover: ComponentType;
  /** A line at the foot of the game's card. `text` is a catalogue key. */
  note?: { icon: IconName; text: string };
  /** Whether the game's default level rises with a player's counted wins. */
  ladder?: boolean;
  /** Given if the game has Practice, with the room that is suggested after it. */
  practice?: { next: Pick<NewRoom, "options" | "seats"> };
  /** Whether the game has a course of drills. */
  drills?: boolean;
  /**
   * Pages of the game's own, by name. Each is linked from the header and the game's card, in the
   * words of `shell.kind.<name>` and `shell.way.<name>`. A listed game of that kind opens there.
   */
  pages?: Record<string, LazyPage>;
}

/** The default export of `web/src/<game>/index.ts`, which the shell loads on demand. */
export interface GameModule<Position> {
  /** Fills the space under the shell's top bar, status line included. */
  Table: ComponentType<TableProps<Position>>;
  /** The game's part of the end screen. The shell adds the winner, rematch and review. */
  Summary: ComponentType<{ position: Position; players: Player[]; result: Result }>;
  OptionsForm: ComponentType<OptionsProps>;
  /** The presets that the set-up page offers, as `shell.preset.<name>`, with each one's seats. */
  presetSeats?: Record<string, number>;
  /** Given if a set-up is worth seeing. Its words are `shell.layout[.again].<game>`. */
  SetupPicture?: ComponentType<{ setup: Setup }>;
  /** The game's part of a player's settings at the table. */
  Settings?: ComponentType<SettingsProps>;
  /** Returns null where the options leave the seats to the player. */
  fixedOpponents?: (options: Options) => FixedOpponents | null;
  /** Pages one click from the table, the rules first. `title` is a catalogue key. */
  help: { id: string; title: string; Page: ComponentType }[];
  /** Puts a move's notation into words, for hints and reviews. */
  describe: (move: string, position: Position, players: Player[]) => string;
}

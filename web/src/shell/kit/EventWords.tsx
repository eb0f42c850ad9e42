import { type ComponentType, createContext } from "preact";
import type { Message, Player } from "../game";
import { say } from "./words";

/** Draws one event of the log. A table may provide its own, to add pictures to the sentence. */
export const EventWords = createContext<ComponentType<{ event: Message; players: Player[] }>>(
  ({ event, players }) => <>{say(event, players)}</>,
);

/** A copy of the lobby, so that the home page is whole before the engines have started. */

import { stored } from "../shell/kit/settings";

export const LOBBY = "GET /api/lobby";

/** Changes within this time share one new copy. */
const SETTLE_MS = 1000;
/** This script's name changes with each version, and so may what a lobby holds. */
const VERSION = import.meta.url;

const copy = stored("lobby", { version: "", text: "" });
let timer: ReturnType<typeof setTimeout> | undefined;

export function lastLobby(): string | null {
  const { version, text } = copy.peek();
  return version === VERSION ? text : null;
}

export function keepLobby(text: string): void {
  copy.value = { version: VERSION, text };
}

export function lobbyMayHaveChanged(refresh: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(refresh, SETTLE_MS);
}

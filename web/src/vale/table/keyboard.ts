/** Playing by keyboard: arrow keys, and focus that follows the game. */

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The best place for the focus, in order of preference. */
const WANTED = [".vale-choice button", "[data-wanted]", ".vale-ready", ".vale-dock .primary"];

/** Moves the focus among the buttons of a row, round and round. */
export function stepAlong(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  const row = (event.target as Element).closest("[data-row]");
  if (!step || !row || event.altKey) return;
  const buttons = [...row.querySelectorAll("button")];
  const place = buttons.indexOf(event.target as HTMLButtonElement);
  buttons.at((place + step) % buttons.length)?.focus();
  // A replay steps through its moves on the same keys.
  event.stopPropagation();
  event.preventDefault();
}

/** Focuses the next control for a keyboard user, unless the focus is outside the table. */
export function useNextFocus(
  table: RefObject<HTMLElement | null>,
  scene: unknown,
  mine: boolean,
): void {
  useEffect(() => {
    const root = table.current;
    const focused = document.activeElement;
    if (!mine || root?.dataset.input !== "keyboard") return;
    if (focused !== document.body && !focused?.closest(".vale-play")) return;
    const next = WANTED.map((selector) => root.querySelector<HTMLElement>(selector)).find(Boolean);
    next?.focus();
  }, [scene, mine]);
}

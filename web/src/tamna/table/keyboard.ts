/** Playing by keyboard: one-key shortcuts, and focus that follows the game. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** Whether the player is typing or in one of the shell's dialogs, and must not be disturbed. */
export function isBusyElsewhere(): boolean {
  const isTyping = document.activeElement?.matches("textarea, select, input:not([type=checkbox])");
  return Boolean(isTyping || document.querySelector("dialog[open]"));
}

export const BOARD_TAB_STOP = '[data-spot][tabindex="0"]';

function stepOntoBoard(event: KeyboardEvent, table: HTMLElement | null): void {
  const spot = table?.querySelector<SVGElement>(BOARD_TAB_STOP);
  if (!spot || !document.activeElement?.matches("body, .tamna-dock *")) return;
  spot.focus({ preventScroll: true });
  event.preventDefault();
}

/** Presses the button whose `aria-keyshortcuts` names the key. An arrow goes to the lit spots. */
export function useShortcuts(root: RefObject<HTMLElement | null>, onEscape: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (isBusyElsewhere()) return;
      if (event.key === "Escape") return onEscape();
      if (event.key.startsWith("Arrow")) return stepOntoBoard(event, root.current);
      // A Hangul layout reports its own letters, so there the key's place decides.
      const key = /^[a-z\d]$/i.test(event.key)
        ? event.key
        : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
      root.current?.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}" i]`)?.click();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

/** Whenever `moment` changes, focuses what is `wanted`, or the actions if focus was left nowhere. */
export function useFocusOn(root: RefObject<HTMLElement | null>, wanted: string, moment: string) {
  // Wait for the first press: a focus ring on a fresh page would look like a placed piece.
  const isInUse = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const notice = () => {
      isInUse.current = true;
    };
    for (const press of ["keydown", "click"]) {
      addEventListener(press, notice, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (!isInUse.current) return;
    const focused = document.activeElement;
    const isLost = focused === document.body;
    const isAtTable = focused?.closest(".tamna-actions, .tamna-hand, .tamna-stage");
    if (isBusyElsewhere() || !(isLost || (wanted && isAtTable))) return;
    const next = root.current?.querySelector<HTMLElement>(wanted || ".tamna-actions");
    next?.focus({ preventScroll: true });
  }, [wanted, moment]);
}

/** Playing by keyboard: one-key shortcuts, and focus that follows the game. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

/** Whether the player is typing or in one of the shell's dialogs, and must not be disturbed. */
export function isBusyElsewhere(): boolean {
  const isTyping = document.activeElement?.matches("textarea, select, input:not([type=checkbox])");
  return Boolean(isTyping || document.querySelector("dialog[open]"));
}

/** Presses the button whose `aria-keyshortcuts` names the key. */
export function useShortcuts(root: RefObject<HTMLElement | null>, onEscape: () => void): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (isBusyElsewhere()) return;
      if (event.key === "Escape") return onEscape();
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
  useEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body;
    const isAtTable = focused?.closest(".tamna-actions, .tamna-hand, .tamna-stage");
    if (isBusyElsewhere() || !(isLost || (wanted && isAtTable))) return;
    const next = root.current?.querySelector<HTMLElement>(wanted || ".tamna-actions");
    next?.focus({ preventScroll: true });
  }, [wanted, moment]);
}

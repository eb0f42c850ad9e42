/** Brief notices: toasts for everyone, and announcements for screen readers alone. */

import { signal } from "@preact/signals";
import { reasonOf } from "./http";
import { say } from "./words";

const TOAST_MS = 6000;
const KEPT_ANNOUNCEMENTS = 12;

interface Notice {
  id: number;
  text: string;
}

let lastId = 0;
const shown = signal<Notice | null>(null);
const spoken = signal<Notice[]>([]);

export function toast(text: string): void {
  const notice = { id: ++lastId, text };
  shown.value = notice;
  setTimeout(() => {
    if (shown.peek() === notice) shown.value = null;
  }, TOAST_MS);
}

/** Toasts why something failed: `api(...).catch(complain)`. */
export function complain(error: unknown): void {
  toast(say(reasonOf(error)));
}

export function announce(text: string): void {
  spoken.value = [...spoken.peek(), { id: ++lastId, text }].slice(-KEPT_ANNOUNCEMENTS);
}

/** Only a popover shows above an open dialog. */
function raise(element: HTMLElement | null): void {
  if (element?.isConnected) element.showPopover?.();
}

export function Notices() {
  return (
    <>
      <div role="alert">
        {shown.value && (
          <p key={shown.value.id} ref={raise} class="toast" popover="manual">
            {shown.value.text}
          </p>
        )}
      </div>
      <div id="announcements" class="sr-only" aria-live="polite">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

/** The page's address. A plain `<a href="/...">` moves between pages without a reload. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Paths that the server answers with something other than this page. */
const NOT_PAGES = /^\/api\/|\.\w+$/;

export const path = signal(location.pathname);

let moved = false;

/** After a move to another page, starts the keyboard and screen readers at its contents. */
export function focusArrival(main: HTMLElement | null): void {
  if (moved && document.activeElement === document.body) main?.focus({ preventScroll: true });
}

export function navigate(address: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  moved = true;
  if (path.peek() !== location.pathname) scrollTo(0, 0);
  path.value = location.pathname;
}

/** Names the tab while the calling component is shown. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Empty Chair` : "Empty Chair";
  }, [title]);
}

addEventListener("popstate", () => {
  path.value = location.pathname;
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hash) return;
  if (link.origin !== location.origin || NOT_PAGES.test(link.pathname)) return;
  if (link.hasAttribute("download")) return;
  event.preventDefault();
  navigate(link.href);
});

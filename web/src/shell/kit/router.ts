/** The page's address. A plain `<a href={urlOf(route)}>` moves between pages without a reload. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { routeOf, urlOf } from "./base";

/** Routes that the server answers with something other than this page. */
const NOT_PAGES = /^\/api\/|\.\w+$/;

const currentRoute = () => routeOf(location) ?? "/";

/** The route that is shown, without its query. */
export const path = signal(currentRoute());

let moved = false;

/** After a move to another page, starts the keyboard and screen readers at its contents. */
export function focusArrival(main: HTMLElement | null): void {
  if (moved && document.activeElement === document.body) main?.focus({ preventScroll: true });
}

export function navigate(route: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", urlOf(route));
  moved = true;
  if (path.peek() !== currentRoute()) scrollTo(0, 0);
  path.value = currentRoute();
}

/** Changes the address's query, staying on the page and keeping what `keepInHistory` stored. */
export function setQuery(query: string, { replace = false } = {}): void {
  const address = urlOf(`${path.peek()}?${query}`);
  history[replace ? "replaceState" : "pushState"](history.state, "", address);
}

/** Keeps data with this entry of the browser's history, to be there after a reload or Back. */
export function keepInHistory(data: Record<string, string>): void {
  history.replaceState({ ...history.state, ...data }, "");
}

export function keptInHistory(name: string): string | undefined {
  return history.state?.[name];
}

/** Names the tab while the calling component is shown. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title ? `${title} · Empty Chair` : "Empty Chair";
  }, [title]);
}

addEventListener("popstate", () => {
  path.value = currentRoute();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target) return;
  const route = link.origin === location.origin ? routeOf(link) : null;
  if (route === null || NOT_PAGES.test(route)) return;
  if (link.hasAttribute("download")) return;
  event.preventDefault();
  navigate(route + link.search);
});

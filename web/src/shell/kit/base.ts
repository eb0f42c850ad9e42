/** Where the client is served. Routes such as "/profile" are written as if that were the root. */

/** The folder that holds `assets/`, and so this script. It ends in a slash. */
const BASE = new URL(/* @vite-ignore */ "..", import.meta.url).pathname;

/** Whether other people can be reached. If not, there are no invitations, chat or accounts. */
export const ONLINE = import.meta.env.MODE !== "site";

/** Returns the address of a route, for a link or a request. */
export function urlOf(route: string): string {
  const [path = "", query] = route.split("?");
  if (ONLINE || /\.\w+$/.test(path)) return BASE + route.slice(1);
  // A file host knows only one page, so the route goes in the fragment.
  return BASE + (query ? `?${query}` : "") + (path === "/" ? "" : `#${path}`);
}

/** Returns the route that an address stands for, or null if it lies outside the client. */
export function routeOf({ pathname, hash }: { pathname: string; hash: string }): string | null {
  if (!pathname.startsWith(BASE)) return null;
  const path = pathname.slice(BASE.length - 1);
  if (ONLINE) return path;
  return path === "/" || path === "/index.html" ? hash.slice(1) || "/" : path;
}

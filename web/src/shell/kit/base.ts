/** Where the client is served. Routes such as "/profile" are written as if that were the root. */

/** The folder that holds `assets/`, and so this script. It ends in a slash. */
const BASE = new URL(/* @vite-ignore */ "..", import.meta.url).pathname;

/** Returns the address of a route, for a link or a request. */
export function urlOf(route: string): string {
  return BASE + route.slice(1);
}

/** Returns the route that a URL's path stands for, or null if it lies outside the client. */
export function routeOf(pathname: string): string | null {
  return pathname.startsWith(BASE) ? pathname.slice(BASE.length - 1) : null;
}

/** Serves one whole version of the site from the device. A newer one waits for the next start. */

import { addPlugins, PrecacheController, precacheAndRoute } from "workbox-precaching";

/** Filled in by the build. An entry's `integrity` fails the install if the file is another's. */
declare const FILES: { url: string; revision: string | null; integrity: string }[];
declare const PAGE: string;

/** What is used of a service worker's scope, whose types clash with a page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim: () => Promise<void>;
    matchAll: (options: object) => Promise<{ url: string; postMessage: (text: string) => void }[]>;
  };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

interface WorkerEvent {
  request: Request;
  /** A page's request to take over holds until this moment, when the page stops waiting. */
  data: { before: number } | "refill";
  ports: MessagePort[];
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Response) => void;
}

function isPage(url: string): boolean {
  return url.replace(/(index\.html)?([?#].*)?$/, "") === self.registration.scope;
}

async function tabs() {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter(({ url }) => isPage(url));
}

// The page is the one file with no hash in its name, so it is kept here, with its own version.
self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || !isPage(event.request.url)) return;
  event.respondWith(new Response(PAGE, { headers: { "Content-Type": "text/html" } }));
});

async function tell(news: "full" | "refilled"): Promise<void> {
  for (const tab of await tabs()) tab.postMessage(news);
}

const plugins = [
  {
    async handlerDidError({ error }: { error: Error }) {
      if (error.name === "QuotaExceededError") await tell("full");
      return undefined;
    },
  },
];
addPlugins(plugins);
precacheAndRoute(FILES);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Fetches whichever of this version's files have gone from the cache, as installing it did. */
async function refill(): Promise<void> {
  const files = new PrecacheController({ plugins });
  files.addToCacheList(FILES);
  await files.install({ type: "install", waitUntil() {} } as never);
  await tell("refilled");
}

/** A page that is just starting asks this version to take over. Any other tab may be in mid-game. */
async function takeOver(before: number, page?: MessagePort): Promise<void> {
  if ((await tabs()).length > 1 || Date.now() > before) page?.postMessage("not yet");
  else await self.skipWaiting();
}

self.addEventListener("message", (event) => {
  const { data, ports } = event;
  event.waitUntil(data === "refill" ? refill() : takeOver(data.before, ports[0]));
});

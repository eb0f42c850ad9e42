/** Serves one whole version of the site from the device. A newer one waits for the next start. */

import { precacheAndRoute } from "workbox-precaching";

/** Filled in by the build. An entry's `integrity` fails the install if the file is another's. */
declare const FILES: { url: string; revision: string | null; integrity: string }[];
declare const PAGE: string;

/** What is used of a service worker's scope, whose types clash with a page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim: () => Promise<void>;
    matchAll: (options: object) => Promise<{ url: string }[]>;
  };
  skipWaiting: () => Promise<void>;
  addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void;
};

interface WorkerEvent {
  request: Request;
  ports: MessagePort[];
  waitUntil: (work: Promise<unknown>) => void;
  respondWith: (response: Response) => void;
}

function isPage(url: string): boolean {
  return url.replace(/(index\.html)?([?#].*)?$/, "") === self.registration.scope;
}

// The page is the one file with no hash in its name, so it is kept here, with its own version.
self.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || !isPage(event.request.url)) return;
  event.respondWith(new Response(PAGE, { headers: { "Content-Type": "text/html" } }));
});

precacheAndRoute(FILES);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page that is just starting asks this version to take over. Any other tab may be in mid-game.
self.addEventListener("message", (event) => {
  const tabs = self.clients.matchAll({ type: "window", includeUncontrolled: true });
  event.waitUntil(
    tabs.then((all) =>
      all.filter(({ url }) => isPage(url)).length > 1
        ? event.ports[0]?.postMessage("not yet")
        : self.skipWaiting(),
    ),
  );
});

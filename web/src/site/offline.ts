/** Keeping the site on the device: its service worker, updates, installing, and lasting storage. */

import { effect, signal } from "@preact/signals";
import { urlOf } from "../shell/kit";
import { FROM_DEVICE, hasStored, SERVICE_WORKER } from "./host";
import { host } from "./transport";

const RETRY_MS = 10_000;
const NEWS_MS = 4000;
const TAKE_OVER_MS = 3000;
/** What registering fails with where the browser stores nothing for the site. */
const FORBIDDEN = ["SecurityError", "NotSupportedError"];

const workers = "serviceWorker" in navigator ? navigator.serviceWorker : null;

export const offline = signal<"saving" | "ready" | "full" | "impossible">(
  workers ? (FROM_DEVICE ? "ready" : "saving") : "impossible",
);
/** Said on any page, since the home page's card is far down a phone's screen. */
export const justSaved = signal(false);
export const updateWaits = signal(false);
/** Whether the browser has promised not to clear the games. */
export const persistent = signal(true);
/** Opens the browser's own offer to install, where it has one. */
export const install = signal<(() => void) | null>(null);

/** Before anything is drawn, moves to an update that has arrived, unless another tab is open. */
export async function takeUpdate(): Promise<void> {
  const waiting = FROM_DEVICE && (await workers?.getRegistration())?.waiting;
  if (!waiting) return;
  // Taking over deletes this version's files, so the page must follow, however late that is.
  await new Promise((carryOn) => {
    const { port1, port2 } = new MessageChannel();
    const timer = setTimeout(carryOn, TAKE_OVER_MS);
    port1.onmessage = carryOn;
    workers?.addEventListener("controllerchange", () => {
      clearTimeout(timer);
      location.reload();
    });
    waiting.postMessage({ before: Date.now() + TAKE_OVER_MS / 2 }, [port2]);
  });
}

/** Whether the files are still there. Another site on the same host may have emptied the caches. */
async function filesAreKept(): Promise<boolean> {
  return Boolean(await caches.match(urlOf("/licenses.txt"), { ignoreSearch: true }));
}

function nextState(worker: ServiceWorker): Promise<unknown> {
  return new Promise((changed) => worker.addEventListener("statechange", changed));
}

/** Fetches this version, or a newer one, whole. Resolves to whether that needs another try. */
async function save(container: ServiceWorkerContainer): Promise<boolean> {
  const registration = await container.register(SERVICE_WORKER, { updateViaCache: "none" });
  if (!(await filesAreKept()) && offline.peek() === "ready") offline.value = "saving";
  if (!registration.installing) await registration.update();
  const arriving = registration.installing;
  if (arriving) await nextState(arriving);
  if (arriving?.state === "installed" && !registration.active) await nextState(arriving);
  updateWaits.value = Boolean(registration.waiting && registration.active);
  if (!registration.active) return true;
  if (!(await filesAreKept())) {
    registration.active.postMessage("refill");
    return true;
  }
  if (offline.peek() !== "ready") {
    offline.value = "ready";
    justSaved.value = true;
    setTimeout(() => {
      justSaved.value = false;
    }, NEWS_MS);
  }
  return false;
}

function keepSaved(container: ServiceWorkerContainer): void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  async function attempt(): Promise<void> {
    const failed = await save(container).catch((error) => {
      if (FORBIDDEN.includes(error.name) && !FROM_DEVICE) offline.value = "impossible";
      return true;
    });
    clearTimeout(retry);
    if (failed && offline.peek() === "saving") retry = setTimeout(attempt, RETRY_MS);
  }
  container.onmessage = ({ data }) => {
    if (data === "refilled") void attempt();
    else if (offline.peek() === "saving") offline.value = "full";
  };
  addEventListener("online", attempt);
  document.addEventListener("visibilitychange", () => document.hidden || attempt());
  void attempt();
}

export function keepOnDevice(): void {
  // Only once the engines are here, or a first visit would download them twice at once.
  let begun = false;
  effect(() => {
    if (begun || !workers || !host.settled.value) return;
    begun = true;
    keepSaved(workers);
  });
  // Some browsers ask the player, so the request waits until there is a game to keep.
  effect(() => {
    const kept = hasStored.value
      ? navigator.storage?.persist?.()
      : navigator.storage?.persisted?.();
    void Promise.resolve(kept)
      .catch(() => false)
      .then((granted) => {
        persistent.value = granted === true;
      });
  });
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = null;
      void (event as Event & { prompt: () => Promise<unknown> }).prompt();
    };
  });
}

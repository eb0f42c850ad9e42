/** The page's end of a worker, which is started when it is needed and again if it dies. */

import { computed, signal } from "@preact/signals";
import { urlOf } from "../shell/kit/base";
import type { Answer, FromWorker, StorageTrouble, ToWorker } from "./messages";

const RETRY_MS = 3000;
const MOST_FAILED_STARTS = 2;
/** A ready worker that owes an answer and says nothing for this long is taken for dead. */
const DEAD_MS = 60_000;

export interface Exchange {
  answer: (answer: Answer) => void;
  /** The worker died after the exchange began, or cannot start at all. */
  lost: () => void;
}

export const storageTrouble = signal<StorageTrouble | null>(null);
/** Whether anything has been stored since the page opened. */
export const hasStored = signal(false);

export const SERVICE_WORKER = new URL(urlOf("/sw.js"), location.href).href;
/** Whether this page came from the device. Another site on the same host may have a worker too. */
export const FROM_DEVICE = navigator.serviceWorker?.controller?.scriptURL === SERVICE_WORKER;

/** A first visit that outlives its version can never finish, so it moves to the new one. */
async function reloadIfReplaced(): Promise<void> {
  if (FROM_DEVICE) return;
  const { status } = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  if (status === 404) location.reload();
}

export class Host {
  readonly state = signal<"idle" | "loading" | "interrupted" | "ready" | "failed">("idle");
  /** Whether the engines have started, or never will. */
  readonly settled = computed(() => ["ready", "failed"].includes(this.state.value));
  /** The share of the download that has arrived. */
  readonly progress = signal(0);

  private worker: Worker | undefined;
  private readonly exchanges = new Map<number, Exchange>();
  /** The first messages of the exchanges that wait for the worker to start. */
  private waiting: ToWorker[] = [];
  private lastExchange = 0;
  private failedStarts = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  /** A `slow` host is for one request, which may take minutes. */
  constructor(private readonly slow = false) {}

  /** Returns the exchange's number. */
  begin(first: Omit<ToWorker, "exchange">, exchange: Exchange): number {
    // A tap gets another try, since an installed site has no button to reload it with.
    if (this.state.peek() === "failed" && navigator.userActivation?.isActive)
      this.state.value = "idle";
    const number = ++this.lastExchange;
    this.exchanges.set(number, exchange);
    this.waiting.push({ ...first, exchange: number });
    queueMicrotask(() => this.proceed());
    return number;
  }

  /** Returns false, having sent nothing, unless the exchange has begun and not ended. */
  send(exchange: number, kind: "frame" | "close", text = ""): boolean {
    const begun = this.state.peek() === "ready" && this.exchanges.has(exchange);
    if (begun) this.post({ exchange, kind, text });
    return begun;
  }

  close(exchange: number): void {
    this.send(exchange, "close");
    this.exchanges.delete(exchange);
    this.waiting = this.waiting.filter((message) => message.exchange !== exchange);
  }

  /** Ends the worker. Whatever was under way in it is `lost`. */
  stop(): void {
    const begun = this.state.peek() === "ready";
    clearTimeout(this.retry);
    this.heardSomething();
    this.worker?.terminate();
    this.worker = undefined;
    this.state.value = "idle";
    if (begun) this.loseAll();
  }

  private proceed(): void {
    const state = this.state.peek();
    if (state === "failed") this.loseAll();
    if (state === "idle" && this.waiting.length > 0) this.start();
    if (state !== "ready") return;
    for (const message of this.waiting.splice(0)) this.post(message);
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
    if (message.kind === "close" || this.slow) return;
    this.watchdog ??= setTimeout(() => this.died(), DEAD_MS);
  }

  private heardSomething(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private loseAll(): void {
    const lost = [...this.exchanges.values()];
    this.exchanges.clear();
    this.waiting = [];
    for (const exchange of lost) exchange.lost();
  }

  private start(): void {
    const name = `emptychair ${crypto.getRandomValues(new Uint32Array(2))}`;
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
      type: "module",
      name,
    });
    this.worker = worker;
    this.progress.value = 0;
    if (this.state.peek() === "idle") this.state.value = "loading";
    const ifCurrent = (act: () => void) => this.worker === worker && act();
    // An error with no message is the script itself not arriving.
    worker.onerror = ({ message }) => ifCurrent(() => (message ? this.died() : this.wait()));
    worker.onmessage = ({ data }) => ifCurrent(() => this.hear(data));
    const watch = () => navigator.locks?.request(name, () => ifCurrent(() => this.died()));
    worker.addEventListener("message", () => watch()?.catch(() => {}), { once: true });
  }

  private wait(): void {
    this.stop();
    this.state.value = "interrupted";
    if (!this.slow) reloadIfReplaced().catch(() => {});
    this.retry = setTimeout(() => this.start(), RETRY_MS);
  }

  private died(): void {
    if (this.state.peek() !== "ready") this.failedStarts++;
    this.stop();
    if (this.failedStarts >= MOST_FAILED_STARTS) this.state.value = "failed";
    this.proceed();
  }

  private hear(message: FromWorker): void {
    this.heardSomething();
    switch (message.kind) {
      case "progress":
        this.state.value = "loading";
        this.progress.value = message.share;
        break;
      case "ready":
        this.failedStarts = 0;
        this.state.value = "ready";
        this.proceed();
        break;
      case "interrupted":
        this.wait();
        break;
      case "crashed":
        this.died();
        break;
      case "storage":
        storageTrouble.value = message.trouble;
        if (!message.trouble) hasStored.value = true;
        break;
      default: {
        const exchange = this.exchanges.get(message.exchange);
        if (message.kind === "end") this.exchanges.delete(message.exchange);
        exchange?.answer(message);
      }
    }
  }
}

/** Steps on their way to the server. They are kept, across a reload too, until it answers. */

import { batch, signal } from "@preact/signals";
import type { CompanionGame } from "../../generated/companion";
import { api, newRequestId, Refusal, reasonOf, say, stored, t, toast } from "../../shell/kit";

const SLOW_MS = 1500;
const RETRY_MS = 3000;

export const CARD_STEP = /^(turn|take|decision) /;
/** Steps after which the keys on show still ask the right question. */
const SIDE_STEP = /^(hit|rob|score)\b/;

export interface Unsent {
  /** Sending it again under this id applies it once. */
  id: string;
  /** Left out to undo. */
  step?: string;
}

/** By game: its unanswered steps, and the version on which the first of them was entered. */
const kept = stored<Record<string, { version: number; steps: Unsent[] }>>("companion.unsent", {});

function mayPassLater(error: unknown): boolean {
  return (
    error instanceof Refusal && (error.status === 0 || error.status === 429 || error.status >= 500)
  );
}

export class Outbox {
  readonly steps = signal<Unsent[]>([]);
  /** Whether the first step has failed to get through, or is slow to. */
  readonly stalled = signal(false);
  /** Ends the wait before the next try. */
  hurry = () => {};

  private readonly id: string;
  private version: number;
  private sending = false;
  private readonly closed = new AbortController();

  /** `show` is given each newer game, with the step that led to it if that was ours. */
  constructor(
    private readonly address: string,
    game: CompanionGame,
    private readonly show: (game: CompanionGame, sent?: Unsent) => void,
  ) {
    const left = kept.peek()[game.id];
    this.id = game.id;
    this.version = left?.version ?? game.version;
    this.steps.value = left?.steps ?? [];
  }

  /** Sends whatever an earlier visit left. Returns the function that stops all sending. */
  open(): () => void {
    addEventListener("online", () => this.hurry(), { signal: this.closed.signal });
    void this.send();
    return () => this.closed.abort();
  }

  /** Refuses a step that answers a question which an unsent step has answered already. */
  add(step: string): void {
    const fits = ({ step: earlier = "" }: Unsent) =>
      CARD_STEP.test(step) || (SIDE_STEP.test(earlier) && earlier !== step);
    if (this.steps.peek().every(fits)) this.append(step);
    else toast(t("companion.unsent.wait"));
  }

  /** The first unsent step may have reached the server, so only the server can take it back. */
  undo(): void {
    const steps = this.steps.peek();
    const last = steps.at(-1);
    if (last && last.step === undefined) toast(t("companion.unsent.wait"));
    else if (steps.length > 1) this.keep(steps.slice(0, -1));
    else this.append();
  }

  private append(step?: string): void {
    this.keep([...this.steps.peek(), { id: newRequestId(), step }]);
    void this.send();
  }

  private keep(steps: Unsent[]): void {
    const { [this.id]: _, ...others } = kept.peek();
    kept.value = steps.length ? { ...others, [this.id]: { version: this.version, steps } } : others;
    this.steps.value = steps;
  }

  private async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    for (let [first] = this.steps.peek(); first && !this.closed.signal.aborted; ) {
      await this.deliver(first).catch((error) =>
        mayPassLater(error) ? this.rest() : this.drop(error),
      );
      [first] = this.steps.peek();
    }
    this.sending = false;
  }

  private async deliver(first: Unsent): Promise<void> {
    const slow = setTimeout(() => {
      this.stalled.value = true;
    }, SLOW_MS);
    const route = `${this.address}/${first.step === undefined ? "undo" : "steps"}`;
    const game = await api<CompanionGame>("POST", route, {
      ...first,
      version: this.version,
    }).finally(() => clearTimeout(slow));
    // The page that opens this game next finds the step kept, and the server knows its id.
    if (this.closed.signal.aborted) return;
    this.version = game.version;
    batch(() => {
      this.stalled.value = false;
      this.keep(this.steps.peek().slice(1));
      this.show(game, first);
    });
  }

  private rest(): Promise<void> {
    this.stalled.value = true;
    return new Promise((wake) => {
      this.hurry = wake;
      setTimeout(wake, RETRY_MS);
    });
  }

  /** Gives up a refused step with those entered after it, and says so. */
  private async drop(error: unknown): Promise<void> {
    if (error instanceof Refusal && error.status === 409) {
      const game = await api<CompanionGame>("GET", this.address).catch(() => null);
      if (!game) return this.rest();
      this.version = game.version;
      this.show(game);
    }
    const count = this.steps.peek().length - 1;
    toast(
      [say(reasonOf(error)), ...(count ? [t("companion.unsent.dropped", { count })] : [])].join(
        " ",
      ),
    );
    this.stalled.value = false;
    this.keep([]);
  }
}

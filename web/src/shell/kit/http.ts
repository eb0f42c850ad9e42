/** Calls to the HTTP routes: JSON, refusals and the session. */

import { signal } from "@preact/signals";
import type { Me, Message } from "../../generated/protocol";
import { stored } from "./settings";
import { sendRequest } from "./transport";

const TIMEOUT_MS = 60_000;
const NEW_COOKIE_MS = 1500;
const OFFLINE = { key: "shell.error.offline", args: {} };
const NOT_DONE = { key: "shell.error.signed_out", args: {} };

/** A request that failed. `status` is 0 if no answer came. */
export class Refusal extends Error {
  constructor(
    readonly reason: Message,
    readonly status = 0,
    readonly code = "",
  ) {
    super(reason.key);
  }
}

/** Returns what to tell a person about anything that was thrown. */
export function reasonOf(error: unknown): Message {
  return error instanceof Refusal ? error.reason : { key: "shell.error.unknown", args: {} };
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

async function request<Answer>(method: Method, address: string, body: unknown): Promise<Answer> {
  const response = await sendRequest(address, {
    method,
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : (JSON.stringify(body) ?? null),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal(OFFLINE);
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok) return answer;
  const unexplained = { key: "shell.error.status", args: { status: response.status } };
  throw new Refusal(answer?.message ?? unexplained, response.status, answer?.code);
}

/** Who is using this browser. It is set before any page is drawn. */
export const me = signal<Me | null>(null);

/** The account that this browser has lost without asking to, until the person has been told. */
export const signedOut = signal<string | null>(null);

// Stored, so that a reload and the other tabs notice a change too.
const lastAccount = stored("account", "");
let knownAccount = lastAccount.peek();

me.subscribe((visitor) => {
  if (!visitor) return;
  if (visitor.account !== null) signedOut.value = null;
  else if (knownAccount) signedOut.value = knownAccount;
  knownAccount = visitor.account ?? "";
  lastAccount.value = knownAccount;
});
lastAccount.subscribe((account) => {
  if (account !== knownAccount) startSession().catch(() => undefined);
});

/** Takes on the answer to the person's own signing in, signing out or change of account. */
export function become(visitor: Me): void {
  knownAccount = "";
  me.value = visitor;
}

/** Whether `before` is still who is using this browser. A guest who signs in stays themselves. */
export function isStill(before: Me | null): boolean {
  const now = me.peek();
  if (before?.account) return before.account === now?.account;
  return Boolean(now?.account) || before?.name === now?.name;
}

export async function startSession(): Promise<void> {
  me.value = await request<Me>("POST", "/api/session", {});
}

let renewal: Promise<void> | undefined;

/** Replaces a session that has ended, giving a sign-in that ended it time to set its cookie. */
export function renewSession(): Promise<void> {
  renewal ??= new Promise((resolve) => setTimeout(resolve, NEW_COOKIE_MS))
    .then(startSession)
    .finally(() => {
      renewal = undefined;
    });
  return renewal;
}

/** Sends `body` as JSON, or as it is if it is a file. Throws a `Refusal`. */
export async function api<Answer = void>(
  method: Method,
  address: string,
  body?: unknown,
): Promise<Answer> {
  const asker = me.peek();
  try {
    return await request(method, address, body);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no_session")) throw error;
    await renewSession();
    // What one person asked for is never done as another.
    if (method !== "GET" && !isStill(asker)) throw new Refusal(NOT_DONE, error.status, error.code);
    return request(method, address, body);
  }
}

/** Posts to a route that answers with server-sent events. Throws a `Refusal` when they end. */
export async function* apiEvents<Event>(
  address: string,
  body: Blob | null,
  signal: AbortSignal,
): AsyncGenerator<Event, never> {
  const response = await sendRequest(address, { method: "POST", body, signal }).catch(() => {
    throw new Refusal(OFFLINE);
  });
  if (!response.ok) throw new Refusal((await response.json()).message, response.status);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const whole = (rest + part.value).split("\n\n");
    rest = whole.pop() ?? "";
    for (const event of whole) yield JSON.parse(event.slice("data: ".length));
  }
  throw new Refusal(OFFLINE);
}

/** Returns an id under which a request is applied once, however often it is sent. */
export function newRequestId(): string {
  // `crypto.randomUUID` is missing over plain HTTP, which is how friends on a home network join.
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
}

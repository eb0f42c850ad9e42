/** Calls to the server's HTTP interface. */

import { signal } from "@preact/signals";
import type { Me, Message } from "../../generated/protocol";

const TIMEOUT_MS = 60_000;
const NEW_COOKIE_MS = 1500;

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
  const response = await fetch(address, {
    method,
    headers: body === undefined ? {} : { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : (JSON.stringify(body) ?? null),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal({ key: "shell.error.offline", args: {} });
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok) return answer;
  const unexplained = { key: "shell.error.status", args: { status: response.status } };
  throw new Refusal(answer?.message ?? unexplained, response.status, answer?.code);
}

/** Who is using this browser. It is set before any page is drawn. */
export const me = signal<Me | null>(null);

export async function startSession(): Promise<void> {
  me.value = await request<Me>("POST", "/api/session", {});
}

/** Replaces a session that has ended, giving a sign-in that ended it time to set its cookie. */
export async function renewSession(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, NEW_COOKIE_MS));
  await startSession();
}

/** Sends `body` as JSON, or as it is if it is a file. Throws a `Refusal`. */
export async function api<Answer = void>(
  method: Method,
  address: string,
  body?: unknown,
): Promise<Answer> {
  try {
    return await request(method, address, body);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no_session")) throw error;
    await renewSession();
    return request(method, address, body);
  }
}

/** Calls to the server's HTTP interface. */

import type { Message } from "../game";

const TIMEOUT_MS = 60_000;

/** A request that failed. `status` is 0 if no answer came. */
export class Refusal extends Error {
  constructor(
    readonly reason: Message,
    readonly status = 0,
  ) {
    super(reason.key);
  }
}

/** Returns what to tell a person about anything that was thrown. */
export function reasonOf(error: unknown): Message {
  return error instanceof Refusal ? error.reason : { key: "shell.error.unknown", args: {} };
}

/** Sends `body` as JSON, or as it is if it is a file. Throws a `Refusal`. */
export async function api<Answer = void>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  address: string,
  body?: unknown,
): Promise<Answer> {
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
  throw new Refusal(answer?.error?.key ? answer.error : unexplained, response.status);
}

/** The transport to a worker in this page. It answers as `shell/kit/network.ts` does for a server. */

import { urlOf } from "../shell/kit/base";
import type * as Network from "../shell/kit/network";
import { Host } from "./host";
import { keepLobby, LOBBY, lastLobby, lobbyMayHaveChanged } from "./lobby";

/** Routes that may take minutes. Each gets a worker of its own, so that it holds up no move. */
const SLOW = /^POST \/api\/(review|backup)\b/;
/** Requests that are safe to send again if the worker dies over them. */
const REPEATABLE = /^GET |^POST \/api\/(session|replay|drill|companions\/)|\/hint$/;
const CHANGES_LOBBY = /^(?!GET)\w+ \/api\/(me|companions|backup|.*\/leave)/;
const UNAVAILABLE = 503;
const CLOSED_FOR_GOOD = 4403;

export const host = new Host();

function refusalFrom({ state }: Host) {
  const key = state.peek() === "failed" ? "site.error.start" : "site.error.stopped";
  return { type: "refused", id: null, code: "worker", message: { key, args: {} } };
}

function ask(line: string, content?: Uint8Array, signal?: AbortSignal | null, again = true) {
  const slow = SLOW.test(line);
  const asked = slow ? new Host(true) : host;
  const events = new TransformStream<string, Uint8Array>({
    transform: (event, out) => out.enqueue(new TextEncoder().encode(`data: ${event}\n\n`)),
  });
  const writer = events.writable.getWriter();
  const headers = new Headers();
  let body: string | null = null;

  return new Promise<Response>((resolve, reject) => {
    function finish(): void {
      asked.close(exchange);
      writer.close().catch(() => {});
      if (slow) asked.stop();
    }
    const exchange = asked.begin(
      { kind: "request", text: line, content },
      {
        answer({ kind, text }) {
          if (kind === "text") body = text;
          if (kind === "file") headers.set("File-Name", text);
          if (kind === "event") {
            writer.write(text).catch(() => {});
            resolve(new Response(events.readable.locked ? null : events.readable));
          }
          if (kind !== "end") return;
          if (line === LOBBY && text === "200" && body) keepLobby(body);
          resolve(new Response(body, { status: Number(text), headers }));
          finish();
        },
        lost() {
          const refusal = refusalFrom(asked);
          writer.write(JSON.stringify({ type: "failure", refusal })).catch(() => {});
          const repeat = again && asked.state.peek() !== "failed" && REPEATABLE.test(line);
          if (repeat) resolve(ask(line, content, signal, false));
          else resolve(new Response(JSON.stringify(refusal), { status: UNAVAILABLE }));
          finish();
        },
      },
    );
    signal?.addEventListener("abort", () => {
      // A time limit is meant for a network. Here the first download may outlast it.
      if (signal.reason?.name === "TimeoutError") return;
      reject(signal.reason);
      finish();
    });
  });
}

function refreshLobby(): void {
  lobbyMayHaveChanged(() => void ask(LOBBY));
}

export const sendRequest: typeof Network.sendRequest = async (route, { method, body, signal }) => {
  const content = body ? new Uint8Array(await new Response(body).arrayBuffer()) : undefined;
  const line = `${method ?? "GET"} ${route}`;
  if (line === LOBBY && !host.settled.peek() && lastLobby()) return new Response(lastLobby());
  const response = await ask(line, content, signal);
  if (CHANGES_LOBBY.test(line)) refreshLobby();
  return response;
};

export const openSocket: typeof Network.openSocket = (route, listener) => {
  let open = true;
  const exchange = host.begin(
    { kind: "socket", text: route },
    {
      answer({ kind, text }) {
        if (text.startsWith('{"type":"room"')) refreshLobby();
        if (kind === "text") listener.message(text);
        // A game that cannot be opened now will not open by asking again.
        else listener.closed(CLOSED_FOR_GOOD);
      },
      lost() {
        if (host.state.peek() !== "failed") return listener.closed(1006);
        listener.message(JSON.stringify(refusalFrom(host)));
        listener.closed(CLOSED_FOR_GOOD);
      },
    },
  );
  // A frame that means nothing, so that a slow start is not taken for a lost connection.
  queueMicrotask(() => open && listener.message('{"type":"opening"}'));
  return {
    send: (text) => host.send(exchange, "frame", text),
    close() {
      open = false;
      host.close(exchange);
    },
  };
};

/** No file is at this address: `downloads.ts` answers a click on it. */
export const fileUrl: typeof Network.fileUrl = urlOf;

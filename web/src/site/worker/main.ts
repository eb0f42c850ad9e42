/** The worker: it runs `emptychair.site`, and connects that to the page, the store and other tabs. */

import type { Answer, FromWorker, ToWorker } from "../messages";
import { transact } from "./database";
import { downloadParts, startPython } from "./python";

const post = (message: FromWorker) => postMessage(message);

function crash(error: unknown): void {
  console.error(error);
  post({ kind: "crashed" });
}

async function start(): Promise<void> {
  // The page waits for this lock, and so learns at once if the browser ends the worker.
  await new Promise((held) => {
    if (!navigator.locks) return held(null);
    navigator.locks.request(self.name, () => new Promise(() => held(null))).catch(held);
  });
  const parts = await downloadParts((share) => post({ kind: "progress", share })).catch(() => null);
  if (!parts) return post({ kind: "interrupted" });
  const python = await startPython(parts);
  Object.assign(self, { python }); // for the console, tests and benchmarks
  const tabs = new BroadcastChannel("emptychair");
  const hear = python.pyimport("emptychair.site.host").start(
    (operation: string) => transact(operation, (trouble) => post({ kind: "storage", trouble })),
    (room: string) => tabs.postMessage(room),
    (exchange: number, kind: Answer["kind"], text: string) => post({ exchange, kind, text }),
  );
  tabs.onmessage = ({ data: room }) => hear(0, "changed", room);
  self.onmessage = ({ data: { exchange, kind, text, content } }: MessageEvent<ToWorker>) =>
    content ? hear(exchange, kind, text, python.toPy(content)) : hear(exchange, kind, text);
  post({ kind: "ready" });
}

addEventListener("unhandledrejection", (event) => crash(event.reason));
start().catch(crash);

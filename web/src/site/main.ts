/** The site: the same client, with its host in a worker and its games in the browser. */

import { showClient } from "../shell/client";
import { loadWords } from "../shell/kit";
import { slots } from "../shell/slots";
import { Backup } from "./Backup";
import { Device } from "./Device";
import { answerDownloads } from "./downloads";
import { keepOnDevice, takeUpdate } from "./offline";
import { Status } from "./Status";
import { sendRequest } from "./transport";
import "./site.css";

async function start(): Promise<void> {
  await takeUpdate().catch(() => {});
  Object.assign(slots, { Status, Home: Device, Account: Backup });
  // For the console, tests and benchmarks: the routes of docs/protocol.md, as `fetch` takes them.
  Object.assign(globalThis, { emptychair: { fetch: sendRequest } });
  answerDownloads();
  keepOnDevice();
  loadWords("site").catch(() => {});
  showClient();
}

// `check.js` has run, and has said so if the browser is too old.
if (!document.documentElement.hasAttribute("data-too-old")) void start();

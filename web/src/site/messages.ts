/** What the page and its worker say to each other. An exchange is one request or one socket. */

export interface ToWorker {
  exchange: number;
  /** The text of a `request` is its method and route, and that of a `socket` its route. */
  kind: "request" | "socket" | "frame" | "close";
  text: string;
  content?: Uint8Array;
}

export interface Answer {
  exchange: number;
  /** `text` is a body or a frame, `file` the name of a download, and `end` gives the HTTP status. */
  kind: "text" | "event" | "file" | "end";
  text: string;
}

export type StorageTrouble = "full" | "refused" | "newer";

export type FromWorker =
  | Answer
  | { kind: "progress"; share: number }
  | { kind: "ready" | "interrupted" | "crashed" }
  /** After each write, and after anything that failed. */
  | { kind: "storage"; trouble: StorageTrouble | null };

/** One room's socket: the state received so far, and requests that outlive a lost connection. */

import { batch, computed, signal } from "@preact/signals";
import type {
  ChatLine,
  ClientFrame,
  LogEntry,
  Me,
  Message,
  PingFrame,
  Room,
  ServerFrame,
  TableFrame,
} from "../../generated/protocol";
import { isStill, me, newRequestId, renewSession } from "../kit/http";
import { openSocket, type Socket } from "../kit/transport";

const PING_MS = 5000;
const SILENCE_MS = 8000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
const KEPT_CHAT_LINES = 300;

const SESSION_ENDED = 4401;
const FINAL_CLOSES = [4403, 4404, 4409];
const TOO_MANY = 4429;

type Request = Exclude<ClientFrame, PingFrame>;
type WithoutId<Frame> = Frame extends unknown ? Omit<Frame, "id"> : never;

interface Pending {
  frame: Request;
  asker: Me | null;
  settle: (stood: boolean) => void;
}

/** A table frame with the whole log, and when it came by `performance.now()`. */
export type TableState = TableFrame & { received: number };

export interface Listener {
  refused: (reason: Message) => void;
  /** What has happened since the last frame. Not called for the first frame. */
  moved: (entries: LogEntry[]) => void;
  heard: (line: ChatLine) => void;
}

export class Connection {
  readonly room = signal<Room | null>(null);
  /** When the room came, by `performance.now()`. */
  roomReceived = 0;
  readonly table = signal<TableState | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly state = signal<"connecting" | "live" | "reconnecting" | "closed">("connecting");
  /** The last refusal that answered no request, such as why it closed the socket. */
  readonly trouble = signal<Message | undefined>(undefined);

  private readonly pending = signal<Pending[]>([]);
  readonly moving = computed(() => this.pending.value.some(({ frame }) => "version" in frame));

  private socket: Socket | undefined;
  private readonly stopped = new AbortController();
  private readonly pings = setInterval(() => this.ping(), PING_MS);
  private silence: ReturnType<typeof setTimeout> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private behindAt: number | null = null;

  constructor(
    readonly id: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.stopped;
    const check = () => (this.socket ? this.ping() : this.open());
    addEventListener("online", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    this.open();
  }

  get address(): string {
    return `/api/rooms/${this.id}`;
  }

  /** Resolves to whether the request stood. It is resent, under one id, until it is answered. */
  request(fields: WithoutId<Request>): Promise<boolean> {
    const frame = { ...fields, id: newRequestId() };
    return new Promise((settle) => {
      this.pending.value = [...this.pending.peek(), { frame, asker: me.peek(), settle }];
      if (this.state.peek() === "live") this.send(frame);
    });
  }

  /** Makes a move, or undoes one for null. A second while the first is on its way is dropped. */
  async play(move: string | null, version: number): Promise<boolean> {
    if (this.moving.peek()) return false;
    return this.request(
      move === null ? { type: "undo", version } : { type: "move", version, move },
    );
  }

  close(): void {
    this.stopped.abort();
    clearInterval(this.pings);
    this.hangUp();
    this.state.value = "closed";
    for (const { frame } of this.pending.peek()) this.answer(frame.id, false);
  }

  private open(): void {
    if (this.stopped.signal.aborted) return;
    this.hangUp();
    this.socket = openSocket(`${this.address}/socket`, {
      message: (text) => batch(() => this.receive(JSON.parse(text))),
      closed: (code) => this.lost(code),
    });
    this.expectAnswer();
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.heardSomething();
    this.socket?.close();
    this.socket = undefined;
  }

  private lost(code?: number): void {
    if (code && FINAL_CLOSES.includes(code)) {
      this.close();
      return;
    }
    this.hangUp();
    const reopen = () => this.open();
    if (code === SESSION_ENDED) {
      // Signing in ends a session too, so no warning is shown.
      this.state.value = "connecting";
      renewSession()
        .then(() => this.dropOthersRequests())
        .then(reopen, reopen);
      return;
    }
    this.state.value = "reconnecting";
    const backOff = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // Jitter, so that clients do not all reconnect to a restarted server at once.
    const wait = (code === TOO_MANY ? LAST_RETRY_MS : backOff) * (0.75 + Math.random() / 2);
    this.retry = setTimeout(reopen, wait);
  }

  /** What someone asked for before they were signed out is not sent as the new guest. */
  private dropOthersRequests(): void {
    for (const { frame, asker } of this.pending.peek())
      if (!isStill(asker)) {
        this.listener.refused({ key: "shell.error.signed_out", args: {} });
        this.answer(frame.id, false);
      }
  }

  private send(frame: ClientFrame): void {
    if (this.socket?.send(JSON.stringify(frame))) this.expectAnswer();
  }

  private ping(): void {
    this.send({ type: "ping" });
  }

  private expectAnswer(): void {
    this.silence ??= setTimeout(() => this.lost(), SILENCE_MS);
  }

  private heardSomething(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private answer(id: string, stood: boolean): void {
    const request = this.pending.peek().find(({ frame }) => frame.id === id);
    this.pending.value = this.pending.peek().filter((other) => other !== request);
    request?.settle(stood);
  }

  private receive(frame: ServerFrame): void {
    this.heardSomething();
    switch (frame.type) {
      case "room":
        this.roomReceived = performance.now();
        this.room.value = frame.room;
        this.resume();
        break;
      case "table":
        this.showTable(frame);
        break;
      case "chat":
        this.chat.value = [...(frame.replace ? [] : this.chat.peek()), ...frame.lines].slice(
          -KEPT_CHAT_LINES,
        );
        if (!frame.replace) frame.lines.forEach(this.listener.heard);
        break;
      case "ack":
        this.answer(frame.id, true);
        break;
      case "refused":
        if (frame.id === null) {
          this.trouble.value = frame.message;
        } else {
          this.listener.refused(frame.message);
          this.answer(frame.id, false);
        }
        break;
      case "pong":
        this.checkVersion(frame.version);
        break;
    }
  }

  private resume(): void {
    if (this.state.peek() === "live") return;
    this.state.value = "live";
    this.trouble.value = undefined;
    this.failures = 0;
    this.behindAt = null;
    for (const { frame } of this.pending.peek()) this.send(frame);
  }

  private showTable(frame: TableFrame): void {
    const before = this.table.peek();
    const old = before?.log ?? [];
    const last = old.at(-1)?.number ?? 0;
    const unchanged = before !== null && frame.keep >= last && frame.log.length === 0;
    const log = unchanged
      ? old
      : [...old.filter(({ number }) => number <= frame.keep), ...frame.log];
    this.table.value = { ...frame, log, received: performance.now() };
    const news = frame.log.filter(({ number }) => number > last);
    if (before && news.length > 0) this.listener.moved(news);
  }

  /** Reconnects if two pongs running show that a frame was lost. One may just overtake it. */
  private checkVersion(theirs: number): void {
    const ours = this.table.peek()?.version ?? theirs;
    if (ours !== theirs && this.behindAt === ours) this.lost();
    else this.behindAt = ours === theirs ? null : ours;
  }
}

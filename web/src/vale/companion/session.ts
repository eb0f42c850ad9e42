/** One companion game on the server, which alone knows the rules. */

import { useRef, useState } from "preact/hooks";
import type { CompanionGame } from "../../generated/companion";
import type { Options } from "../../shell/game";
import {
  announce,
  api,
  complain,
  navigate,
  newRequestId,
  playSound,
  Refusal,
  say,
  stored,
  t,
} from "../../shell/kit";

export type EntryMode = "full" | "fast";

export const ENTRY_MODES: EntryMode[] = ["full", "fast"];
export const preferredMode = stored<EntryMode>("companion.way", "full");
/** The unfinished game that this browser last showed. */
export const lastGame = stored("companion.game", "");

export const addressOf = (id: string) => `/api/companions/${encodeURIComponent(id)}`;

export async function startGame(options: Options): Promise<void> {
  const game = await api<CompanionGame>("POST", "/api/companions", { options });
  navigate(`/companion/${game.id}`);
}

interface Request {
  id: string;
  version: number;
  /** Left out to undo. */
  step?: string;
}

function requestOn({ version }: CompanionGame, step?: string): Request {
  return { id: newRequestId(), version, step };
}

/** Announces a step to screen readers, and plays its sound. */
function announceStep({ position, result }: CompanionGame, undone: boolean): void {
  const news = position.log.at(-1) ?? [];
  announce(undone ? t("companion.undone") : news.map((event) => say(event)).join(" "));
  if (result) playSound(result.winners.includes(0) ? "win" : "end");
  else if (position.stolen && !undone) playSound("alert");
}

export function useSession(loaded: CompanionGame) {
  const [game, setGame] = useState(loaded);
  /** A request that got no answer. It keeps its id, so that sending it again applies it once. */
  const [unsent, setUnsent] = useState<Request | null>(null);
  const [busy, setBusy] = useState(false);
  const address = addressOf(game.id);
  /** Cards queued while an answer is awaited, or null when none is. */
  const ahead = useRef<string[] | null>(null);
  const latest = useRef(loaded);

  function show(next: CompanionGame): void {
    latest.current = next;
    setGame(next);
  }

  async function deliver(request: Request): Promise<void> {
    const route = request.step === undefined ? "undo" : "steps";
    let next: CompanionGame;
    try {
      next = await api<CompanionGame>("POST", `${address}/${route}`, request);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 0;
      const unanswered = status === 0 || status >= 500;
      setUnsent(unanswered ? request : null);
      if (status === 409) show(await api<CompanionGame>("GET", address));
      throw error;
    }
    setUnsent(null);
    show(next);
    announceStep(next, route === "undo");
    const step = ahead.current?.shift();
    if (step) await deliver(requestOn(next, step));
  }

  /** Does nothing while an answer is awaited, so that a double tap acts once. */
  async function send(request: Request): Promise<void> {
    if (ahead.current) return;
    ahead.current = [];
    setBusy(true);
    await deliver(request).catch(complain);
    ahead.current = null;
    setBusy(false);
  }

  const step = (notation?: string) => void send(requestOn(latest.current, notation));

  return {
    game,
    busy,
    step: (notation: string) => step(notation),
    enterCard: (notation: string) => ahead.current?.push(notation) ?? step(notation),
    undo: () => step(),
    resend: unsent && (() => void send(unsent)),
  };
}

export type Session = ReturnType<typeof useSession>;

/** One companion game on the server, which alone knows the rules. */

import { useState } from "preact/hooks";
import type { CompanionGame } from "../../generated/companion";
import type { Options } from "../../shell/game";
import { announce, api, navigate, Refusal, say, stored, useAction } from "../../shell/kit";

export type Way = "full" | "fast";

export const WAYS: Way[] = ["full", "fast"];
export const preferredWay = stored<Way>("companion.way", "full");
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

export function useSession(loaded: CompanionGame) {
  const [game, setGame] = useState(loaded);
  /** A request that got no answer. It keeps its id, so that sending it again applies it once. */
  const [unsent, setUnsent] = useState<Request | null>(null);
  const { busy, run } = useAction();
  const address = addressOf(game.id);

  async function deliver(request: Request): Promise<void> {
    const route = request.step === undefined ? "undo" : "steps";
    try {
      const next = await api<CompanionGame>("POST", `${address}/${route}`, request);
      setUnsent(null);
      setGame(next);
      for (const event of next.position.log.at(-1) ?? []) announce(say(event));
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 0;
      const unanswered = status === 0 || status >= 500;
      setUnsent(unanswered ? request : null);
      if (status === 409) setGame(await api<CompanionGame>("GET", address));
      throw error;
    }
  }

  function send(step?: string): void {
    // `crypto.randomUUID` is missing over plain HTTP, which is how a phone at home connects.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    void run(() => deliver({ id, version: game.version, step }));
  }

  return {
    game,
    busy,
    step: (notation: string) => send(notation),
    undo: () => send(),
    resend: unsent && (() => void run(() => deliver(unsent))),
  };
}

/** One companion game on the server, which alone knows the rules. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { CompanionGame } from "../../generated/companion";
import type { Options } from "../../shell/game";
import { announce, api, navigate, playSound, say, stored, t } from "../../shell/kit";
import { Outbox } from "./outbox";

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

/** Announces a step to screen readers, and plays its sound. */
function announceStep({ position, result }: CompanionGame, undone: boolean): void {
  const news = position.log.at(-1) ?? [];
  announce(undone ? t("companion.undone") : news.map((event) => say(event)).join(" "));
  if (result) playSound(result.winners.includes(0) ? "win" : "end");
  else if (position.stolen && !undone) playSound("alert");
}

export function useSession(loaded: CompanionGame) {
  const [game, setGame] = useState(loaded);
  const outbox = useMemo(
    () =>
      new Outbox(addressOf(loaded.id), loaded, (next, sent) => {
        setGame(next);
        if (sent) announceStep(next, sent.step === undefined);
      }),
    [loaded],
  );
  useEffect(() => outbox.open(), [outbox]);
  return {
    game,
    /** The steps that the server has yet to answer, oldest first. */
    unsent: outbox.steps.value,
    stalled: outbox.stalled.value,
    step: (notation: string) => outbox.add(notation),
    undo: () => outbox.undo(),
    resend: () => outbox.hurry(),
  };
}

export type Session = ReturnType<typeof useSession>;

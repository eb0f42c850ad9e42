/** The board that a game will be dealt, for a game that can show one. */

import type { FreshSetup } from "../../generated/protocol";
import type { GameModule, Message, Setup } from "../game";
import { api, Button, say, t, useAction } from "../kit";

export async function freshSetup(game: string): Promise<Setup> {
  return (await api<FreshSetup>("POST", "/api/setups", { game })).setup;
}

interface Props {
  name: string;
  game: GameModule<unknown>;
  setup: Setup | null;
  /** Why there is none to show. */
  error?: Message;
  /** Null for whoever may only look. */
  onShuffle: ((setup: Setup) => unknown) | null;
}

export function SetupCard({ name, game: { SetupPicture }, setup, error, onShuffle }: Props) {
  const { busy, run } = useAction();
  if (!SetupPicture) return null;
  return (
    <section class="card stack">
      <div class="setting">
        <h2>{t(`shell.layout.${name}`)}</h2>
        {onShuffle && (
          <Button
            icon="dice"
            aria-busy={busy}
            onClick={() => run(() => freshSetup(name).then(onShuffle))}
          >
            {t("shell.layout.shuffle")}
          </Button>
        )}
      </div>
      {setup && <SetupPicture setup={setup} />}
      {!setup && error && <p class="note bad">{say(error)}</p>}
    </section>
  );
}

import { useRef, useState } from "preact/hooks";
import type { Hint, Player } from "../game";
import { api, Button, loadWords, Panel, say, t, useAction, useInSight } from "../kit";

const NONE: Hint[] = [];

/** The hints for one version of a table. They go when the table moves on. */
export function useHints(address: string, version: number) {
  const [found, setFound] = useState({ version: -1, hints: NONE });
  const [openAt, setOpenAt] = useState(-1);
  const { busy, run } = useAction();
  const known = found.version === version;

  async function fetchHints() {
    const [{ hints }] = await Promise.all([
      api<{ hints: Hint[] }>("POST", `${address}/hint`),
      loadWords("coach"),
    ]);
    setFound({ version, hints });
  }

  return {
    hints: known ? found.hints : NONE,
    busy,
    open: known && openAt === version,
    close: () => setOpenAt(-1),
    ask() {
      setOpenAt(version);
      if (!known) void run(fetchHints);
    },
  };
}

interface Props {
  hints: Hint[];
  players: Player[];
  describe: (move: string) => string;
  play: (move: string) => void;
  onClose: () => void;
}

export function HintList({ hints, players, describe, play, onClose }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useInSight(box);
  return (
    <div ref={box} class="hints">
      <Panel title={t("shell.hints")} onClose={onClose} takeFocus>
        <ol class="bare">
          {hints.map(({ move, chance, why }, index) => (
            <li key={move}>
              <span class="hints-rank">{index + 1}</span>
              <div>
                <b>{describe(move)}</b>{" "}
                <span class="badge">
                  {t("shell.hints.chance", { percent: Math.round(chance * 100) })}
                </span>
              </div>
              <Button size="small" onClick={() => play(move)}>
                {t("shell.hints.play")}
              </Button>
              <p class="muted">{say(why, players)}</p>
            </li>
          ))}
        </ol>
        {hints.length === 0 && <p class="muted">{t("shell.hints.none")}</p>}
      </Panel>
    </div>
  );
}

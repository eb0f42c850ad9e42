import { useEffect, useRef, useState } from "preact/hooks";
import type { CompanionGame, CompanionPosition } from "../../generated/companion";
import { Pending } from "../../shell/frame/Page";
import { TableFrame } from "../../shell/frame/TableFrame";
import {
  api,
  Button,
  Confirm,
  complain,
  Dialog,
  Icon,
  navigate,
  RecordLink,
  t,
  useAction,
  useLoaded,
} from "../../shell/kit";
import { help } from "../help/pages";
import { Board, Scores } from "./Board";
import { CardPad } from "./CardPad";
import { AreaPad, Hits, RingKeys, ScorePad } from "./pads";
import {
  addressOf,
  type EntryMode,
  lastGame,
  preferredMode,
  type Session,
  startGame,
  useSession,
} from "./session";
import { Unsent } from "./Unsent";
import { useWakeLock } from "./wakeLock";

/** The step that a card makes at each stage that asks for one. */
function verbOf({ stage }: CompanionPosition): string {
  return stage === "start" ? (preferredMode.value === "fast" ? "take" : "turn") : stage;
}

/** How many cards each way of entering the hunt asks for in a row. */
const CARDS_ASKED: Record<string, number> = { turn: 6, take: 2 };

function question({ game: { position, result }, unsent, stalled }: Session): string {
  if (result) {
    const verdict = result.winners.length > 1 ? "shared" : result.winners[0] === 0 ? "won" : "lost";
    const [person, bot] = result.scores;
    const byCards = person === bot && verdict !== "shared";
    return t(`companion.result.${verdict}${byCards ? "_tie" : ""}`, { person, bot });
  }
  const verb = verbOf(position);
  const kept = stalled ? unsent.filter(({ step }) => step?.startsWith(verb)).length : 0;
  const count = position.ring.length + position.bot.marks.length + kept + 1;
  if (count > (CARDS_ASKED[verb] ?? count)) return t("companion.ask.wait");
  return t(`companion.ask.${position.stolen ? "stolen" : verb}`, { count });
}

function Ending({ game }: { game: CompanionGame }) {
  const { busy, run } = useAction();
  return (
    <div class="stack">
      <RecordLink route={`${addressOf(game.id)}/record`} label={t("companion.download")} />
      <Button
        kind="primary"
        size="large"
        disabled={busy}
        onClick={() => run(() => startGame(game.options))}
      >
        {t("companion.again")}
      </Button>
    </div>
  );
}

function Keys({ game, step }: Session) {
  const { position } = game;
  const verb = verbOf(position);
  const other: EntryMode = verb === "take" ? "full" : "fast";
  switch (position.stage) {
    case "mark":
      return <RingKeys position={position} step={step} />;
    case "action":
      return (
        <>
          <Hits position={position} step={step} />
          <Button kind="primary" size="large" onClick={() => step("end")}>
            {t("companion.end")}
          </Button>
        </>
      );
    case "resolution":
      return (
        <>
          <Hits position={position} step={step} />
          <ScorePad score={position.score} onScore={(score) => step(`resolve ${score}`)} />
        </>
      );
    case "tie":
      return <AreaPad position={position} step={step} />;
    case "over":
      return <Ending game={game} />;
    default:
      return (
        <CardPad position={position} onCard={(card) => step(`${verb} ${card}`)}>
          <p class="muted">{t("companion.costs.wait")}</p>
          {position.stage === "start" && (
            <Button
              kind="quiet"
              icon="swap"
              onClick={() => {
                preferredMode.value = other;
              }}
            >
              {t(`companion.switch.${other}`)}
            </Button>
          )}
        </CardPad>
      );
  }
}

function Game({ loaded }: { loaded: CompanionGame }) {
  const session = useSession(loaded);
  const { game, unsent, step, undo } = session;
  const busy = unsent.length > 0;
  const { position, result } = game;
  const [asking, ask] = useState<"score" | "delete" | null>(null);
  const pad = useRef<HTMLElement>(null);

  const dims = useWakeLock(!result);
  useEffect(() => {
    lastGame.value = result ? "" : game.id;
    if (document.activeElement === document.body) pad.current?.focus({ preventScroll: true });
  }, [game]);

  async function abandon() {
    await api("DELETE", addressOf(game.id));
    lastGame.value = "";
    navigate("/companion", { replace: true });
  }

  const deleteButton = (close: () => void) => (
    <Button
      kind="danger"
      icon="trash"
      onClick={() => {
        close();
        ask("delete");
      }}
    >
      {t("companion.abandon")}
    </Button>
  );

  const scored = position.stage === "tie" || position.stage === "over";
  return (
    <TableFrame title={t("companion.title")} help={help} settings={deleteButton}>
      <div
        class="companion"
        data-stage={position.stage}
        data-steps={position.steps}
        aria-busy={busy}
      >
        <Scores
          position={position}
          bonus={scored ? 0 : Number(game.options.bonus)}
          onEdit={scored ? undefined : () => ask("score")}
        />
        <Board position={position} walking={verbOf(position) === "take"} dims={dims} />
        <section ref={pad} class="companion-pad" aria-labelledby="companion-question" tabIndex={-1}>
          <Unsent {...session} />
          <div class="companion-ask">
            <h2 id="companion-question" aria-live="polite">
              {result?.winners.includes(0) && <Icon name="trophy" />} {question(session)}
            </h2>
            <Button icon="undo" disabled={position.steps === 0 && !busy} onClick={undo}>
              {t("vale.table.undo")}
            </Button>
          </div>
          <Keys {...session} />
        </section>
      </div>
      {asking === "score" && (
        <Dialog title={t("companion.ask.score")} onClose={() => ask(null)}>
          <ScorePad
            score={position.score}
            onScore={(score) => {
              ask(null);
              step(`score ${score}`);
            }}
          />
        </Dialog>
      )}
      {asking === "delete" && (
        <Confirm
          title={t("companion.abandon")}
          onClose={() => ask(null)}
          onConfirm={() => abandon().catch(complain)}
        >
          {t("companion.abandon.sure")}
        </Confirm>
      )}
    </TableFrame>
  );
}

export function Play({ id }: { id: string }) {
  const { value, error, reload } = useLoaded(() => api<CompanionGame>("GET", addressOf(id)), id);
  useEffect(() => {
    if (error?.key === "refusal.not_found" && lastGame.value === id) lastGame.value = "";
  }, [error]);
  return value ? <Game loaded={value} /> : <Pending error={error} retry={reload} />;
}

/** One drill: its question over the game's own table, and then the verdict. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Drill } from "../../generated/coach";
import { Pending } from "../../shell/frame/Page";
import { TableFrame } from "../../shell/frame/TableFrame";
import type { GameModule } from "../../shell/game";
import { loadGame } from "../../shell/games";
import {
  Button,
  CopyLink,
  classes,
  Dialog,
  say,
  settings,
  t,
  useAction,
  useLoaded,
} from "../../shell/kit";
import { seatPlayers } from "../../shell/players";
import { enter } from "../../shell/room/rooms";
import { Log } from "../../shell/table/Log";
import { Stars } from "./CoursePage";
import { type Kept, keepAnswer, keptAnswer, UNANSWERED } from "./kept";
import { Choices, Outcome, Question } from "./Panel";
import "../coach.css";
import "./drills.css";

interface Props {
  /** Returns the drill after an answer's moves, which have commas between them. */
  ask: (moves: string) => Promise<Drill>;
  /** Whether the page's address gives the same drill to anyone. */
  linked: boolean;
  /** How many of its kind have been solved, if it is part of the course. */
  solved?: number;
  onSolved?: () => void;
  /** The way out, for the top bar. */
  exit: ComponentChildren;
  /** The way on, after a verdict. */
  next: (right: boolean) => ComponentChildren;
}

interface Opened {
  address: string;
  module: GameModule<unknown>;
  /** The drill as it is asked, and after the moves that were kept. */
  first: Drill;
  now: Drill;
  kept: Kept;
}

function Posed({ address, module, first, now, kept, ...props }: Props & Opened) {
  const [{ moves, drill, shown, spoilt }, setAnswer] = useState({ ...kept, drill: now });
  const [tries, setTries] = useState(0);
  const [dialog, setDialog] = useState<"tip" | "link" | null>(null);
  const { busy, run } = useAction();
  const { verdict, seat, kind } = drill;
  const players = seatPlayers(drill.seats);
  // Where the player foretells a bot's move, the bot answers a wrong guess with the right one.
  const foretells = first.targets.length + first.choices.length > 0;

  function adopt(answer: Kept, after: Drill) {
    keepAnswer(address, answer);
    setAnswer({ ...answer, drill: after });
  }

  async function send(answer: string[], shown = false): Promise<boolean> {
    let stood = false;
    await run(async () => {
      const after = await props.ask(answer.join(","));
      const givenAway = spoilt || shown || (foretells && after.verdict?.right === false);
      if (after.verdict?.right && !givenAway) props.onSolved?.();
      adopt({ moves: answer, shown, spoilt: givenAway }, after);
      if (shown) setTries(tries + 1);
      stood = true;
    });
    return stood;
  }

  const play = async (move: string) => !verdict && send([...moves, move]);

  function restart() {
    if (busy) return;
    adopt({ ...UNANSWERED, spoilt }, first);
    setTries(tries + 1);
  }

  const playOn = () =>
    run(() =>
      enter(`/api/play-on?upto=${drill.log.at(-1)?.number ?? 0}&seat=${seat}`, verdict?.record),
    );
  const outcome = shown ? "shown" : verdict?.right ? "right" : "wrong";
  const asked = first.log.at(-1)?.number ?? 0;
  const spelt = shown ? drill.log.filter((each) => each.number > asked && each.seat === seat) : [];
  const told = { drill, players };

  const words = verdict ? (
    <Outcome {...told} verdict={verdict} heading={t(`coach.drill.${outcome}`)} spelt={spelt}>
      {outcome === "right" && props.solved !== undefined && (
        <>
          <Stars count={props.solved} /> {spoilt && t("coach.drill.spoilt")}
        </>
      )}
    </Outcome>
  ) : (
    <Question {...told} />
  );
  const buttons = verdict ? (
    <>
      <Button kind={verdict.right ? "plain" : "primary"} size="small" onClick={restart}>
        {t("coach.drill.again")}
      </Button>
      {!verdict.right && (
        <Button size="small" onClick={() => send(verdict.solution, true)}>
          {t("coach.drill.show")}
        </Button>
      )}
      {verdict.record && (
        <Button size="small" onClick={playOn}>
          {t("coach.drill.play_on")}
        </Button>
      )}
      {props.next(verdict.right)}
    </>
  ) : (
    <Choices {...told} play={play} />
  );

  const actions = (
    <>
      {props.exit}
      {props.linked && (
        <Button
          kind="quiet"
          size="small"
          icon="link"
          label={t("coach.drill.link")}
          onClick={() => setDialog("link")}
        />
      )}
    </>
  );
  return (
    <TableFrame title={say(kind.title)} help={module.help} actions={actions}>
      <div class="drill">
        <section
          class={classes("drill-panel", verdict && `is-${outcome}`)}
          aria-label={say(kind.title)}
          aria-live="polite"
          aria-busy={busy}
        >
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: lets the keyboard scroll it */}
          <div key={outcome + moves} class="drill-words" tabIndex={0}>
            {words}
          </div>
          <Button kind="quiet" icon="hint" class="drill-tip" onClick={() => setDialog("tip")}>
            {t("coach.drill.tip")}
          </Button>
          <div class="drill-buttons">{buttons}</div>
        </section>
        <div class="coach-table">
          <module.Table
            key={tries}
            position={drill.position}
            seat={seat}
            players={players}
            log={drill.log}
            result={drill.result}
            pace={settings.pace.value}
            practice={false}
            hints={[]}
            busy={busy}
            play={play}
            undo={
              !verdict && moves.length > 0 && drill.targets.length === 0
                ? () => send(moves.slice(0, -1))
                : null
            }
            drill={{
              prompt: verdict ? t(`coach.drill.${outcome}`) : say(drill.prompt),
              targets: drill.targets,
              answered: verdict !== null,
            }}
            sidebar={
              <div class="sidebar">
                <Log entries={drill.log} players={players} reasonsOpen />
              </div>
            }
          />
        </div>
      </div>
      {dialog === "tip" && (
        <Dialog title={say(kind.title)} onClose={() => setDialog(null)}>
          <p>{say(kind.tip)}</p>
        </Dialog>
      )}
      {dialog === "link" && (
        <Dialog title={t("coach.drill.link")} onClose={() => setDialog(null)}>
          <div class="stack">
            <p>{t("coach.drill.link.note")}</p>
            <CopyLink link={location.href} label={t("coach.drill.link")} />
          </div>
        </Dialog>
      )}
    </TableFrame>
  );
}

export function DrillScreen(props: Props) {
  const { value, error, reload } = useLoaded(async () => {
    const address = location.href;
    const kept = keptAnswer(address);
    const first = await props.ask("");
    const now = kept.moves.length > 0 ? await props.ask(kept.moves.join(",")) : first;
    return { address, first, now, kept, module: await loadGame(first.game) };
  });
  return value ? <Posed {...props} {...value} /> : <Pending error={error} retry={reload} />;
}

/** The status line, the turn's buttons and whatever the viewer is being asked. */

import type { ValeAnswer, ValeChoice } from "../../generated/vale";
import { Button, classes, Icon, Panel, SeatMark, say, t } from "../../shell/kit";
import { describe } from "../moves";
import { Card } from "../parts/Card";
import { isStone, Stone, Stones } from "../parts/icons";
import { HintBadge } from "./CardButton";
import { type TableState, useTable } from "./context";
import { Tips } from "./Tips";

function status({ position, players, mine, drill }: TableState, walking: boolean): string {
  const { phase, choice, moves, to_move: seat } = position;
  if (walking) return t("vale.table.say.walk");
  if (seat === null) return t("vale.table.say.over");
  if (drill && !choice) return drill.prompt;
  if (!mine) return t(`vale.table.say.waiting.${choice ? "choice" : phase}`, { seat }, players);
  if (choice) return t(`vale.table.say.${moves.resolve ? "order" : "choice"}`);
  if (phase === "hunt") return t(`vale.table.say.${position.stolen ? "stolen" : "mark"}`);
  if (moves.sell.length > 0) return t("vale.table.say.settle");
  const summonable = moves.summon.some(({ payments }) => payments.length > 0);
  return t(`vale.table.say.${summonable ? "summon" : "end"}`);
}

function Answer({ answer, choice }: { answer: ValeAnswer; choice: ValeChoice }) {
  const { position, players, play } = useTable();
  const { move, card, seat, stones, label } = answer;
  const badge = <HintBadge when={(hint) => hint === move} />;
  if (card) {
    return (
      <button type="button" class="vale-pick vale-ready" onClick={() => play(move)}>
        <Card card={card} shape="lying" />
        {badge}
      </button>
    );
  }
  const values = position.players[choice.seat]?.values;
  const worth = stones.reduce((sum, stone) => sum + (values?.[stone] ?? 0), 0);
  const shown = choice.kind === "reward" ? move.split(" ").filter(isStone) : [];
  return (
    <Button onClick={() => play(move)}>
      {shown.map((colour) => (
        <Stone key={colour} colour={colour} value={values?.[colour]} />
      ))}
      {seat !== null && <SeatMark seat={seat} />}
      {stones.length > 0 && <Stones stones={stones} values={values} />}
      {choice.kind === "keep" ? t("vale.table.worth", { worth }) : say(label, players)}
      {seat !== null && (
        <small>{t("vale.table.points", { points: position.players[seat]?.score })}</small>
      )}
      {badge}
    </Button>
  );
}

function Question({ choice }: { choice: ValeChoice }) {
  const { position, players } = useTable();
  const answers = choice.answers.filter(({ move }) => move !== position.moves.resolve);
  return (
    <Panel class={`vale-choice vale-choice-${choice.kind}`} title={say(choice.prompt, players)}>
      <div class="vale-answers" data-row>
        {answers.map((answer) => (
          <Answer key={answer.move} answer={answer} choice={choice} />
        ))}
      </div>
    </Panel>
  );
}

/** The hints and the open question: beside the table, or on a phone over the status line. */
export function Asked() {
  const { position, mine, hintList } = useTable();
  return (
    <>
      {hintList}
      {mine && position.choice && <Question choice={position.choice} />}
    </>
  );
}

export function Actions({ walking, undo }: { walking: boolean; undo: (() => void) | null }) {
  const table = useTable();
  const { position, players, seat, mine, narrow, hints, play } = table;
  const { choice, moves, phase, round, last_round, target } = position;
  const finish = mine ? (moves.resolve ?? moves.end) : null;
  const closing = position.players.some(({ score }) => score >= target);
  const best = narrow && !table.hintList ? hints[0] : undefined;
  return (
    <section class={classes("vale-dock", mine && "vale-mine")} aria-label={t("vale.table.actions")}>
      <Tips at="dock" />
      {narrow && <Asked />}
      <p class="vale-status" role="status">
        {position.to_move !== null && <SeatMark seat={position.to_move} />}
        <span>
          {status(table, walking)}{" "}
          {mine && choice && <span class="sr-only">{say(choice.prompt, players)}</span>}
          {phase !== "over" && closing && round < last_round && (
            <span class="badge gold">{t("vale.table.last_round")}</span>
          )}
          {best && (
            <small>
              <Icon name="hint" /> {describe(best.move, position, players)}.{" "}
              {say(best.why, players)}
            </small>
          )}
        </span>
      </p>
      {seat !== null && undo && (
        <Button icon="undo" label={t("vale.table.undo")} onClick={undo}>
          {!narrow && t("vale.table.undo")}
        </Button>
      )}
      {mine && (finish || (phase === "action" && !choice)) && (
        <Button
          kind="primary"
          data-wanted={moves.resolve ? true : undefined}
          disabled={!finish}
          onClick={() => finish && play(finish)}
        >
          {t(moves.resolve ? "vale.table.resolve" : "vale.table.end")}
          <HintBadge when={(move) => move === finish} />
        </Button>
      )}
    </section>
  );
}

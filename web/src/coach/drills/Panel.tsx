/** What stands over a drill's table: its question, and later the verdict. */

import type { ComponentChildren } from "preact";
import type { Drill, LogEntry, Verdict } from "../../generated/coach";
import type { Player } from "../../shell/game";
import { Button, Icon, say } from "../../shell/kit";

/** How many of the bots' last moves a verdict repeats. The log has the rest. */
const REPLIES = 2;

interface Props {
  drill: Drill;
  players: Player[];
}

const wordsOf = (entry: LogEntry, players: Player[]) =>
  entry.events.map((event) => say(event, players)).join(" ");

/** The last moves of the bot that was asked about, or else of any, each with its full reason. */
function Replies({ drill, players, count }: Props & { count: number }) {
  const all = drill.log.filter(({ why }) => why);
  const own = all.filter(({ seat }) => seat === drill.question.args.seat);
  const replies = (own.length > 0 ? own : all).slice(-count);
  return (
    <>
      {replies.map((entry) => (
        <p key={entry.number} class="drill-reply">
          {wordsOf(entry, players)}{" "}
          <span class="muted">{entry.why && say(entry.why, players)}</span>
        </p>
      ))}
    </>
  );
}

export function Question({ drill, players }: Props) {
  return (
    <>
      <p class="drill-question">{say(drill.question, players)}</p>
      {drill.facts.length > 0 && (
        <p class="drill-facts">{drill.facts.map((fact) => say(fact, players)).join(" · ")}</p>
      )}
      <Replies drill={drill} players={players} count={1} />
    </>
  );
}

export function Choices({ drill, players, play }: Props & { play: (move: string) => void }) {
  return (
    <>
      {drill.choices.map(({ move, label }) => (
        <Button key={move} size="small" data-choice={move} onClick={() => play(move)}>
          <span class="drill-choice">{say(label, players)}</span>
        </Button>
      ))}
    </>
  );
}

interface OutcomeProps extends Props {
  verdict: Verdict;
  heading: string;
  /** The player's own moves, where the answer is being shown to them. */
  spelt: LogEntry[];
  children: ComponentChildren;
}

export function Outcome({ drill, players, verdict, heading, spelt, children }: OutcomeProps) {
  return (
    <>
      <p>
        <b class="drill-verdict">
          <Icon name={verdict.right ? "check" : "close"} /> {heading}
        </b>{" "}
        {children} {verdict.notes.map((note) => say(note, players)).join(" ")}
      </p>
      {spelt.map((entry) => (
        <p key={entry.number} class="drill-reply">
          {wordsOf(entry, players)}
        </p>
      ))}
      <Replies drill={drill} players={players} count={REPLIES} />
    </>
  );
}

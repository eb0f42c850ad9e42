import { useSignal } from "@preact/signals";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry, Player } from "../game";
import { classes, EventWords, SeatMark, say, t } from "../kit";
import { useRecentLines } from "./scrolling";

interface Props {
  entries: LogEntry[];
  players: Player[];
  /** In a replay: the number of the entry on show. It is kept in view, with its reason open. */
  current?: number;
  /** Makes every entry a button that picks it. */
  onPick?: (number: number) => void;
  /** Opens the reasons that the reader has not closed. */
  reasonsOpen?: boolean;
}

interface LineProps extends Pick<Props, "players" | "onPick" | "reasonsOpen"> {
  entry: LogEntry;
  isCurrent: boolean;
  startsRun: boolean;
  tabStop: boolean;
}

function Line({ entry, players, onPick, reasonsOpen, isCurrent, startsRun, tabStop }: LineProps) {
  // With a signal in place of state, a line whose props are unchanged is not drawn again.
  const toggled = useSignal(false);
  const Words = useContext(EventWords);
  const open = onPick ? isCurrent : toggled.value !== Boolean(reasonsOpen);
  function press() {
    if (onPick) onPick(entry.number);
    else toggled.value = !toggled.value;
  }
  const words = (
    <>
      <span class="log-mark">
        {entry.seat !== null && startsRun && <SeatMark seat={entry.seat} />}
      </span>
      <span class="log-words">
        {entry.events.map((event, index) => (
          <span key={index}>
            <Words event={event} players={players} />
          </span>
        ))}
      </span>
      {entry.why && <span class="log-ask">{t("shell.log.why")}</span>}
    </>
  );
  return (
    <li
      class={classes(entry.seat !== null && `seat-${entry.seat}`, startsRun && "log-run")}
      aria-current={isCurrent || undefined}
    >
      {entry.why || onPick ? (
        <button
          type="button"
          class="log-line"
          tabIndex={tabStop ? 0 : -1}
          aria-expanded={entry.why ? open : undefined}
          onClick={press}
        >
          {words}
        </button>
      ) : (
        <div class="log-line">{words}</div>
      )}
      {open && entry.why && <p class="log-why">{say(entry.why, players)}</p>}
    </li>
  );
}

/** The log is one tab stop however long it grows, and the arrows move within it. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  event.preventDefault();
  event.stopPropagation();
}

/** A game's moves in words. A bot's move opens its reason. */
export function Log({ entries, players, current, onPick, reasonsOpen }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const told = entries.filter((entry) => entry.events.length > 0);
  const { props: scrolling, first } = useRecentLines(told.length, current === undefined);
  const shown = told.slice(first);
  const active = shown.findLast((entry) => entry.number <= (current ?? -1));
  const tabStop = active ?? shown.findLast((entry) => entry.why || onPick);

  useLayoutEffect(() => {
    const box = scrolling.ref.current;
    const line = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (box && current !== undefined)
      box.scrollTop = line ? line.offsetTop - box.clientHeight / 3 : 0;
  }, [current]);

  return (
    <div class="log" {...scrolling} tabIndex={tabStop ? -1 : 0}>
      <ol ref={list} class="bare" aria-label={t("shell.log")} onKeyDown={moveFocus}>
        {shown.map((entry, index) => (
          <Line
            key={entry.number}
            entry={entry}
            players={players}
            onPick={onPick}
            reasonsOpen={reasonsOpen}
            isCurrent={entry === active}
            startsRun={entry.seat !== shown[index - 1]?.seat}
            tabStop={entry === tabStop}
          />
        ))}
      </ol>
      {shown.length === 0 && <p class="empty-note">{t("shell.log.empty")}</p>}
    </div>
  );
}

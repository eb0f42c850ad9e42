import { useEffect, useRef, useState } from "preact/hooks";
import type { ValePosition } from "../../generated/vale";
import type { TableProps } from "../../shell/game";
import { classes, media, reducedMotion, useTip } from "../../shell/kit";
import { Actions, Asked } from "./Actions";
import { Board } from "./Board";
import { type Held, TableContext, type TableState } from "./context";
import { Inspector, Preview } from "./Inspector";
import { stepAlong, useNextFocus } from "./keyboard";
import { useGlide } from "./motion";
import { Piles } from "./Piles";
import { Seat } from "./Players";
import { type Frame, usePacing } from "./pacing";
import { Tips, tipsFor } from "./Tips";
import { Track } from "./Track";
import "../styles/table.css";
import "../styles/board.css";
import "../styles/players.css";
import "../styles/actions.css";
import "../styles/narrow.css";

/** The breakpoint of narrow.css. */
const narrow = media("(max-width: 1199px)");

/** Sends the only answer to a choice, but not again once it has been undone. */
function useOnlyAnswer({ position, mine, play }: TableState, frame: Frame, busy: boolean): void {
  const sent = useRef<Frame | null>(null);
  const [only, other] = position.choice?.answers ?? [];
  useEffect(() => {
    if (!mine || busy || frame.undone || !only || other || sent.current === frame) return;
    sent.current = frame;
    play(only.move);
  }, [frame, mine, busy]);
}

export function Table(props: TableProps<ValePosition>) {
  const { seat, players, pace, busy } = props;
  const { frame, behind } = usePacing(props.position, props.log, seat, pace);
  const { position } = frame;
  const root = useRef<HTMLDivElement>(null);
  const [held, hold] = useState<Held | null>(null);
  const [previewed, preview] = useState<Held | null>(null);
  const [watched, watch] = useState(0);
  const isOver = props.result !== null || props.drill?.answered;

  const table: TableState = {
    position,
    seat,
    players,
    hints: behind ? [] : props.hints,
    hintList: !behind && props.hintList,
    drill: behind ? undefined : props.drill,
    narrow: narrow.value,
    mine: seat !== null && position.to_move === seat && !behind && !isOver,
    play(move) {
      if (busy) return;
      hold(null);
      preview(null);
      void props.play(move);
    },
    held,
    hold,
    preview,
  };
  table.tip = useTip(props.practice ? tipsFor(table) : {});

  useOnlyAnswer(table, frame, busy);
  useNextFocus(root, frame, table.mine);
  useGlide(root, position, frame.played && pace !== "instant" && !reducedMotion());
  useEffect(() => {
    if (held && !held.anchor.isConnected) hold(null);
    if (previewed && !previewed.anchor.isConnected) preview(null);
  });

  const front = seat ?? watched;
  const count = position.players.length;
  const rivals = position.players.slice(1).map((_, after) => (front + after + 1) % count);
  return (
    <TableContext.Provider value={table}>
      <div class="vale-fit">
        <div
          ref={root}
          class={classes("vale-table", `vale-for-${count}`)}
          data-phase={position.phase}
          data-entry={frame.entry?.number ?? 0}
          aria-busy={busy || behind}
          onPointerDownCapture={(event) => {
            event.currentTarget.dataset.input = event.pointerType === "touch" ? "touch" : "mouse";
          }}
          onKeyDownCapture={(event) => {
            event.currentTarget.dataset.input = "keyboard";
            stepAlong(event);
          }}
        >
          <div class="vale-play">
            <Track />
            <Board frame={frame} />
            <Piles frame={frame} />
            <div class="vale-rivals">
              {rivals.map((rival) => (
                <Seat
                  key={rival}
                  seat={rival}
                  frame={frame}
                  onFront={seat === null ? () => watch(rival) : undefined}
                />
              ))}
            </div>
            <Seat seat={front} frame={frame} front />
            <Actions walking={frame.visited !== null} undo={behind ? null : props.undo} />
            {held && <Inspector key={held.card} {...held} />}
            {previewed && !held && <Preview {...previewed} />}
          </div>
          <div class="vale-side">
            <Tips at="side" />
            {props.sidebar}
            {!narrow.value && <Asked />}
          </div>
        </div>
      </div>
    </TableContext.Provider>
  );
}

import { useEffect, useRef, useState } from "preact/hooks";
import type { ValePosition } from "../../generated/vale";
import type { TableProps } from "../../shell/game";
import { classes, media, reducedMotion } from "../../shell/kit";
import { Dock } from "./Dock";
import { type Desk, DeskContext, type Held } from "./desk";
import { Glance, Inspector } from "./Inspector";
import { stepAlong, useNextFocus } from "./keyboard";
import { useGlide } from "./motion";
import { Piles } from "./Piles";
import { Ring } from "./Ring";
import { Seat } from "./Seats";
import { type Frame, useStaging } from "./staging";
import { Track } from "./Track";
import "../styles/table.css";
import "../styles/ring.css";
import "../styles/seats.css";
import "../styles/dock.css";
import "../styles/narrow.css";

/** As in narrow.css. */
const narrow = media("(max-width: 999px)");

/** Sends the only answer to a choice, but not again once it has been undone. */
function useOnlyAnswer({ position, mine, play }: Desk, frame: Frame, busy: boolean): void {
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
  const { frame, behind } = useStaging(props.position, props.log, seat, pace);
  const { position } = frame;
  const root = useRef<HTMLDivElement>(null);
  const [held, hold] = useState<Held | null>(null);
  const [glanced, glance] = useState<Held | null>(null);
  const [watched, watch] = useState(0);

  const desk: Desk = {
    position,
    seat,
    players,
    hints: behind ? [] : props.hints,
    narrow: narrow.value,
    mine: seat !== null && position.to_move === seat && !behind && !props.result,
    play(move) {
      if (busy) return;
      hold(null);
      glance(null);
      void props.play(move);
    },
    held,
    hold,
    glance,
  };

  useOnlyAnswer(desk, frame, busy);
  useNextFocus(root, frame, desk.mine);
  useGlide(root, position, frame.played && pace !== "instant" && !reducedMotion());
  useEffect(() => {
    if (held && !held.anchor.isConnected) hold(null);
    if (glanced && !glanced.anchor.isConnected) glance(null);
  });

  const front = seat ?? watched;
  const count = position.players.length;
  const rivals = position.players.slice(1).map((_, after) => (front + after + 1) % count);
  return (
    <DeskContext.Provider value={desk}>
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
            <Ring frame={frame} />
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
            <Dock walking={frame.visited !== null} undo={behind ? null : props.undo} />
            {held && <Inspector key={held.card} {...held} />}
            {glanced && !held && <Glance {...glanced} />}
          </div>
          <div class="vale-side">{props.sidebar}</div>
        </div>
      </div>
    </DeskContext.Provider>
  );
}

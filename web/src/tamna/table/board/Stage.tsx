/** The board in its place on the table, with the dice, the turn and the zoom's buttons. */

import { useRef } from "preact/hooks";
import { Button, classes, t } from "../../../shell/kit";
import type { Spot } from "../../moves";
import { Dice } from "../../parts/Dice";
import { Threats } from "../Readings";
import { lastPiece, lastRoll } from "../recent";
import { Board } from "./Board";
import { BoardText } from "./BoardText";
import { HintedSpots, Targets, type TargetsProps } from "./Targets";
import { CLOSEST, useZoom } from "./zoom";

const STEP = 1.75;

function middleOf(spots: Spot[]) {
  const mean = (axis: "x" | "y") => spots.reduce((sum, { at }) => sum + at[axis], 0) / spots.length;
  return spots.length > 0 ? { x: mean("x"), y: mean("y") } : undefined;
}

export function Stage(props: Omit<TargetsProps, "zoom">) {
  const { table, spots, held } = props;
  const { position, log, hints } = table;
  const stage = useRef<HTMLDivElement>(null);
  const zoom = useZoom(stage);
  const roll = lastRoll(log);
  const isNear = zoom.scale > 1;
  return (
    <div
      ref={stage}
      class={classes("tamna-stage", isNear && "is-near")}
      style={{ "--pixel": zoom.unitsPerPixel }}
      {...zoom.gestures}
    >
      <Board position={position} roll={roll} newest={lastPiece(log)} viewBox={zoom.viewBox}>
        <Threats {...table} />
        <Targets {...props} zoom={zoom} />
        <HintedSpots hints={hints} seat={table.seat ?? position.to_move[0] ?? 0} />
      </Board>
      {position.dice && <Dice key={roll.number} dice={position.dice} spent={!position.rolled} />}
      {position.turn > 0 && (
        <span class="badge tamna-turn-number">{t("tamna.ui.turn", { turn: position.turn })}</span>
      )}
      <div class="tamna-zoom">
        <Button
          icon="minus"
          label={t("tamna.ui.zoom.out")}
          data-repeat
          aria-disabled={!isNear}
          onClick={() => zoom.zoomBy(1 / STEP)}
        />
        <Button
          icon="plus"
          label={t("tamna.ui.zoom.in")}
          data-repeat
          aria-disabled={zoom.scale === CLOSEST}
          onClick={() => zoom.zoomBy(STEP, held?.at ?? (isNear ? undefined : middleOf(spots)))}
        />
      </div>
      <BoardText {...table} />
    </div>
  );
}

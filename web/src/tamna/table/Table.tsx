import { useRef } from "preact/hooks";
import { classes, EventWords, t } from "../../shell/kit";
import { type Spot, spotsOf } from "../moves";
import { Dice } from "../parts/Dice";
import { Glyphs, Sentence } from "../parts/Sentence";
import { ownSide, type Table as TableProps } from "../position";
import { Actions } from "./Actions";
import { Board } from "./board/Board";
import { BoardText } from "./board/BoardText";
import { HintedSpots, Targets } from "./board/Targets";
import { Dialogs } from "./dialogs/Dialogs";
import { Effects } from "./Effects";
import { Hand } from "./Hand";
import { useIntent } from "./intent";
import { BOARD_TAB_STOP, useFocusOn, useShortcuts } from "./keyboard";
import { Bank, Players } from "./Players";
import { Readings, Threats } from "./Readings";
import { lastPiece, lastRoll } from "./recent";
import { Status } from "./Status";
import { Tips } from "./Tips";

export function Table(given: TableProps) {
  const { position, log, hints, busy } = given;
  const root = useRef<HTMLDivElement>(null);
  const [intent, intend] = useIntent(given);
  // Controls ignore a press while busy. Disabling them would flicker, and drop the focus.
  const table: TableProps = busy
    ? { ...given, play: async () => false, undo: given.undo && (() => {}) }
    : given;
  const own = ownSide(table);
  const roll = lastRoll(log);

  // Whatever can be built lights up by itself. Choosing a piece narrows that to its own spots.
  const piece = intent && "piece" in intent ? intent.piece : null;
  const offered = [...(own ? position.legal : []), ...(table.drill?.targets ?? [])];
  const spots = spotsOf(offered).filter(({ kind }) => !piece || kind === piece);
  const held = intent?.to === "place" ? intent.spot : null;

  function pick(spot: Spot, byTouch: boolean) {
    if (byTouch || spot.moves.length > 1) intend({ to: "place", spot, piece });
    else table.play(spot.moves[0] ?? spot.id);
  }

  const isPlacing = spots.length > 0 && !held && (piece !== null || position.phase !== "main");
  const mayRoll = position.legal.includes("roll") && !intent;
  const wanted = isPlacing ? BOARD_TAB_STOP : mayRoll ? '[data-action="roll"]' : "";
  useFocusOn(root, wanted, `${log.length} ${intent?.to} ${piece}`);
  useShortcuts(root, () => intend(null));

  return (
    <div class="tamna-frame">
      <div
        ref={root}
        class={classes("tamna", !own && "is-watched", table.drill && "is-drill")}
        data-phase={position.phase}
        data-version={log.at(-1)?.number ?? 0}
        data-busy={busy}
      >
        <div class="tamna-left-side">
          <Players {...table} />
          <Bank position={position} />
        </div>
        <Status table={table} building={piece} />
        <div class="tamna-stage">
          <Board position={position} roll={roll} newest={lastPiece(log)}>
            <Threats {...table} />
            <Targets table={table} spots={spots} held={held} onPick={pick} />
            <HintedSpots hints={hints} seat={table.seat ?? position.to_move[0] ?? 0} />
          </Board>
          {position.dice && (
            <Dice key={roll.number} dice={position.dice} spent={!position.rolled} />
          )}
          {position.turn > 0 && (
            <span class="badge tamna-turn-number">
              {t("tamna.ui.turn", { turn: position.turn })}
            </span>
          )}
          <BoardText {...table} />
        </div>
        {own && (
          <div class="tamna-dock">
            <Hand table={table} own={own} intend={intend} />
            <Actions table={table} own={own} intent={intent} intend={intend} />
          </div>
        )}
        <div class="tamna-right-side">
          {own && !table.drill?.answered && (
            <Dialogs table={table} own={own} intent={intent} intend={intend} />
          )}
          {own && table.practice && <Tips table={table} own={own} />}
          <div class="tamna-sidebar">
            <EventWords.Provider value={Sentence}>{table.sidebar}</EventWords.Provider>
          </div>
          <Readings {...table} />
        </div>
        <Effects table={table} root={root} />
        <Glyphs />
      </div>
    </div>
  );
}

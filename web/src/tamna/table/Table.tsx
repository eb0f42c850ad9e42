import { useRef } from "preact/hooks";
import { classes, EventWords } from "../../shell/kit";
import { type Spot, spotsOf } from "../moves";
import { Glyphs, Sentence } from "../parts/Sentence";
import { ownSide, type Table as TableProps } from "../position";
import { Actions } from "./Actions";
import { Stage } from "./board/Stage";
import { Dialogs } from "./dialogs/Dialogs";
import { Effects } from "./Effects";
import { Hand } from "./Hand";
import { useIntent } from "./intent";
import { BOARD_TAB_STOP, useFocusOn, useShortcuts } from "./keyboard";
import { Bank, Legend, Players } from "./Players";
import { Readings } from "./Readings";
import { Status } from "./Status";
import { Tips } from "./Tips";

export function Table(given: TableProps) {
  const { position, log, busy } = given;
  const root = useRef<HTMLDivElement>(null);
  const [intent, intend] = useIntent(given);
  // Controls ignore a press while busy. Disabling them would flicker, and drop the focus.
  const table: TableProps = busy
    ? { ...given, play: async () => false, undo: given.undo && (() => {}) }
    : given;
  const own = ownSide(table);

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
          <Legend />
        </div>
        <Status table={table} building={piece} />
        <Stage table={table} spots={spots} held={held} onPick={pick} />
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
          {table.hintList}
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

/** The island and everything that stands on it. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { classes, settings, t } from "../../../shell/kit";
import { DokkaebiOnTile } from "../../art/dokkaebi";
import { PIECES, Road } from "../../art/pieces";
import { TILE_OUTLINE, TOKEN_Y } from "../../art/tiles";
import type { Position } from "../../position";
import { cornerAt, edgeAt, moveTo, tileAt } from "./geometry";
import { Island } from "./Island";

/** The number on a tile, over a dot for each way to roll it. */
export function Token({ number, pips }: { number: number; pips: number }) {
  return (
    <g
      class={classes("tamna-token", pips === 5 && "is-hot")}
      style={{ translate: `0 ${TOKEN_Y}px` }}
    >
      <circle cy="3" r="32" fill="#000" opacity=".25" />
      <circle class="tamna-token-face" r="32" />
      <text y="8">{number}</text>
      {Array.from({ length: pips }, (_, n) => (
        <circle key={n} cx={(n - (pips - 1) / 2) * 8.4} cy="18" r="3.2" />
      ))}
    </g>
  );
}

/** The Dokkaebi, placed by a style so that it glides from tile to tile. */
function Haunting({ tile }: { tile: number }) {
  const { x, y } = tileAt(tile);
  return (
    <g class="tamna-dokkaebi" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <DokkaebiOnTile />
    </g>
  );
}

interface BoardProps {
  position: Position;
  /** The tiles that the last roll paid, and that roll's place in the log. */
  roll: { number: number; paid: number[] };
  /** The notation of the last piece placed. */
  newest: string | null;
  viewBox: string;
  /** Marks and targets, drawn on top. */
  children: ComponentChildren;
}

export function Board({ position, roll, newest, viewBox, children }: BoardProps) {
  const { tiles, naru, dokkaebi, roads, buildings } = position;
  const layout = JSON.stringify([tiles, naru, settings.language.value]);
  const island = useMemo(() => <Island tiles={tiles} naru={naru} />, [layout]);
  // The island is a picture of its own under the pieces, so that their motion never repaints it.
  return (
    <>
      <svg class="tamna-board" viewBox={viewBox} aria-hidden="true">
        {island}
      </svg>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn on */}
      <svg
        class="tamna-board is-live"
        viewBox={viewBox}
        role="group"
        aria-label={t("tamna.ui.board")}
      >
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: the survey says all this in words */}
        <g aria-hidden="true">
          {tiles.map(({ number, pips }, tile) => (
            <g
              key={tile}
              transform={moveTo(tileAt(tile))}
              class={classes(roll.paid.includes(tile) && "has-paid")}
              data-tile={tile}
            >
              {tile === dokkaebi && <path class="tamna-blocked" d={TILE_OUTLINE} />}
              {roll.paid.includes(tile) && (
                <path key={roll.number} class="tamna-paid" d={TILE_OUTLINE} />
              )}
              {number && <Token number={number} pips={pips} />}
            </g>
          ))}
          {roads.map(({ edge, seat }) => (
            <g key={edge} transform={moveTo(edgeAt(edge))} data-piece={`road ${edge}`}>
              <Newest is={newest === `road ${edge}`} angle={edgeAt(edge).angle}>
                <Road seat={seat} angle={edgeAt(edge).angle} />
              </Newest>
            </g>
          ))}
          {dokkaebi !== null && <Haunting tile={dokkaebi} />}
          {buildings.map(({ corner, seat, kind }) => {
            const Piece = PIECES[kind];
            const move = `${kind === "city" ? "city" : "settle"} ${corner}`;
            return (
              <g key={move} transform={moveTo(cornerAt(corner))} data-piece={move}>
                <Newest is={newest === move}>
                  <Piece seat={seat} />
                </Newest>
              </g>
            );
          })}
        </g>
        {children}
      </svg>
    </>
  );
}

interface NewestProps {
  is: boolean;
  /** A road's slope, which its halo follows. */
  angle?: number;
  children: ComponentChildren;
}

function Newest({ is, angle, children }: NewestProps) {
  const halo = angle === undefined ? { cy: -4, rx: 41, ry: 41 } : { rx: 54, ry: 25 };
  return (
    <g class={classes(is && "tamna-newest")}>
      {is && <ellipse class="tamna-halo" {...halo} transform={`rotate(${angle ?? 0})`} />}
      {children}
    </g>
  );
}

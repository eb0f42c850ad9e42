/** The spots that light up, for a mouse, a finger or the arrow keys. */

import { useRef, useState } from "preact/hooks";
import type { Hint } from "../../../shell/game";
import { classes, t } from "../../../shell/kit";
import { DokkaebiOnTile } from "../../art/dokkaebi";
import { PIECES, Road } from "../../art/pieces";
import { TOKEN_Y } from "../../art/tiles";
import { describe, pipsAt, type Spot, spotsOf } from "../../moves";
import type { Position, Table } from "../../position";
import { arrowCost, cheapest, distance, edgeAt, moveTo } from "./geometry";
import type { Zoom } from "./zoom";

/** How far from a lit spot a press still means it. A touch is asked to confirm, so it may stray. */
const TOUCH_REACH_PX = 48;
const MOUSE_REACH = { tile: 86, piece: 60 };
const SMALLEST_TARGET_PX = 24;

/** The piece as it would stand. */
function Ghost({ spot, seat }: { spot: Spot; seat: number }) {
  if (spot.kind === "road") return <Road seat={seat} angle={edgeAt(spot.where).angle} />;
  if (spot.kind === "dokkaebi") return <DokkaebiOnTile />;
  const Piece = PIECES[spot.kind];
  return <Piece seat={seat} />;
}

function Light({ spot, position }: { spot: Spot; position: Position }) {
  switch (spot.kind) {
    case "dokkaebi":
      return (
        <g class="tamna-light-ring" transform={`translate(0 ${TOKEN_Y})`}>
          <circle r="40" />
          <circle r="40" />
        </g>
      );
    case "road":
      return (
        <g transform={`rotate(${edgeAt(spot.where).angle})`}>
          <rect class="tamna-light" x="-25" y="-9" width="50" height="18" rx="9" />
        </g>
      );
    case "city":
      return (
        <g transform="translate(0 -40)">
          <g class="tamna-legible">
            <circle class="tamna-light" r="16" />
            <path class="tamna-light-sign" d="M0 8V-7M-7-1l7-7 7 7" />
          </g>
        </g>
      );
    case "settlement":
      return (
        <g class="tamna-legible">
          <circle class="tamna-light" r="15" />
          <text class="tamna-light-pips" y="7.5">
            {pipsAt(position, +spot.where)}
          </text>
        </g>
      );
  }
}

/** The nearest spot across the rows for up and down, and the next in reading order for the rest. */
function stepFrom(spot: Spot, spots: Spot[], key: string): Spot | undefined {
  const index = spots.indexOf(spot);
  if (key === "ArrowRight") return spots[(index + 1) % spots.length];
  if (key === "ArrowLeft") return spots.at(index - 1);
  if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;
  const heading = { x: 0, y: key === "ArrowUp" ? -1 : 1 };
  return cheapest(spots, (other) => arrowCost(spot.at, other.at, heading)) ?? spot;
}

// A zigzag of corners counts as one row.
const rowOf = (spot: Spot) => Math.floor((spot.at.y + 410) / 75);

export interface TargetsProps {
  table: Table;
  spots: Spot[];
  /** The spot that waits for a confirmation or a victim. */
  held: Spot | null;
  onPick: (spot: Spot, byTouch: boolean) => void;
  zoom: Zoom;
}

export function Targets({ table, spots: unsorted, held, onPick, zoom }: TargetsProps) {
  const { position, players, seat } = table;
  const spots = unsorted.toSorted((a, b) => rowOf(a) - rowOf(b) || a.at.x - b.at.x);
  const [focused, setFocused] = useState("");
  const [pointed, setPointed] = useState("");
  const byTouch = useRef(false);
  const group = useRef<SVGGElement>(null);
  const tabStop =
    spots.find(({ id }) => id === focused) ?? cheapest(spots, ({ at }) => Math.hypot(at.x, at.y));

  function onKeyDown(event: KeyboardEvent, spot: Spot) {
    const next = stepFrom(spot, spots, event.key);
    if (next) group.current?.querySelector<SVGElement>(`[data-spot="${next.id}"]`)?.focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) onPick(spot, false);
    event.preventDefault();
  }

  const reachOf = ({ kind }: Spot) => MOUSE_REACH[kind === "dokkaebi" ? "tile" : "piece"];

  /** A touch goes to the nearest lit spot. A mouse or a screen reader names one. */
  function onClick({ detail, target }: MouseEvent) {
    const named = (target as Element).closest<SVGElement>("[data-spot]")?.dataset.spot;
    if (detail === 0 || !byTouch.current) {
      const spot = spots.find(({ id }) => id === named);
      if (spot && (detail === 0 || zoom.tapped())) onPick(spot, false);
      return;
    }
    const point = zoom.tapped();
    if (!point) return;
    const away = ({ at }: Spot) => distance(at, point);
    const reach = TOUCH_REACH_PX * zoom.unitsPerPixel;
    const spot = cheapest(spots, away);
    if (spot && away(spot) <= Math.max(reachOf(spot), reach)) onPick(spot, true);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: each spot in it is a button
    <g
      ref={group}
      class={`tamna-targets tamna-seat-${seat}`}
      onPointerDown={(event) => {
        byTouch.current = event.pointerType !== "mouse";
      }}
      onClick={onClick}
    >
      {spots.length > 0 && (
        <rect class="tamna-anywhere" x="-600" y="-600" width="1200" height="1200" />
      )}
      {spots.map((spot) => {
        const gaps = spots.filter((other) => other !== spot).map(({ at }) => distance(at, spot.at));
        const room = Math.min(reachOf(spot), ...gaps.map((gap) => gap / 2));
        const reach = Math.max(room, (SMALLEST_TARGET_PX / 2) * zoom.unitsPerPixel);
        const showsPiece = spot.id === (held?.id ?? pointed);
        const only = spot.moves.length === 1 ? spot.moves[0] : undefined;
        const name = describe(only ?? spot.id, position, players);
        const pips = spot.kind === "settlement" ? pipsAt(position, +spot.where) : null;
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={spot.id}
            class={classes("tamna-target", spot.id === held?.id && "is-held")}
            transform={moveTo(spot.at)}
            role="button"
            tabindex={spot === tabStop ? 0 : -1}
            data-spot={spot.id}
            onFocus={(event) => {
              setFocused(spot.id);
              if (!event.currentTarget.matches(":focus-visible")) return;
              setPointed(spot.id);
              zoom.reveal(spot.at);
            }}
            onBlur={() => setPointed("")}
            onPointerEnter={(event) => event.pointerType === "mouse" && setPointed(spot.id)}
            onPointerLeave={() => setPointed("")}
            onKeyDown={(event) => onKeyDown(event, spot)}
          >
            <title>{pips === null ? name : t("tamna.ui.with_pips", { name, pips })}</title>
            <circle r={reach} fill="transparent" />
            <circle class="tamna-focus-ring" r={spot.kind === "dokkaebi" ? 78 : 44} />
            {showsPiece ? (
              <g class="tamna-ghost">
                <Ghost spot={spot} seat={seat ?? 0} />
              </g>
            ) : (
              <Light spot={spot} position={position} />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The hints that lie on the board, numbered from the best. */
export function HintedSpots({ hints, seat }: { hints: Hint[]; seat: number }) {
  return (
    <g class="tamna-hinted">
      {spotsOf(hints.map(({ move }) => move)).map((spot) => (
        <g key={spot.id} transform={moveTo(spot.at)} data-hint={spot.id}>
          <circle class="tamna-hint-ring" r={spot.kind === "dokkaebi" ? 76 : 40} />
          <g opacity=".8">
            <Ghost spot={spot} seat={seat} />
          </g>
          <g transform={spot.kind === "dokkaebi" ? "translate(54 -54)" : "translate(38 -38)"}>
            <g class="tamna-legible">
              <circle class="tamna-hint-badge" r="16" />
              <text y="7.5">{hints.findIndex(({ move }) => spot.moves.includes(move)) + 1}</text>
            </g>
          </g>
        </g>
      ))}
    </g>
  );
}

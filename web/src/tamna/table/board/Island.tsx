/** All of the board that never changes in a game: sea, shore, Naru and landscapes. */

import { EMBLEMS } from "../../art/emblems";
import { INK, Placed, Stone } from "../../art/things";
import { Landscape } from "../../art/tiles";
import { naruName } from "../../moves";
import type { Position } from "../../position";
import { COAST, cornerAt, moveTo, offshore, tileAt } from "./geometry";

const WAVES = [
  [440, -420],
  [490, -340],
  [-490, 340],
  [-420, 420],
  [-530, -250],
  [-540, 240],
  [505, -90],
  [470, 270],
];

function Boat({ resource, rate }: Position["naru"][number]) {
  const Cargo = resource && EMBLEMS[resource];
  return (
    <g stroke={INK} stroke-width="2">
      <path d="M-46 39q8 6 15 0 8 6 16 0 7 6 15 0 8 6 15 0 8 6 16 0 7 6 15 0" class="tamna-wave" />
      <path d="M0-46V14" stroke-width="3.5" />
      <path d="M-25-39H25Q31-15 27 7H-27Q-31-15-25-39Z" class={`tamna-sail tamna-${resource}`} />
      <path d="M-28-39H28" stroke-width="3.5" />
      {Cargo ? (
        <Placed y={-15} size={0.84}>
          <Cargo />
        </Placed>
      ) : (
        <text class="tamna-sail-any" y="-16" dy=".36em">
          ?
        </text>
      )}
      <path d="M-43 6Q-30 12 0 12T43 6Q39 30 27 39H-27Q-39 30-43 6Z" fill="#5b3618" />
      <text class="tamna-rate" y="26" dy=".33em">
        {rate}:1
      </text>
    </g>
  );
}

function Naru({ naru }: { naru: Position["naru"][number] }) {
  const mooring = offshore(naru.corners.join("-"), 66);
  const piers = naru.corners
    .map(cornerAt)
    .map(({ x, y }) => `M${x} ${y}l${(mooring.x - x) * 0.62} ${(mooring.y - y) * 0.62}`)
    .join("");
  return (
    <g>
      <title>{naruName(naru)}</title>
      <g stroke-linecap="butt">
        <path d={piers} stroke="#4a2c10" stroke-width="15" />
        <path d={piers} stroke="#c8914c" stroke-width="11" stroke-dasharray="6 1.5" />
      </g>
      <g transform={moveTo(mooring)}>
        <Boat {...naru} />
      </g>
    </g>
  );
}

/** A haenyeo, one of the island's divers, resting on her float. */
function Diver() {
  return (
    <g stroke={INK} stroke-width="2">
      <circle cx="22" cy="2" r="13" fill="#ff8c14" />
      <path d="M12-6q10 6 20 0M22-11V14" fill="none" stroke="#fff3d6" stroke-width="1.4" />
      <path d="M-24 14Q-22 0-8 0L14 2v7L4 9l1 5Z" fill="#222a33" />
      <circle cx="-8" cy="-10" r="13" fill="#222a33" />
      <ellipse cx="-5" cy="-9" rx="8.5" ry="8" fill="#f3c99a" stroke="#cfe9f0" />
      <path d="M-8-10h0M-1-10h0M-7-6q2 2 5 0" fill="none" stroke-width="1.8" />
      <path d="M-36 14q9 7 18 0 9 7 19 0 9 7 19 0 9 7 19 0" class="tamna-wave" />
    </g>
  );
}

/** One of the horse-shaped lighthouses of the north shore, on its rocks. */
function Lighthouse() {
  return (
    <g stroke={INK} stroke-width="2">
      <path d="M-26-30-18-42l1-9 7 6h5V-16H20l5 8V16H14V2H-6V16H-18V-26Z" fill="#e04a3a" />
      <circle cx="-13" cy="-36" r="3" fill="#ffe9a3" stroke="none" />
      {[-22, 22, 0].map((x) => (
        <Placed key={x} x={x} y={22} size={1.5} flip={x > 0}>
          <Stone />
        </Placed>
      ))}
      <path d="M-44 34q11 7 22 0 11 7 22 0 11 7 22 0 11 7 22 0" class="tamna-wave" />
    </g>
  );
}

/** Seongsan, the tuff cone that the sun rises behind. */
function SunrisePeak() {
  return (
    <g stroke={INK} stroke-width="2">
      <circle cx="28" cy="-22" r="22" fill="#ffc94d" stroke="none" />
      <path d="M-70 24Q-40 18-24-12l6-5 6 3 8-6 8 4 9-4 8 5 8-2 8 6Q50 0 58 24Z" fill="#6db356" />
      <path d="M37-11Q50 0 58 24H2l9-8 3-9 9-3 5-9Z" fill="#8a7c6e" />
      <path d="M21 12l-2 8M33 4l1 14M43 6l4 12" stroke="#5f554b" />
      <path d="M-19-11Q6-15 31-11 6 1-19-11Z" fill="#a6dc78" stroke="#3f7d3a" />
      <path d="M-42 20q16-4 20-11t10-7" fill="none" stroke="#f6e3b4" stroke-width="2.4" />
      <path
        d="M-72 26q11 7 22 0 11 7 22 0 11 7 22 0 11 7 22 0 11 7 22 0 11 7 22 0"
        class="tamna-wave"
      />
    </g>
  );
}

export function Island({ tiles, naru }: Pick<Position, "tiles" | "naru">) {
  return (
    <g>
      {WAVES.map(([x, y]) => (
        <path key={`${x} ${y}`} d={`M${x} ${y}q10 9 20 0 10 9 20 0`} class="tamna-wave" />
      ))}
      <path d={COAST} class="tamna-shallows" stroke-width="150" />
      <path d={COAST} class="tamna-shallows" stroke-width="96" />
      <path d={COAST} class="tamna-foam" stroke-width="54" />
      <path d={COAST} class="tamna-cliff" stroke-width="38" transform="translate(0 6)" />
      <path d={COAST} class="tamna-sand" stroke-width="36" />
      <Placed x={-440} y={-385}>
        <SunrisePeak />
      </Placed>
      <Placed x={-440} y={385} size={1.2}>
        <Diver />
      </Placed>
      <Placed x={455} y={-385}>
        <Lighthouse />
      </Placed>
      {naru.map((each) => (
        <Naru key={each.corners.join()} naru={each} />
      ))}
      {tiles.map(({ resource }, tile) => (
        <g key={tile} transform={moveTo(tileAt(tile))}>
          <Landscape resource={resource} />
        </g>
      ))}
    </g>
  );
}

import { useRef } from "preact/hooks";
import type { TamnaNaru, TamnaTile } from "../generated/tamna";
import type { Setup } from "../shell/game";
import { t } from "../shell/kit";
import { tileName } from "./moves";
import { Token } from "./table/board/Board";
import { moveTo, tileAt } from "./table/board/geometry";
import { Island } from "./table/board/Island";
import { useUnitsPerPixel, viewBoxOf } from "./table/board/zoom";

/** A set-up's island, before anything is built on it. */
export function SetupPicture({ setup }: { setup: Setup }) {
  const tiles = (setup.tiles as TamnaTile[]).map((tile) => ({
    ...tile,
    pips: tile.number ? 6 - Math.abs(7 - tile.number) : 0,
  }));
  const naru = (setup.naru as TamnaNaru[]).map((each) => ({
    ...each,
    rate: each.resource ? 2 : 3,
  }));
  const label = t("tamna.ui.survey.tiles", { tiles: tiles.map((_, n) => tileName({ tiles }, n)) });
  const box = useRef<HTMLDivElement>(null);
  const pixel = useUnitsPerPixel(box);
  return (
    <div ref={box} class="tamna-preview" style={{ "--pixel": pixel }}>
      <svg class="tamna-board" viewBox={viewBoxOf()} role="img" aria-label={label}>
        <Island tiles={tiles} naru={naru} />
        {tiles.map(({ number, pips }, tile) => (
          <g key={tile} transform={moveTo(tileAt(tile))}>
            {number && <Token number={number} pips={pips} />}
          </g>
        ))}
      </svg>
    </div>
  );
}

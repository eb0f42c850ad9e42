import { useMemo } from "preact/hooks";
import { DRAGON } from "./dragon";
import { EARTH } from "./earth";
import { FIRE } from "./fire";
import { type Drawings, INK, OUTLINE } from "./pen";
import { WATER } from "./water";
import { WIND } from "./wind";

const DRAWINGS: Drawings = { ...FIRE, ...WATER, ...EARTH, ...WIND, ...DRAGON };

/** A creature's picture. Its name always stands beside it, so it is silent to screen readers. */
export function Emblem({ card }: { card: string }) {
  const drawing = useMemo(() => DRAWINGS[card]?.(), [card]);
  return (
    <svg
      class="vale-emblem"
      viewBox="-33 -1 66 65"
      aria-hidden="true"
      stroke={INK}
      stroke-width={OUTLINE}
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {drawing}
    </svg>
  );
}

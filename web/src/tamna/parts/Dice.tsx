import { t } from "../../shell/kit";

// Each face as places in a three by three grid.
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const DIE_BOX = "-25 -25 50 54";

export function DieFace({ face }: { face: number }) {
  return (
    <>
      <rect class="tamna-die-side" x="-24" y="-20" width="48" height="48" rx="11" />
      <rect class="tamna-die-top" x="-24" y="-24" width="48" height="47" rx="11" />
      {FACES[face - 1]?.map((place) => (
        <circle
          key={place}
          cx={((place % 3) - 1) * 12}
          cy={(Math.floor(place / 3) - 1) * 12}
          r={face === 1 ? 7 : 4.6}
        />
      ))}
    </>
  );
}

export function Die({ face }: { face: number }) {
  return (
    <svg class="tamna-die" viewBox={DIE_BOX} aria-hidden="true">
      <DieFace face={face} />
    </svg>
  );
}

/** The last roll. It tumbles when first drawn, so key it by the roll. */
export function Dice({ dice: [first = 1, second = 1], spent }: { dice: number[]; spent: boolean }) {
  const total = first + second;
  return (
    <div
      class={spent ? "tamna-dice is-spent" : "tamna-dice"}
      role="img"
      aria-label={t("tamna.ui.dice", { first, second, total })}
    >
      <b>{total}</b>
      <Die face={first} />
      <Die face={second} />
    </div>
  );
}

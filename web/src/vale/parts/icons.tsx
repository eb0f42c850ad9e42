/** Stones, families and timings. Each has a shape of its own as well as a colour. */

import { t } from "../../shell/kit";
import { type Colour, type FamilyName, SALES, type Timing, VALUES } from "../facts";

const GEMS: Record<Colour, { outline: string; shine: string }> = {
  red: { outline: "M12 2.5a9.5 9.5 0 1 0 .01 0z", shine: "M4.2 11a8 8 0 0 1 10-6.7Q7 5.5 4.2 11z" },
  blue: { outline: "M12 .5L23.5 12 12 23.5.5 12z", shine: "M12 2.3V6L6 12H2.3z" },
  purple: {
    outline: "M6.3 1.7h11.4L23.4 12l-5.7 10.3H6.3L.6 12z",
    shine: "M7 3h10l-2 2.5H8.5L5 12H2z",
  },
};

/** Filled shapes on a grid of 24. */
const SIGNS: Record<FamilyName | Timing, string> = {
  fire: "M13 1c0 6 7 8 7 14a8 8 0 0 1-16 0c0-3 1-5 3-7 0 2 1 3 2 3-1-4 1-8 4-10zM12 13c-5 5-2 8 0 8s5-3 0-8z",
  water: "M12 1c3 6 8 9 8 14a8 8 0 0 1-16 0c0-5 5-8 8-14zM7 14q0 6 6 6-4-2-6-6z",
  earth: "M9.5 3L14 11l3-4 7 14H0zM9.5 7.5L7 12.5l2.5-1 2.5 1z",
  wind: "M1 8h12a2 2 0 1 0-2-2H8.5A4.5 4.5 0 1 1 13 10.5H1zM1 13h18a4.5 4.5 0 1 1-4.5 4.5H17a2 2 0 1 0 2-2H1zM4 18h8v2.5H4z",
  dragon: "M1 21Q3 7 14 2q8 4 9 15-3-4-6 2-3-5-7 1-4-4-9 1zM13.5 6L9 15l2-.5zM15 6l1 9 1.5-1z",
  instant: "M15 1L4 14h6.5L9 23l11-14h-6.5z",
  permanent:
    "M12 9.5C9 4 0 5 0 12s9 8 12 2.5C15 20 24 19 24 12s-9-8-12-2.5zM10 12c-2 4-7 4-7 0s5-4 7 0zM14 12c2-4 7-4 7 0s-5 4-7 0z",
  active:
    "M12 2a10 10 0 1 0 9.7 12.5h-3.7A6.5 6.5 0 1 1 16.5 7.3L13 11h10V1l-4 3.9A10 10 0 0 0 12 2z",
};

export function Stone({ colour, value }: { colour: Colour; value?: number }) {
  return (
    <svg class={`vale-stone vale-${colour}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={GEMS[colour].outline} />
      <path class="vale-shine" d={GEMS[colour].shine} />
      <text x="12" y="18.3">
        {value ?? VALUES[colour]}
      </text>
    </svg>
  );
}

export function Stones(props: { stones: Colour[]; values?: Record<Colour, number> }) {
  const { stones, values } = props;
  return (
    <span class="vale-stones" role="img" aria-label={t("vale.table.stones", { stones })}>
      {stones.map((colour, place) => (
        <Stone key={`${colour}${place}`} colour={colour} value={values?.[colour]} />
      ))}
    </span>
  );
}

export function Sign({ name }: { name: FamilyName | Timing }) {
  return (
    <svg class={`vale-sign vale-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[name]} fill-rule="evenodd" />
    </svg>
  );
}

/** A family's sign and its name. */
export function Family({ family }: { family: FamilyName }) {
  return (
    <span class="vale-family">
      <Sign name={family} />
      {t(`vale.family.${family}`)}
    </span>
  );
}

const TOKEN = /\[(\w+)\]/g;
/** Drawings that stand together, with the punctuation after them. No line breaks inside one. */
const RUN = /((?:\[\w+\])+[.,]?)/;
export const isStone = (name: string): name is Colour => name in GEMS;
const isFamily = (name: string): name is FamilyName => name in SALES;

function Run({ text }: { text: string }) {
  return (
    <span class="vale-run">
      {text.split(TOKEN).map((part, place) => {
        if (place % 2 === 0) return part;
        if (isFamily(part)) return <Family key={place} family={part} />;
        return (
          <span key={place} role="img" aria-label={t(`vale.table.icon.${part}`)}>
            {isStone(part) ? <Stone colour={part} /> : <Sign name={part as Timing} />}
          </span>
        );
      })}
    </span>
  );
}

/** Catalogue text in which `[red]`, `[fire]`, `[active]` and their like are drawn. */
export function Illustrated({ text }: { text: string }) {
  const parts = text.replace(/ (?=\d+\.$)/, "\u00a0").split(RUN);
  return <>{parts.map((part, place) => (place % 2 ? <Run key={place} text={part} /> : part))}</>;
}

/** The same text, with a word for each drawing. */
export function spoken(text: string): string {
  return text
    .replaceAll("][", "], [")
    .replace(TOKEN, (_, name) => t(`vale.${isFamily(name) ? "family" : "table.icon"}.${name}`));
}

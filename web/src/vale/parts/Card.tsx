import { classes, t } from "../../shell/kit";
import { Emblem } from "../art/Emblem";
import { type FamilyName, factsOf, nameOf } from "../facts";
import { Illustrated, Sign, spoken } from "./icons";
import "../styles/cards.css";

/** Upright or lying with its text, a tile with only its name, or a token with neither. */
export type Shape = "upright" | "lying" | "tile" | "token";

/** Each family's landscape, behind the creature. */
const SCENES: Record<FamilyName, string> = {
  fire: "M0 60V34q5 8 8 6Q6 28 14 18q0 14 8 18 4-2 3-8 8 10 8 20h54q0-12 9-20-1 7 3 8 8-6 6-20 10 12 8 24 4 0 7-8v28z",
  water:
    "M0 60V36q10 8 20-2 10 10 20 2 10 8 20 0 10 8 20 0 10 8 20-2 10 10 20 2v24zM10 20a3 3 0 1 0 .1 0M108 12a4 4 0 1 0 .1 0M17 10a2 2 0 1 0 .1 0",
  earth: "M0 60V36l14-20 12 16 6-5 18 20h22l16-16 6 5 13-24 13 22v26z",
  wind: "M0 60V40a9 9 0 0 1 15 2 8 8 0 0 1 13 7h60a9 9 0 0 1 13-9 11 11 0 0 1 19-4v24zM0 15h22v2H0zM6 21h12v2H6zM98 14h22v2H98zM104 20h16v2h-16z",
  dragon:
    "M0 60V44l7-20 7 22 6-12 8 18h64l8-20 6 13 7-25 7 22v18zM14 6l1.5 4.5L20 12l-4.5 1.5L14 18l-1.5-4.5L8 12l4.5-1.5zM102 8l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
};

const textOf = (card: string, timing: string) => t(`vale.text.${card}.${timing}`);

/** All that is printed on a card, for a screen reader. */
function readCard(card: string): string {
  const { family, cost, timings } = factsOf(card);
  const effects = timings.map((timing) => spoken(`[${timing}]: ${textOf(card, timing)}`));
  return [t("vale.table.card", { card, family, cost }), ...effects].join(" ");
}

interface Props {
  card: string;
  shape: Shape;
  /** Shown in place of the printed cost, where a discount changes it. */
  price?: number;
}

/** A card's face, which fills its parent. */
export function Card({ card, shape, price }: Props) {
  const { family, cost, timings } = factsOf(card);
  const name = nameOf(card);
  return (
    <span class={`vale-card vale-${family} vale-${shape}`} role="img" aria-label={readCard(card)}>
      <span class="vale-art">
        <svg
          class="vale-scene"
          viewBox="0 0 120 60"
          preserveAspectRatio="xMidYMax slice"
          aria-hidden="true"
        >
          <path d={SCENES[family]} />
        </svg>
        <Emblem card={card} />
        <span class={classes("vale-cost", (price ?? cost) < cost && "vale-discount")}>
          {price ?? cost}
        </span>
        <Sign name={family} />
      </span>
      {shape !== "token" && (
        <span class={classes("vale-name", name.length > 14 && "vale-long")}>{name}</span>
      )}
      {(shape === "upright" || shape === "lying") && (
        <span class="vale-effects">
          {timings.map((timing) => (
            <span key={timing} class="vale-effect">
              <Sign name={timing} />
              <span>
                <Illustrated text={textOf(card, timing)} />
              </span>
            </span>
          ))}
        </span>
      )}
    </span>
  );
}

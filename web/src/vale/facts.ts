/** What is printed on the cards and the board. */

import type { ValeZone } from "../generated/vale";
import printed from "../generated/vale-facts.json";
import { t } from "../shell/kit";

export type FamilyName = ValeZone["family"];
export type Colour = ValeZone["sale"][number];
export type Timing = "instant" | "permanent" | "active";

export interface CardFacts {
  id: string;
  name: string;
  family: FamilyName;
  cost: number;
  timings: Timing[];
}

export const CARDS = printed.cards as CardFacts[];
export const SALES = printed.sales as Record<FamilyName, Colour[]>;
export const VALUES: Record<Colour, number> = printed.values;
export const DEFAULT_ZONES = printed.zones as FamilyName[];
export const TIMINGS: Timing[] = ["instant", "permanent", "active"];

const BY_ID = new Map(CARDS.map((card) => [card.id, card]));

export function factsOf(id: string): CardFacts {
  const card = BY_ID.get(id);
  if (!card) throw new Error(`There is no card called ${id}.`);
  return card;
}

export const nameOf = (id: string) => t(`vale.card.${id}`);

/** Decomposed, so that a Hangul syllable matches while it is still being typed. */
const letters = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Returns the card whose whole name this is, in English or the page's language. */
export function cardNamed(text: string): CardFacts | undefined {
  return CARDS.find((card) => [card.name, nameOf(card.id)].map(letters).includes(letters(text)));
}

/** Returns the cards of a family and cost, given as "fire 3" in English or the page's language. */
export function cardsLike(text: string): CardFacts[] {
  return CARDS.filter(({ family, cost }) =>
    [family, t(`vale.family.${family}`)].some((name) => letters(name + cost) === letters(text)),
  );
}

/** Finds cards by a few letters, in English or the page's language, the likeliest first. */
export function searchCards(text: string): CardFacts[] {
  const wanted = letters(text);
  const rank = (card: CardFacts) => {
    const names = [card.name, nameOf(card.id)];
    const whole = names.map(letters);
    const words = names.flatMap((name) => name.split(/[ -]/)).map(letters);
    return [
      whole.includes(wanted),
      whole.some((name) => name.startsWith(wanted)),
      words.some((word) => word.startsWith(wanted)),
      whole.some((name) => name.includes(wanted)),
    ].indexOf(true);
  };
  return CARDS.filter((card) => rank(card) >= 0).sort((a, b) => rank(a) - rank(b));
}

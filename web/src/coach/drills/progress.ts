/** Which drills this browser has solved. */

import type { DrillKind } from "../../generated/coach";
import { stored } from "../../shell/kit";

/** Solving this many of a kind ticks it off. */
export const ENOUGH = 3;

/** The seeds solved, under "GAME/KIND". */
const solved = stored<Record<string, number[]>>("drills", {});

function seedsOf(game: string, kind: string): number[] {
  const seeds = solved.value?.[`${game}/${kind}`];
  return Array.isArray(seeds) ? seeds : [];
}

export const countSolved = (game: string, kind: string) => seedsOf(game, kind).length;

export function noteSolved(game: string, kind: string, seed: number): void {
  const seeds = new Set([...seedsOf(game, kind), seed]);
  solved.value = { ...solved.value, [`${game}/${kind}`]: [...seeds] };
}

/** Returns the first kind that has not been ticked off. */
export function nextKind(game: string, kinds: DrillKind[]): DrillKind | undefined {
  return kinds.find(({ name }) => countSolved(game, name) < ENOUGH);
}

/** Returns the route of a new drill. */
export function freshDrill(game: string, kind: string): string {
  return `/drills/${game}/${kind}/${Math.floor(Math.random() * 1_000_000)}`;
}

/** Finds each game's folder, and loads it with its words when it is first needed. */

import type { GameManifest, GameModule, LazyPage } from "./game";
import { loadWords, Refusal } from "./kit";

const folders = import.meta.glob<GameModule<unknown>>("../*/index.ts", { import: "default" });

const manifests = import.meta.glob<GameManifest>("../*/manifest.ts", {
  import: "default",
  eager: true,
});

/** Every game's manifest, under its folder's name, in the home page's order. */
export const GAMES = Object.entries(manifests)
  .map(([file, manifest]) => ({ ...manifest, name: file.split("/")[1] as string }))
  .sort((one, other) => one.order - other.order);

export type ListedGame = (typeof GAMES)[number];

export const FIRST_GAME = (GAMES[0] as ListedGame).name;

/** The games' own pages, by name. */
export const GAME_PAGES = new Map<string, LazyPage>(
  GAMES.flatMap(({ pages = {} }) => Object.entries(pages)),
);

export function manifestOf(game: string): GameManifest | undefined {
  return GAMES.find(({ name }) => name === game);
}

export async function loadGame(name: string): Promise<GameModule<unknown>> {
  const load = folders[`../${name}/index.ts`];
  if (!load) throw new Refusal({ key: "shell.error.no_page", args: {} }, 404);
  const [module] = await Promise.all([load(), loadWords(name)]);
  return module;
}

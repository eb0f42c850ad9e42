/** Finds each game's folder, and loads it with its words when it is first needed. */

import type { GameModule } from "./game";
import { loadWords, Refusal } from "./kit";

const folders = import.meta.glob<GameModule<unknown>>("../*/index.ts", { import: "default" });

export const GAMES = Object.keys(folders).map((file) => file.split("/")[1] as string);

export async function loadGame(name: string): Promise<GameModule<unknown>> {
  const load = folders[`../${name}/index.ts`];
  if (!load) throw new Refusal({ key: "shell.error.no_page", args: {} }, 404);
  const [module] = await Promise.all([load(), loadWords(name)]);
  return module;
}

/** Where a replay's record is: with the server under a room's id, or in a file. */

import type { Replay } from "../generated/coach";
import type { GameModule } from "../shell/game";
import { loadGame } from "../shell/games";
import { api } from "../shell/kit";

export type Source = { room: string; file?: undefined } | { room?: undefined; file: Blob };

export interface Opened {
  source: Source;
  replay: Replay;
  /** One for each frame. Neighbours share the fields that did not change. */
  positions: unknown[];
  module: GameModule<unknown>;
}

export function addressOf(route: string, source: Source, figures: Record<string, number> = {}) {
  const query = new URLSearchParams(source.room ? { room: source.room } : {});
  for (const [name, value] of Object.entries(figures)) query.set(name, String(value));
  return `/api/${route}?${query}`;
}

export async function open(source: Source): Promise<Opened> {
  const replay = await api<Replay>("POST", addressOf("replay", source), source.file);
  const positions: object[] = [];
  for (const { changes } of replay.frames) positions.push({ ...positions.at(-1), ...changes });
  return { source, replay, positions, module: await loadGame(replay.game) };
}

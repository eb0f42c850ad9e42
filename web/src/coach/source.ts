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

export function addressOf(
  route: string,
  source: Source,
  figures: Record<string, number | string> = {},
) {
  const query = new URLSearchParams(source.room ? { room: source.room } : {});
  for (const [name, value] of Object.entries(figures)) query.set(name, String(value));
  return `/api/${route}?${query}`;
}

/** Returns a copy of `whole` with `value` at the end of `path`. It shares all the rest. */
function changed(whole: unknown, [key, ...path]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(whole) ? [...whole] : { ...(whole as object) }) as Record<
    string,
    unknown
  >;
  copy[key] = changed(copy[key], path, value);
  return copy;
}

export async function open(source: Source): Promise<Opened> {
  const replay = await api<Replay>("POST", addressOf("replay", source, { lean: 1 }), source.file);
  let position: unknown = {};
  const positions = replay.frames.map(({ changes }) => {
    for (const [path, value] of Object.entries(changes))
      position = changed(position, path.split("."), value);
    return position;
  });
  return { source, replay, positions, module: await loadGame(replay.game) };
}

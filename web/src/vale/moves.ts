import type { ValePosition } from "../generated/vale";
import type { Player } from "../shell/game";
import { hasWords, say, t } from "../shell/kit";

/** Puts a move's notation into words. */
export function describe(move: string, position: ValePosition, players: Player[]): string {
  const answer = position.choice?.answers.find((option) => option.move === move);
  const [verb, ...rest] = move.split(" ");
  const key = `vale.table.move.${verb}`;
  if (!hasWords(key)) return answer ? say(answer.label, players) : move;
  const figures = { card: rest[0], seat: Number(rest[0]), words: rest, stones: rest.slice(1) };
  return t(key, figures, players);
}

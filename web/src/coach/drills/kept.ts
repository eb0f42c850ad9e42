/** The answer so far, kept with this entry of the browser's history for a reload or Back. */

import { keepInHistory, keptInHistory } from "../../shell/kit";

export interface Kept {
  moves: string[];
  /** The moves are the solution's, not the player's. */
  shown: boolean;
  /** A right answer has been given away, so finding it no longer counts. */
  spoilt: boolean;
}

export const UNANSWERED: Kept = { moves: [], shown: false, spoilt: false };

export function keptAnswer(address: string): Kept {
  // An entry inherits the state of the review that it was opened from, and may change its drill.
  const [keptAt, kept] = JSON.parse(keptInHistory("answer") ?? "[]");
  return keptAt === address ? kept : UNANSWERED;
}

export function keepAnswer(address: string, kept: Kept): void {
  if (location.href === address) keepInHistory({ answer: JSON.stringify([address, kept]) });
}

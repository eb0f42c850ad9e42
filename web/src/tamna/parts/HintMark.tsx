import type { Hint } from "../../shell/game";
import { t } from "../../shell/kit";
import { verbOf } from "../moves";

/** The rank of the best hint that begins with `verb`, pinned to the control that makes it. */
export function HintMark({ hints, verb }: { hints: Hint[]; verb: string }) {
  const rank = hints.findIndex(({ move }) => verbOf(move) === verb) + 1;
  if (rank === 0) return null;
  return (
    <span class="tamna-hint-mark" role="img" aria-label={t("tamna.ui.hint", { rank })}>
      {rank}
    </span>
  );
}

/** Practice's prompts. */

import type { ValePurchase } from "../../generated/vale";
import { type Tip, TipBox, t } from "../../shell/kit";
import { Illustrated } from "../parts/icons";
import { entryFor, type TableState, useTable } from "./context";
import "../styles/tips.css";

const isPayable = (purchase: ValePurchase | undefined) => Boolean(purchase?.payments.length);

/** Every tip, the most urgent first, and whether it applies now. */
export function tipsFor({ position, mine, held }: TableState): Record<string, boolean> {
  const { moves, phase, stolen } = position;
  const summons = held ? entryFor(moves.summon, held.card) : undefined;
  const removes = isPayable(held ? entryFor(moves.remove, held.card) : undefined);
  const due = {
    steal: stolen,
    hunt: moves.mark.length > 0,
    payment: isPayable(summons) && summons?.price !== 0,
    sale: !removes && moves.sell.length > 0,
    summon: !removes && moves.summon.some(isPayable),
    resolution: !removes && (moves.end !== null || phase === "resolution"),
    removal: moves.remove.some(isPayable),
  };
  return Object.fromEntries(Object.entries(due).map(([name, is]) => [name, mine && is]));
}

/** A tip shows on the card that is held if it is about paying, and otherwise beside the table. */
function placeOf({ name }: Tip, { held, narrow }: TableState) {
  if (held && ["payment", "removal"].includes(name)) return "card";
  return narrow ? "dock" : "side";
}

export function Tips({ at }: { at: ReturnType<typeof placeOf> }) {
  const table = useTable();
  const { tip, position } = table;
  if (!tip || placeOf(tip, table) !== at) return null;
  const { round, target, last_round } = position;
  return (
    <TipBox tip={tip} class="vale-tip" title={t(`vale.tip.${tip.name}.title`)}>
      <Illustrated text={t(`vale.tip.${tip.name}`, { round, target, last_round })} />
    </TipBox>
  );
}

/** Practice's prompts. */

import { TipBox, t, useTip } from "../../shell/kit";
import { DokkaebiPicture } from "../parts/icons";
import { isWanted, type OwnSide, type Table } from "../position";

/** Every tip, the most urgent first, and whether it applies now. */
function tipsFor(table: Table, own: OwnSide): Record<string, boolean> {
  const { phase, legal, dice, rolled } = table.position;
  const must = (wanted: typeof phase) => phase === wanted && isWanted(table);
  const may = (verb: RegExp) => must("main") && legal.some((move) => verb.test(move));
  const isSeven = rolled && dice?.reduce((a, b) => a + b) === 7;
  return {
    placement: must("opening_settlement") && own.points.settlements === 0,
    road: must("opening_road"),
    second: must("opening_settlement") && own.points.settlements > 0,
    roll: must("roll"),
    discard: must("discard"),
    dokkaebi: must("dokkaebi"),
    production: must("main") && !isSeven,
    building: may(/^(road|settle|city) /),
    trading: must("main") && own.can_offer,
    bank: may(/^bank /),
    cards: may(/^buy$/),
    play_card: own.cards.some((card) => card.playable),
    seven: isSeven && (phase === "discard" || phase === "dokkaebi"),
    route: must("main") && own.route_length >= 3,
  };
}

export function Tips({ table, own }: { table: Table; own: OwnSide }) {
  const { phase, options } = table.position;
  // A bot's 7 is over in a moment, so its tip stays until the player has rolled.
  const tip = useTip(tipsFor(table, own), (!isWanted(table) || phase === "roll") && "seven");
  if (!tip || phase === "over") return null;
  const title = t(`tamna.tip.${tip.name}.title`);
  return (
    <TipBox tip={tip} class="tamna-tip" picture={<DokkaebiPicture />} title={title}>
      {t(`tamna.tip.${tip.name}`, { ...options })}
    </TipBox>
  );
}

/** Practice's prompts: each shows when its idea first comes up, until that moment has passed. */

import { useRef } from "preact/hooks";
import { Button, stored, t } from "../../shell/kit";
import { DokkaebiPicture } from "../parts/icons";
import { isWanted, type OwnSide, type Table } from "../position";

/** What has been read in which game, so that a reload repeats nothing and a new game starts over. */
const progress = stored("tamna.tips", { game: "", read: [] as string[] });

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
    seven: Boolean(isSeven),
    route: must("main") && own.route_length >= 3,
  };
}

export function Tips({ table, own }: { table: Table; own: OwnSide }) {
  const { position } = table;
  const game = position.tiles.map(({ number }) => number).join();
  const read = progress.value.game === game ? progress.value.read : [];
  const tips = tipsFor(table, own);
  const markRead = (...names: string[]) => {
    progress.value = { game, read: [...read, ...names] };
  };

  // A tip stays while it applies. One about another's 7 stays until the player's next move.
  const shown = useRef<string | undefined>(undefined);
  const last = shown.current;
  if (last && !read.includes(last)) {
    const isPast =
      last === "seven" ? tips.production || tips.discard || tips.dokkaebi : !tips[last];
    if (isPast) {
      markRead(last);
      return null;
    }
  } else {
    shown.current = Object.keys(tips).find((name) => tips[name] && !read.includes(name));
  }
  const tip = shown.current;
  if (!tip || position.phase === "over") return null;

  return (
    <aside class="tamna-tip" aria-label={t("tamna.tip")} data-tip={tip}>
      <DokkaebiPicture />
      <p role="status">
        <b>{t(`tamna.tip.${tip}.title`)}</b> {t(`tamna.tip.${tip}`, { ...position.options })}
      </p>
      <div class="tamna-tip-buttons">
        <Button kind="quiet" size="small" onClick={() => markRead(...Object.keys(tips))}>
          {t("tamna.tip.stop")}
        </Button>
        <Button size="small" onClick={() => markRead(tip)}>
          {t("tamna.tip.dismiss")}
        </Button>
      </div>
    </aside>
  );
}

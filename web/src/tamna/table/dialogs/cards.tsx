/** Discarding, and playing each development card. */

import { useState } from "preact/hooks";
import { say, t } from "../../../shell/kit";
import { cardName } from "../../parts/Card";
import { Emblem } from "../../parts/icons";
import { cardsOf, type Development, NO_CARDS, type Resource } from "../../position";
import { CountPicker, type DialogProps, heldIn, KindPicker, Send, Sheet } from "./Sheet";

export function Discard({ table, own }: DialogProps) {
  const [counts, setCounts] = useState(NO_CARDS);
  const cards = cardsOf(counts);
  const more = own.discard - cards.length;
  const kept = (resource: Resource) => own.hand[resource] - counts[resource];
  return (
    <Sheet title={t("tamna.ui.discard.title", { count: own.discard })}>
      <CountPicker
        name="discard"
        label={t("tamna.ui.discard.pick")}
        counts={counts}
        canAdd={(resource) => more > 0 && kept(resource) > 0}
        note={(resource) => t("tamna.ui.discard.keep", { count: kept(resource) })}
        onChange={setCounts}
      />
      <Send table={table} move={more === 0 ? `discard ${cards.join(" ")}` : null}>
        {t(more === 0 ? "tamna.ui.discard.send" : "tamna.ui.pick_more", { count: more })}
      </Send>
    </Sheet>
  );
}

function Plenty({ table, own }: DialogProps) {
  const [counts, setCounts] = useState(NO_CARDS);
  const { bank, legal } = table.position;
  const cards = cardsOf(counts);
  const move = `plenty ${cards.join(" ")}`;
  const isLegal = legal.includes(move);
  return (
    <>
      <CountPicker
        name="take"
        label={t("tamna.ui.you_get")}
        counts={counts}
        canAdd={(resource) => !isLegal && counts[resource] < bank[resource]}
        note={heldIn(own.hand)}
        onChange={setCounts}
      />
      <Send table={table} move={isLegal ? move : null}>
        {t("tamna.ui.play_card")}
      </Send>
    </>
  );
}

// Every card of a resource is in the bank or in a hand, so the rivals' total is no secret.
const CARDS_OF_A_KIND = 19;

function Monopoly({ table, own }: DialogProps) {
  const [picked, setPicked] = useState<Resource>();
  const { bank } = table.position;
  return (
    <>
      <KindPicker
        name="take"
        label={t("tamna.ui.you_get")}
        picked={picked}
        canPick={() => true}
        badge={(resource) => `+${CARDS_OF_A_KIND - bank[resource] - own.hand[resource]}`}
        note={heldIn(own.hand)}
        onPick={setPicked}
      />
      <Send table={table} move={picked ? `monopoly ${picked}` : null}>
        {t("tamna.ui.play_card")}
      </Send>
    </>
  );
}

export function PlayCard({ card, ...props }: DialogProps & { card: Development }) {
  const { table, own, close } = props;
  const held = own.cards.find((each) => each.card === card);
  const effect = card === "general" && !table.position.options.dokkaebi ? "general_alone" : card;

  function controls() {
    if (card === "point") return null;
    if (held?.why_not) return <p class="note">{say(held.why_not, table.players)}</p>;
    if (card === "plenty") return <Plenty {...props} />;
    if (card === "monopoly") return <Monopoly {...props} />;
    return (
      <Send table={table} move={card}>
        {t("tamna.ui.play_card")}
      </Send>
    );
  }

  return (
    <Sheet title={cardName(card)} onClose={close}>
      <p class="tamna-pictured">
        <Emblem name={card} />
        {t(`tamna.ui.effect.${effect}`)}
      </p>
      {controls()}
    </Sheet>
  );
}

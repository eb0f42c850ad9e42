/** Trading with the bank, making an offer, and answering one. */

import { useState } from "preact/hooks";
import type { TamnaOffer } from "../../../generated/tamna";
import { Button, Icon, SeatMark, t, toast } from "../../../shell/kit";
import { HintMark } from "../../parts/HintMark";
import { CardList } from "../../parts/icons";
import { type Counts, cardsOf, countsOf, NO_CARDS, RESOURCES, type Resource } from "../../position";
import { CountPicker, type DialogProps, heldIn, KindPicker, Send, Sheet } from "./Sheet";

export function BankTrade({ table, own, close, first }: DialogProps & { first?: Resource }) {
  const { legal, bank } = table.position;
  const canGive = (name: Resource) => legal.some((move) => move.startsWith(`bank ${name} `));
  const plentiful = RESOURCES.filter(canGive).sort((a, b) => own.hand[b] - own.hand[a])[0];
  const [give, setGive] = useState(first ?? plentiful);
  const [take, setTake] = useState<Resource>();
  const move = `bank ${give} ${take}`;
  const isLegal = legal.includes(move);
  return (
    <Sheet title={t("tamna.ui.bank_trade.title")} onClose={close}>
      <KindPicker
        name="give"
        label={t("tamna.ui.you_give")}
        picked={give}
        canPick={canGive}
        badge={(name) => `${own.rates[name]}:1`}
        note={heldIn(own.hand)}
        onPick={setGive}
      />
      <KindPicker
        name="take"
        label={t("tamna.ui.you_get")}
        picked={isLegal ? take : undefined}
        canPick={(name) => legal.includes(`bank ${give} ${name}`)}
        note={(name) => t("tamna.ui.left", { count: bank[name] })}
        onPick={setTake}
      />
      <Send table={table} move={isLegal ? move : null}>
        {give && isLegal
          ? t("tamna.ui.bank_trade.send", { count: own.rates[give], give, take })
          : t("tamna.ui.bank_trade.pick")}
      </Send>
    </Sheet>
  );
}

// The most of one resource that anyone could hold.
const MOST_ASKED = 19;

interface ComposerProps extends DialogProps {
  first?: Resource;
  /** The offer that this one answers. */
  countering?: TamnaOffer;
}

export function Composer({ table, own, close, first, countering }: ComposerProps) {
  const { players } = table;
  const others = players.map((_, seat) => seat).filter((seat) => seat !== own.seat);
  const asked = countering ? cardsOf(countering.take) : first ? [first] : [];
  const [give, setGive] = useState(
    countsOf(asked.filter((name, n) => n - asked.indexOf(name) < own.hand[name])),
  );
  const [take, setTake] = useState(countering?.give ?? NO_CARDS);
  const [to, setTo] = useState(others);

  const isOpen = to.length === others.length;
  const [given, taken] = [give, take].map((counts) => cardsOf(counts).join(" "));
  const address = isOpen ? "" : ` to ${to.join(" ")}`;
  const lacking = !given ? "give" : !taken ? "take" : to.length === 0 ? "to" : null;
  const sending = countering ? "counter" : isOpen ? "open" : "addressed";
  const toggle = (seat: number) =>
    setTo(others.filter((other) => to.includes(other) !== (other === seat)));

  return (
    <Sheet
      title={t(
        `tamna.ui.compose.${countering ? "counter_title" : "title"}`,
        { ...countering },
        players,
      )}
      onClose={close}
    >
      <CountPicker
        name="give"
        label={t("tamna.ui.you_give")}
        counts={give}
        canAdd={(name) => give[name] < own.hand[name] && take[name] === 0}
        note={heldIn(own.hand)}
        onChange={setGive}
      />
      <CountPicker
        name="take"
        label={t("tamna.ui.you_get")}
        counts={take}
        canAdd={(name) => take[name] < MOST_ASKED && give[name] === 0}
        note={heldIn(own.hand)}
        onChange={setTake}
      />
      {!countering && others.length > 1 && (
        <fieldset class="tamna-addressees" aria-label={t("tamna.ui.compose.to")}>
          {others.map((seat) => (
            <Button
              key={seat}
              size="small"
              data-to={seat}
              aria-pressed={to.includes(seat)}
              onClick={() => toggle(seat)}
            >
              <SeatMark seat={seat} />
              <span>{players[seat]?.name}</span>
              {to.includes(seat) && <Icon name="check" />}
            </Button>
          ))}
        </fieldset>
      )}
      <Send table={table} move={lacking ? null : `offer ${given} for ${taken}${address}`}>
        {t(`tamna.ui.compose.${lacking ? `pick_${lacking}` : sending}`, { to }, players)}
      </Send>
    </Sheet>
  );
}

function Terms({ labels, sides }: { labels: string[]; sides: Counts[] }) {
  return (
    <dl class="tamna-terms">
      {sides.map((counts, n) => (
        <div key={labels[n]}>
          <dt>{labels[n]}</dt>
          <dd>
            <CardList counts={counts} />
            <small aria-hidden="true">{t("tamna.ui.cards", { cards: cardsOf(counts) })}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

const SHORTCUTS: Record<string, string> = { accept: "A", decline: "D" };

interface StandingProps extends Pick<DialogProps, "table"> {
  offer: TamnaOffer;
  onCounter: () => void;
}

/** The offer on the table, with whatever the viewer can do about it. */
export function StandingOffer({ table, offer, onCounter }: StandingProps) {
  const { position, players, seat, hints, play, prefer } = table;
  async function declineBotOffers() {
    if (await prefer?.({ decline_offers: true })) toast(t("tamna.ui.decline_offers.done"));
  }
  const { proposer, give, take, waiting } = offer;
  const words = (key: string) => t(`tamna.ui.${key}`, { seat: proposer, waiting }, players);
  const may = (move: string) => position.legal.includes(move);
  const answer = (move: string, kind?: "primary") => (
    <Button
      kind={kind}
      data-answer={move}
      aria-keyshortcuts={SHORTCUTS[move]}
      disabled={!may(move)}
      onClick={() => play(move)}
    >
      {words(`answer.${move}`)}
      <HintMark hints={hints} verb={move} />
    </Button>
  );
  if (seat === proposer) {
    return (
      <Sheet title={words("standing.yours")}>
        <Terms labels={["you_give", "you_get"].map(words)} sides={[give, take]} />
        <p class="muted">{words("standing.waiting")}</p>
        {answer("withdraw")}
      </Sheet>
    );
  }
  return (
    <Sheet title={words(offer.counter ? "standing.counter" : "standing.offer")}>
      <Terms labels={["you_give", "you_get"].map(words)} sides={[take, give]} />
      {!may("accept") && <p class="muted">{words("standing.cannot_pay")}</p>}
      <div class="tamna-answers">
        {answer("accept", "primary")}
        {answer("decline")}
        <Button data-answer="counter" disabled={!position.you?.can_counter} onClick={onCounter}>
          {words("answer.counter")}
        </Button>
      </div>
      {players[proposer]?.bot && prefer && (
        <Button kind="quiet" size="small" class="tamna-decline-all" onClick={declineBotOffers}>
          {words("answer.decline_all")}
        </Button>
      )}
    </Sheet>
  );
}

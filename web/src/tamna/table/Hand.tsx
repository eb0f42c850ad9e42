/** The viewer's resource and development cards. */

import { classes, t } from "../../shell/kit";
import { Card, cardName } from "../parts/Card";
import { HintMark } from "../parts/HintMark";
import { Emblem } from "../parts/icons";
import { type OwnSide, RESOURCES, type Resource, type Table } from "../position";
import type { Intend } from "./intent";
import { newCards } from "./recent";

export function Hand({ table, own, intend }: { table: Table; own: OwnSide; intend: Intend }) {
  const fresh = newCards(table.log, own.seat);

  /** Pressing a card begins the likeliest trade of it. */
  function tradeOf(give: Resource) {
    if (table.position.legal.some((move) => move.startsWith(`bank ${give} `))) return "bank";
    return own.can_offer && own.hand[give] > 0 ? "offer" : null;
  }

  return (
    <section class="tamna-hand" aria-label={t("tamna.ui.hand")}>
      {RESOURCES.map((name) => {
        const count = own.hand[name];
        const gained = Math.min(count, fresh[name]);
        const to = tradeOf(name);
        return (
          <Card
            key={name}
            kind={name}
            count={count}
            faded={count === 0}
            class={count > 1 ? "is-pile" : ""}
            aria-disabled={!to}
            tabIndex={-1}
            onClick={() => to && intend({ to, give: name })}
          >
            {gained > 0 && (
              <span key={count} class="tamna-card-gain">
                +{gained}
              </span>
            )}
          </Card>
        );
      })}
      {own.cards.length > 0 && (
        <div class="tamna-developments">
          {own.cards.map(({ card, count, fresh, playable }) => (
            <button
              key={card}
              type="button"
              class={classes("tamna-held", `tamna-${card}`, playable && "is-playable")}
              data-card={card}
              title={t(`tamna.ui.effect.${card}`)}
              onClick={() => intend({ to: "play", card })}
            >
              <Emblem name={card} />
              <span>
                {cardName(card)}
                {count > 1 && <b> ×{count}</b>}
                {fresh > 0 && (
                  <>
                    {" "}
                    <mark>{t("tamna.ui.new")}</mark>
                  </>
                )}
              </span>
              <HintMark hints={table.hints} verb={card} />
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

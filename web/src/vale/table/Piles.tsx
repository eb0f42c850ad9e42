/** The two piles, and the card that someone else has just played. */

import { useState } from "preact/hooks";
import { Dialog, t } from "../../shell/kit";
import { factsOf } from "../facts";
import { Card } from "../parts/Card";
import { CardButton } from "./CardButton";
import { useTable } from "./context";
import { eventOf, type Frame, walkOf } from "./pacing";

const SHOWN = ["summon", "sell", "remove", "tame", "mark"];

function Spotlight({ frame: { entry } }: { frame: Frame }) {
  const { seat, players, narrow } = useTable();
  const decision = walkOf(entry)?.decision;
  const verb = SHOWN.find((name) => eventOf(entry, name)?.seat === entry?.seat);
  const played = verb && entry?.seat !== seat ? eventOf(entry, verb) : undefined;
  const card = decision ?? (played?.card as string | undefined);
  if (!card) return <div class="vale-spotlight" />;
  return (
    <figure key={entry?.number} class="vale-spotlight">
      <div>
        <CardButton card={card} shape={narrow ? "token" : "upright"} echo />
      </div>
      <figcaption>
        {decision
          ? t("vale.table.decision", { ...factsOf(decision) })
          : t(`vale.table.shown.${verb}`, played, players)}
      </figcaption>
    </figure>
  );
}

export function Piles({ frame }: { frame: Frame }) {
  const { deck_size, deck_top, discard } = useTable().position;
  const [open, setOpen] = useState(false);
  const top = discard.at(-1);
  const discards = t("vale.table.discard.count", { count: discard.length });
  return (
    <div class="vale-piles">
      <figure class="vale-pile">
        <div>
          {deck_top ? (
            <CardButton card={deck_top} shape="token" notes={[t("vale.table.deck.top")]} />
          ) : (
            <span class="vale-back" />
          )}
        </div>
        <figcaption>
          {t("vale.table.deck")} <b>{deck_size}</b>
        </figcaption>
      </figure>
      <figure class="vale-pile">
        <div class="vale-slot">
          <button
            key={top}
            type="button"
            class="vale-pick"
            data-card={top}
            title={discards}
            onClick={() => setOpen(true)}
          >
            <span class="sr-only">{discards}</span>
            {top && <Card card={top} shape="token" />}
          </button>
        </div>
        <figcaption>
          {t("vale.table.discard")} <b>{discard.length}</b>
        </figcaption>
      </figure>
      <Spotlight frame={frame} />
      {open && (
        <Dialog class="wide vale-discards" title={discards} onClose={() => setOpen(false)}>
          {!top && <p class="muted">{t("vale.table.discard.empty")}</p>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: lets the keyboard scroll the list */}
          <ul class="vale-gallery" tabIndex={0}>
            {discard.toReversed().map((card) => (
              <li key={card}>
                <Card card={card} shape="upright" />
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </div>
  );
}

/** Takes a card by two taps, family and cost, or by a few letters of its name. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CompanionCard, CompanionPosition } from "../../generated/companion";
import { t } from "../../shell/kit";
import { CARDS, cardNamed, cardsLike, type FamilyName, searchCards } from "../facts";
import { Sign } from "../parts/icons";
import { Face, labelOf } from "./Face";

const MOST_FOUND = 6;

interface Props {
  position: CompanionPosition;
  onCard: (card: string) => void;
  /** Shown until a family is picked or a letter typed. */
  children: ComponentChildren;
}

/** Returns what the typed text could mean, among the cards that are left. */
function facesFor(text: string, taken: string[]): CompanionCard[] {
  const isFree = ({ id }: { id: string }) => !taken.includes(id);
  const alike = cardsLike(text).find(isFree);
  if (alike) return [{ ...alike, card: null }];
  return searchCards(text)
    .filter(isFree)
    .slice(0, MOST_FOUND)
    .map((facts) => ({ ...facts, card: facts.id }));
}

const written = ({ card, family, cost }: CompanionCard) => card ?? `${family} ${cost}`;

export function CardPad({ position: { zones, taken }, onCard, children }: Props) {
  const [family, setFamily] = useState<FamilyName | null>(null);
  const [text, setText] = useState("");
  const pad = useRef<HTMLFormElement>(null);
  const found = /[\p{L}\p{N}]/u.test(text) ? facesFor(text, taken) : null;
  // A whole name means that card, even where it begins another's name.
  const named = cardNamed(text)?.id;
  const isGone = named !== undefined && taken.includes(named);
  const kin = CARDS.filter((card) => card.family === family);

  function enter(card: string) {
    // The tapped button is about to go, so the focus returns to where the next card starts.
    pad.current?.querySelector<HTMLElement>(found ? "input" : "[aria-pressed=true]")?.focus();
    setFamily(null);
    setText("");
    onCard(card);
  }

  return (
    <form
      ref={pad}
      class="companion-cards"
      onSubmit={(event) => {
        event.preventDefault();
        if (found?.[0] && !isGone) enter(written(found[0]));
      }}
    >
      <input
        class="input"
        type="text"
        aria-label={t("companion.name")}
        placeholder={t("companion.name")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="next"
        maxLength={40}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <fieldset class="companion-keys companion-families" aria-label={t("companion.families")}>
        {zones.map((zone) => (
          <button
            key={zone}
            type="button"
            class={`vale-${zone}`}
            aria-pressed={zone === family && !found}
            onClick={() => {
              setText("");
              setFamily(zone);
            }}
          >
            <Sign name={zone} />
            {t(`vale.family.${zone}`)}
          </button>
        ))}
      </fieldset>
      <div class="companion-offer">
        {found ? (
          <div class="companion-keys companion-found">
            {(isGone || found.length === 0) && (
              <p class="muted" role="status">
                {t(isGone ? "companion.name.taken" : "companion.none", { card: named })}
              </p>
            )}
            {found.map((face) => (
              <button key={written(face)} type="button" onClick={() => enter(written(face))}>
                <Face face={face} />
                {labelOf(face)}
              </button>
            ))}
          </div>
        ) : family ? (
          <fieldset
            class={`companion-keys companion-costs vale-${family}`}
            aria-label={t("companion.costs")}
          >
            {[...new Set(kin.map(({ cost }) => cost))].map((cost) => (
              <button
                key={cost}
                type="button"
                disabled={!kin.some((card) => card.cost === cost && !taken.includes(card.id))}
                onClick={() => enter(`${family} ${cost}`)}
              >
                {cost}
              </button>
            ))}
          </fieldset>
        ) : (
          children
        )}
      </div>
    </form>
  );
}

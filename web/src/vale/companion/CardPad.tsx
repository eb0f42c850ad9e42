/** Takes a card by two taps, family and cost, or by a few letters of its name. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CompanionPosition } from "../../generated/companion";
import { t } from "../../shell/kit";
import { CARDS, type FamilyName, nameOf, searchCards } from "../facts";
import { Sign } from "../parts/icons";
import { Face } from "./Face";

const MOST_FOUND = 6;

interface Props {
  position: CompanionPosition;
  onCard: (card: string) => void;
  /** Shown until a family is picked or a letter typed. */
  children: ComponentChildren;
}

export function CardPad({ position: { zones, taken }, onCard, children }: Props) {
  const [family, setFamily] = useState<FamilyName | null>(null);
  const [text, setText] = useState("");
  const pad = useRef<HTMLFormElement>(null);
  const isFree = ({ id }: { id: string }) => !taken.includes(id);
  const found = /[\p{L}\p{N}]/u.test(text)
    ? searchCards(text).filter(isFree).slice(0, MOST_FOUND)
    : null;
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
        if (found) enter(found[0]?.id ?? text.trim());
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
            {found.map(({ id, family, cost }) => (
              <button key={id} type="button" onClick={() => enter(id)}>
                <Face face={{ card: id, family, cost }} />
                {nameOf(id)}
              </button>
            ))}
            {found.length === 0 && <p class="muted">{t("companion.none")}</p>}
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
                disabled={!kin.some((card) => card.cost === cost && isFree(card))}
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

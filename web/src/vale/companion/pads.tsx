/** The buttons that answer each of the companion's questions, other than for a card. */

import { useState } from "preact/hooks";
import type { CompanionPosition } from "../../generated/companion";
import { Icon, SeatMark, t } from "../../shell/kit";
import { type FamilyName, factsOf, nameOf } from "../facts";
import { Face, labelOf } from "./Face";

/** The card that makes a player discard each family. */
const HITTERS: Record<FamilyName, string> = {
  fire: "marina",
  earth: "gust",
  water: "ember",
  wind: "boulder",
  dragon: "leviathan",
};

const NUMBERS_SHOWN = 33;
const NUMBERS_BELOW = 4;
const PAGE = 28;

interface Props {
  position: CompanionPosition;
  step: (notation: string) => void;
}

/** The six cards in ring order. With `step`, the unmarked ones can be marked. */
export function RingKeys({ position: { ring }, step }: Omit<Props, "step"> & Partial<Props>) {
  return (
    <ul
      class={`bare companion-keys companion-${step ? "marking" : "ring"}`}
      aria-label={t("vale.table.ring")}
    >
      {ring.map((face, index) => {
        const place = ring
          .slice(0, index + 1)
          .filter(({ family }) => family === face.family).length;
        const content = (
          <>
            <Face face={face} />
            <span>
              <b>{labelOf(face)}</b>
              {step && <small>{t("companion.place", { family: face.family, place })}</small>}
            </span>
            {face.marker !== null && (
              <span class={`companion-marker seat-${face.marker}`}>
                <SeatMark seat={face.marker} />
                {t(`companion.side.${face.marker}`)}
              </span>
            )}
          </>
        );
        return (
          <li key={index}>
            {step ? (
              <button
                type="button"
                disabled={face.marker !== null}
                onClick={() => step(`mark ${index + 1}`)}
              >
                {content}
              </button>
            ) : (
              content
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The person's cards that could hit the bot just now. */
export function Hits({ position: { stage, zones, bot }, step }: Props) {
  const exposed = zones.filter((zone) => bot.area.some(({ family }) => family === zone));
  return (
    <details class="companion-hits">
      <summary>{t(stage === "action" ? "companion.hits" : "companion.hits.goblin")}</summary>
      <div class="companion-keys companion-found">
        {stage === "action" &&
          exposed.map((family) => {
            const card = HITTERS[family];
            return (
              <button key={family} type="button" onClick={() => step(`hit ${family}`)}>
                <Face face={{ ...factsOf(card), card }} />
                <span>
                  <b>{nameOf(card)}</b>
                  <small>{t("companion.hit", { family })}</small>
                </span>
              </button>
            );
          })}
        <button type="button" disabled={bot.score === 0} onClick={() => step("rob")}>
          <Face face={{ ...factsOf("goblin"), card: "goblin" }} />
          <span>
            <b>{nameOf("goblin")}</b>
            <small>{t("companion.rob")}</small>
          </span>
        </button>
      </div>
    </details>
  );
}

const range = (from: number, count: number) => Array.from({ length: count }, (_, n) => from + n);

/** Enters a score in one tap, from the numbers near the previous score. */
export function ScorePad({ score, onScore }: { score: number; onScore: (score: number) => void }) {
  const [pages, turn] = useState(0);
  const lowest = Math.max(0, score - NUMBERS_BELOW + pages * PAGE);
  return (
    <fieldset class="companion-keys companion-numbers" aria-label={t("vale.table.summary.score")}>
      <button
        type="button"
        aria-label={t("companion.lower")}
        title={t("companion.lower")}
        data-repeat
        disabled={lowest === 0}
        onClick={() => turn(pages - 1)}
      >
        <Icon name="left" />
      </button>
      {range(lowest, NUMBERS_SHOWN).map((number) => (
        <button
          key={number}
          type="button"
          aria-current={number === score}
          onClick={() => onScore(number)}
        >
          {number}
        </button>
      ))}
      <button
        type="button"
        aria-label={t("companion.higher")}
        title={t("companion.higher")}
        data-repeat
        onClick={() => turn(pages + 1)}
      >
        <Icon name="right" />
      </button>
    </fieldset>
  );
}

export function AreaPad({ position, step }: Props) {
  return (
    <div class="companion-keys companion-numbers">
      {range(0, position.round + 1).map((cards) => (
        <button key={cards} type="button" onClick={() => step(`area ${cards}`)}>
          {cards}
        </button>
      ))}
    </div>
  );
}

import type { CompanionCard } from "../../generated/companion";
import { t } from "../../shell/kit";
import { nameOf } from "../facts";
import { Card } from "../parts/Card";
import { Sign } from "../parts/icons";

/** A card's name, or its family and cost where no more was entered. */
export function labelOf(face: CompanionCard): string {
  return face.card ? nameOf(face.card) : t("companion.face", { ...face });
}

/** A small picture of a card, which its label stands beside. */
export function Face({ face }: { face: CompanionCard }) {
  return (
    <span class="companion-face" aria-hidden="true">
      {face.card ? (
        <Card card={face.card} shape="token" />
      ) : (
        <span class={`vale-card vale-token vale-${face.family}`}>
          <span class="companion-unnamed">
            <Sign name={face.family} />
            {face.cost}
          </span>
        </span>
      )}
    </span>
  );
}

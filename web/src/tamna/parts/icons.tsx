/** Small pictures for use among words. */

import type { ComponentChildren } from "preact";
import { classes, t } from "../../shell/kit";
import { Dokkaebi } from "../art/dokkaebi";
import { EMBLEMS, type EmblemName } from "../art/emblems";
import { PIECES } from "../art/pieces";
import { type Counts, cardsOf, type Piece, RESOURCES } from "../position";

function Picture({ box, children }: { box: string; children: ComponentChildren }) {
  return (
    <svg class="tamna-picture" viewBox={box} aria-hidden="true">
      {children}
    </svg>
  );
}

export const EMBLEM_BOX = "-26 -26 52 52";

export function Emblem({ name }: { name: EmblemName }) {
  const Art = EMBLEMS[name];
  return (
    <Picture box={EMBLEM_BOX}>
      <Art />
    </Picture>
  );
}

export function PiecePicture({ piece, seat }: { piece: Piece; seat: number }) {
  const Art = PIECES[piece];
  return (
    <Picture box={piece === "city" ? "-42 -50 84 84" : "-40 -40 80 80"}>
      <Art seat={seat} />
    </Picture>
  );
}

export function DokkaebiPicture() {
  return (
    <Picture box="-54 -55 110 110">
      <Dokkaebi />
    </Picture>
  );
}

/** Some cards, each kind once with its count. */
export function CardList({ counts }: { counts: Counts }) {
  const label = t("tamna.ui.cards", { cards: cardsOf(counts) });
  return (
    <span class="tamna-card-list" role="img" aria-label={label} title={label}>
      {RESOURCES.filter((name) => counts[name] > 0).map((name) => (
        <span key={name} class={`tamna-chip tamna-${name}`}>
          <Emblem name={name} />
          {counts[name] > 1 && <b>{counts[name]}</b>}
        </span>
      ))}
    </span>
  );
}

/** A price card by card, with those that are `missing` hollow and crossed out. */
export function Cost({ cost, missing }: { cost: Counts; missing?: Counts }) {
  return (
    <span class="tamna-cost" role="img" aria-label={t("tamna.ui.cost", { cards: cardsOf(cost) })}>
      {cardsOf(cost).map((name, n, all) => {
        const isMissing = all.lastIndexOf(name) - n < (missing?.[name] ?? 0);
        return (
          <span key={n} class={classes("tamna-chip", `tamna-${name}`, isMissing && "is-missing")}>
            <Emblem name={name} />
          </span>
        );
      })}
    </span>
  );
}

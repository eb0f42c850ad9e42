import { t } from "../../shell/kit";
import { Landscape } from "../art/tiles";
import { cardName } from "../parts/Card";
import { Cost, Emblem, PiecePicture } from "../parts/icons";
import { countsOf, type Development, RESOURCES } from "../position";
import { Token } from "../table/board/Board";
import { Topic } from "./text";

const PRICES = [
  ["road", "clay lumber"],
  ["settlement", "clay lumber horsehair tangerine"],
  ["city", "tangerine tangerine basalt basalt basalt"],
  ["card", "horsehair tangerine basalt"],
] as const;

const CARDS: Development[] = ["general", "point", "plenty", "monopoly", "roads"];

function Landscapes() {
  return (
    <ul class="tamna-landscapes">
      {RESOURCES.map((resource, n) => (
        <li key={resource}>
          <svg viewBox="-84 -96 168 192" aria-hidden="true">
            <Landscape resource={resource} />
            <Token number={n + 2} pips={n + 1} />
          </svg>
          {cardName(resource)}
        </li>
      ))}
    </ul>
  );
}

export function Rules() {
  return (
    <>
      <Topic name="aim">
        <Landscapes />
      </Topic>
      <Topic name="opening" />
      <Topic name="turn" />
      <Topic name="building">
        <ul class="tamna-glossary">
          {PRICES.map(([piece, price]) => (
            <li key={piece}>
              {piece === "card" ? (
                <Emblem name="development" />
              ) : (
                <PiecePicture piece={piece} seat={0} />
              )}
              <p>
                <b>{t(`tamna.ui.build.${piece}`)}</b> <Cost cost={countsOf(price.split(" "))} />
                <br />
                {t(`tamna.help.build.${piece}`)}
              </p>
            </li>
          ))}
        </ul>
      </Topic>
      <Topic name="seven" />
      <Topic name="trading" />
      <Topic name="cards">
        <ul class="tamna-glossary">
          {CARDS.map((card) => (
            <li key={card}>
              <Emblem name={card} />
              <p>
                <b>{cardName(card)}</b>
                <br />
                {t(`tamna.ui.effect.${card}`)}
              </p>
            </li>
          ))}
        </ul>
      </Topic>
      <Topic name="awards" />
      <Topic name="ending" />
    </>
  );
}

/** A message with pictures for its resources and dice, and the players' names picked out. */

import { useMemo } from "preact/hooks";
import type { Message, Player } from "../../shell/game";
import { say } from "../../shell/kit";
import { EMBLEMS } from "../art/emblems";
import { RESOURCES } from "../position";
import { cardName } from "./Card";
import { DIE_BOX, DieFace } from "./Dice";
import { EMBLEM_BOX } from "./icons";

/** Drawn once for every sentence to point at, since a long log has hundreds of pictures. */
export function Glyphs() {
  return (
    <svg class="sr-only" aria-hidden="true">
      {RESOURCES.map((name) => {
        const Art = EMBLEMS[name];
        return (
          <symbol key={name} id={`tamna-glyph-${name}`} viewBox={EMBLEM_BOX}>
            <Art />
          </symbol>
        );
      })}
      {[1, 2, 3, 4, 5, 6].map((face) => (
        <symbol key={face} id={`tamna-glyph-${face}`} viewBox={DIE_BOX}>
          <DieFace face={face} />
        </symbol>
      ))}
    </svg>
  );
}

// Names go in after the sentence is cut up, so that a player called "clay" stays a name.
const STAND_INS = ["\ue000", "\ue001", "\ue002", "\ue003"];

function illustrate(event: Message, players: Player[]) {
  const words = RESOURCES.map(cardName);
  const standIns = STAND_INS.map((name) => ({ name }));
  const pieces = say(event, standIns).split(RegExp(`(${[...STAND_INS, ...words].join("|")})`));
  const dice = Array.isArray(event.args.dice) ? event.args.dice : [];
  return (
    <>
      {pieces.map((piece) => {
        const seat = STAND_INS.indexOf(piece);
        if (seat >= 0) return <bdi class={`tamna-name seat-${seat}`}>{players[seat]?.name}</bdi>;
        const resource = RESOURCES[words.indexOf(piece)];
        if (!resource) return piece;
        return (
          <svg class={`tamna-glyph tamna-${resource}`} role="img">
            <title>{piece}</title>
            <use href={`#tamna-glyph-${resource}`} />
          </svg>
        );
      })}
      {dice.map((face) => (
        <svg class="tamna-glyph is-die" aria-hidden="true">
          <use href={`#tamna-glyph-${face}`} />
        </svg>
      ))}
    </>
  );
}

export function Sentence({ event, players }: { event: Message; players: Player[] }) {
  // Any one translated word shows whether the language has changed.
  return useMemo(() => illustrate(event, players), [event, players, cardName("clay")]);
}

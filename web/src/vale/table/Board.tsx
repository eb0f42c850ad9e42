/** The hunting ground: five zones on a loop, laid out as two halves. */

import { useEffect, useRef } from "preact/hooks";
import type { ValeZone } from "../../generated/vale";
import { Button, classes, Icon, reducedMotion, SeatMark, t } from "../../shell/kit";
import { nameOf } from "../facts";
import { Family, Stones } from "../parts/icons";
import { CardButton, HintBadge } from "./CardButton";
import { entryFor, useTable } from "./context";
import { type Frame, ringOf, walkOf } from "./pacing";

const MOST_IN_A_HALF = 4;
const BAR_AND_DOCK_PX = 110;

const cardsIn = (zones: ValeZone[]) => zones.flatMap((zone) => zone.cards.map(({ card }) => card));

/** Cuts the loop as near its middle as the cards allow, inside a zone if it must be. */
function halve(zones: ValeZone[]): ValeZone[][] {
  const length = (half: ValeZone[]) => cardsIn(half).length + half.length * 1.5;
  const [even] = [1, 2, 3, 4]
    .map((cut) => [zones.slice(0, cut), zones.slice(cut)])
    .filter((halves) => halves.every((half) => cardsIn(half).length <= MOST_IN_A_HALF))
    .sort((a, b) => Math.max(...a.map(length)) - Math.max(...b.map(length)));
  if (even) return even;
  const ring = cardsIn(zones);
  const middle = ring[Math.ceil(ring.length / 2)] as string;
  const cut = zones.findIndex((zone) => cardsIn([zone]).includes(middle));
  const zone = zones[cut] as ValeZone;
  const within = cardsIn([zone]).indexOf(middle);
  return [
    [...zones.slice(0, cut), { ...zone, cards: zone.cards.slice(0, within) }],
    [{ ...zone, cards: zone.cards.slice(within) }, ...zones.slice(cut + 1)],
  ];
}

/** Returns the zones as they were dealt, so that no card shifts when its neighbour leaves. */
function useDealt(zones: ValeZone[], round: number): ValeZone[] {
  const dealt = useRef({ round, zones });
  const known = cardsIn(dealt.current.zones);
  if (round !== dealt.current.round || cardsIn(zones).some((card) => !known.includes(card))) {
    dealt.current = { round, zones };
  }
  return dealt.current.zones;
}

function Footprint({ card, frame }: { card: string; frame: Frame }) {
  const walk = walkOf(frame.entry);
  if (!walk) return null;
  const visited = frame.visited ?? walk.path.length;
  const step = walk.path.slice(0, visited).lastIndexOf(card);
  if (step < 0) return null;
  const stolen = walk.stolen && step === walk.path.length - 1;
  // Once the walk is over the marker itself shows where it ended.
  const here = step === visited - 1 && (frame.visited !== null || stolen);
  return (
    <span class={classes("vale-step", `seat-${walk.seat}`, here && "vale-here")} aria-hidden="true">
      {here && <SeatMark seat={walk.seat} />}
      {stolen ? t("vale.table.stolen") : step || t("vale.table.start")}
    </span>
  );
}

function Place({ card, zone, frame }: { card: string; zone: ValeZone; frame: Frame }) {
  const { position, players, seat, mine, narrow, play } = useTable();
  const present = entryFor(ringOf(position), card);
  if (!present) return <li class="vale-gone" aria-hidden="true" />;
  const { marker } = present;
  const [mark, sell, tame] = (["mark", "sell", "tame"] as const).map((verb) =>
    mine ? entryFor(position.moves[verb], card)?.move : undefined,
  );
  const named = <span class="sr-only">{nameOf(card)}</span>;
  const wanted = position.phase === "hunt" || marker === (seat ?? position.turn);
  return (
    <li class={classes(marker !== null && `vale-marked seat-${marker}`)}>
      <CardButton
        card={card}
        shape={!narrow ? "upright" : wanted ? "lying" : "token"}
        ready={mark !== undefined}
        move={mark}
        notes={[marker !== null && t("vale.table.marked", { seat: marker }, players)]}
      >
        {marker !== null && (
          <span key={marker} class="vale-marker" aria-hidden="true">
            <SeatMark seat={marker} />
            <span>{players[marker]?.name}</span>
          </span>
        )}
        <Footprint card={card} frame={frame} />
      </CardButton>
      {sell && tame && (
        <div class="vale-settle">
          <Button
            data-wanted
            title={t("vale.table.sell.note", { stones: zone.sale })}
            onClick={() => play(sell)}
          >
            {t("vale.table.sell")} {named}
            <Stones stones={zone.sale} />
            <HintBadge when={(move) => move === sell} />
          </Button>
          <Button title={t("vale.table.tame.note")} onClick={() => play(tame)}>
            {t("vale.table.tame")} {named}
            <HintBadge when={(move) => move === tame} />
          </Button>
        </div>
      )}
    </li>
  );
}

/** On a phone, as a hunt begins and ends, scrolls as near to the top as still shows the ring. */
function useRingInSight(frame: Frame) {
  const { position, seat, narrow } = useTable();
  const ring = useRef<HTMLElement>(null);
  const hunting = position.phase === "hunt";
  useEffect(() => {
    if (!ring.current || !narrow || !frame.played || seat === null) return;
    const { bottom, height } = ring.current.getBoundingClientRect();
    // Someone who has scrolled on to the log or the chat is left there until the next hunt.
    if (!hunting && bottom < 0) return;
    ring.current.scrollIntoView({
      block: height + BAR_AND_DOCK_PX > innerHeight ? "start" : "end",
      behavior: reducedMotion() ? "auto" : "smooth",
    });
  }, [position.round, hunting]);
  return ring;
}

export function Board({ frame }: { frame: Frame }) {
  const { position } = useTable();
  const halves = halve(useDealt(position.zones, position.round));
  const ring = useRingInSight(frame);
  return (
    <section ref={ring} class="vale-ring" data-row aria-label={t("vale.table.ring")}>
      {halves.map((half, side) => (
        <div key={side} class="vale-half">
          {half.map((zone) => (
            <div key={zone.family} class={`vale-zone vale-${zone.family}`}>
              <p class="vale-zone-head">
                <Family family={zone.family} />
                <Stones stones={zone.sale} />
              </p>
              {zone.cards.length > 0 && (
                <ul
                  class="bare"
                  aria-label={t("vale.table.zone", { family: zone.family, stones: zone.sale })}
                >
                  {zone.cards.map(({ card }) => (
                    <Place key={card} card={card} zone={zone} frame={frame} />
                  ))}
                </ul>
              )}
            </div>
          ))}
          <Icon name="down" />
        </div>
      ))}
    </section>
  );
}

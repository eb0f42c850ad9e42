/** Sounds for what happens, and cards that fly from where they came to whoever got them. */

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { playSound, reducedMotion, type Sound } from "../../shell/kit";
import { Emblem } from "../parts/icons";
import type { Resource, Table } from "../position";
import { type Happening, receivedBy, useArrivals } from "./recent";

const SOUNDS: Record<string, Sound> = {
  roll: "dice",
  settle: "place",
  city: "place",
  road: "place",
  dokkaebi: "alert",
  dokkaebi_barren: "alert",
  buy: "card",
  buy_seen: "card",
  general: "card",
  roads: "card",
  plenty: "card",
  monopoly: "card",
  bank: "card",
  trade: "card",
  discard: "card",
};

interface Flight {
  id: number;
  card: Resource | "hand";
  style: Record<string, string>;
}

/** A card, and selectors for where it leaves and where it lands. */
type Trip = [card: Flight["card"], from: string, to: string];

function tripsOf(happening: Happening, { position, seat: viewer }: Table): Trip[] {
  const { what, seat, victim, partner, to, resource, cards = [], give = [], take = [] } = happening;
  const at = (owner: number | undefined, card: string) =>
    owner === viewer && card !== "hand"
      ? `.tamna-hand [data-card="${card}"]`
      : `[data-seat="${owner}"]`;
  const pass = (moved: Flight["card"][], from?: number, onto?: number) =>
    moved.map((card): Trip => [card, at(from, card), at(onto, card)]);
  if (what === "trade") return [...pass(give, seat, partner), ...pass(take, partner, seat)];
  if (what === "hand_over") return pass(cards, seat, to);
  if (what.startsWith("steal")) return pass([resource ?? "hand"], victim, seat);
  if (what !== "gain") return [];
  return cards.map((card, n) => {
    const sources =
      happening.tiles?.filter((tile) => position.tiles[tile]?.resource === card) ?? [];
    return [card, `[data-tile="${sources[n % sources.length]}"]`, at(seat, card)];
  });
}

let launched = 0;

export function Effects({ table, root }: { table: Table; root: RefObject<HTMLElement | null> }) {
  const [flights, setFlights] = useState<Flight[]>([]);
  const sky = useRef<HTMLDivElement>(null);

  function middleOf(selector: string): string | null {
    const box = root.current?.querySelector(selector)?.getBoundingClientRect();
    // Browsers disagree on whether `position: fixed` is relative to a size container.
    const origin = sky.current?.getBoundingClientRect();
    if (!box?.width || !origin) return null;
    return `${box.x + box.width / 2 - origin.x}px ${box.y + box.height / 2 - origin.y}px`;
  }

  function launch([card, leaves, lands]: Trip, order: number): Flight[] {
    const [from, to] = [middleOf(leaves), middleOf(lands)];
    if (!from || !to) return [];
    const style = { "--from": from, "--to": to, animationDelay: `${150 + order * 60}ms` };
    return [{ id: launched++, card, style }];
  }

  useArrivals(table.log, (arrived) => {
    const { seat, pace } = table;
    const heard = pace === "instant" ? arrived.filter((each) => each.seat === seat) : arrived;
    const sound = heard.map(({ what }) => SOUNDS[what]).find(Boolean);
    if (sound) playSound(sound);
    if (seat !== null && heard.some((each) => receivedBy(seat, each).length)) playSound("gain");
    if (reducedMotion() || document.hidden) return;
    const added = heard.flatMap((each) => tripsOf(each, table)).flatMap(launch);
    if (added.length > 0) setFlights((flying) => [...flying, ...added]);
  });

  return (
    <div ref={sky} class="tamna-flights" aria-hidden="true">
      {flights.map(({ id, card, style }) => (
        <span
          key={id}
          class={card === "hand" ? "tamna-chip" : `tamna-chip tamna-${card}`}
          style={style}
          onAnimationEnd={() => setFlights((flying) => flying.filter((each) => each.id !== id))}
        >
          <Emblem name={card} />
        </span>
      ))}
    </div>
  );
}

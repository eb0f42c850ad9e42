/** Reads the notation: where a move lies on the board, and what it is called. */

import type { Player } from "../shell/game";
import { t } from "../shell/kit";
import { type Piece, type Position, RESOURCES } from "./position";
import { cornerAt, edgeAt, endsOf, type Point, tileAt } from "./table/board/geometry";

/** A place on the board and the moves that lead there. Only the Dokkaebi's can be several. */
export interface Spot {
  /** The notation without a victim: "settle 12", "road 12-17" or "dokkaebi 7". */
  id: string;
  kind: Piece | "dokkaebi";
  where: string;
  at: Point;
  moves: string[];
}

const KINDS: Record<string, Spot["kind"]> = {
  settle: "settlement",
  city: "city",
  road: "road",
  dokkaebi: "dokkaebi",
};

export const verbOf = (move: string): string => move.split(" ")[0] ?? "";

export function spotsOf(moves: string[]): Spot[] {
  const spots = new Map<string, Spot>();
  for (const move of moves) {
    const [verb = "", where = ""] = move.split(" ");
    const kind = KINDS[verb];
    if (!kind) continue;
    const id = `${verb} ${where}`;
    const at = kind === "road" ? edgeAt(where) : (kind === "dokkaebi" ? tileAt : cornerAt)(+where);
    spots.set(id, { id, kind, where, at, moves: [...(spots.get(id)?.moves ?? []), move] });
  }
  return [...spots.values()];
}

export function victimOf(move: string): number | null {
  const victim = move.split(" ")[2];
  return victim === undefined ? null : Number(victim);
}

export function tileName(position: Pick<Position, "tiles">, tile: number): string {
  const { resource, number } = position.tiles[tile] ?? {};
  return resource ? t("tamna.ui.tile", { resource, number }) : t("tamna.ui.barren");
}

export function naruName({ resource, rate }: Position["naru"][number]): string {
  return t(resource ? "tamna.ui.naru" : "tamna.ui.naru_any", { resource, rate });
}

function tilesAt(position: Position, corner: number) {
  return position.tiles
    .map((tile, index) => ({ ...tile, index }))
    .filter((tile) => tile.corners.includes(corner));
}

export function pipsAt(position: Position, corner: number): number {
  return tilesAt(position, corner).reduce((sum, tile) => sum + tile.pips, 0);
}

export function cornerName(position: Position, corner: number): string {
  return [
    ...tilesAt(position, corner).map((tile) => tileName(position, tile.index)),
    ...position.naru.filter((naru) => naru.corners.includes(corner)).map(naruName),
  ].join(" · ");
}

export function edgeName(position: Position, edge: string): string {
  const [from, to] = endsOf(edge);
  const sides = tilesAt(position, from).filter((tile) => tile.corners.includes(to));
  const [first, second] = sides.map((tile) => tileName(position, tile.index));
  if (second) return t("tamna.ui.edge", { first, second });
  const corners = sides[0]?.corners ?? [];
  const side = corners.findIndex(
    (corner, n) => [from, to].includes(corner) && [from, to].includes(corners[(n + 1) % 6] ?? -1),
  );
  return t("tamna.ui.edge_coast", { first, side });
}

export function describe(move: string, position: Position, players: Player[]): string {
  const [verb = "", ...words] = move.split(" ");
  const [where = ""] = words;
  const cardsIn = (list: string[]) => list.filter((word) => RESOURCES.some((r) => r === word));
  const phrase = (key: string, args = {}) => t(`tamna.ui.move.${key}`, args, players);
  switch (verb) {
    case "settle":
    case "city":
      return phrase(verb, { place: cornerName(position, +where) });
    case "road":
      return phrase(verb, { place: edgeName(position, where) });
    case "dokkaebi": {
      const victim = victimOf(move);
      return phrase(victim === null ? verb : "rob", { place: tileName(position, +where), victim });
    }
    case "bank":
      return phrase(verb, { give: where, take: words[1] });
    case "offer": {
      const split = words.indexOf("for");
      const [give, take] = [words.slice(0, split), words.slice(split)].map(cardsIn);
      return phrase(verb, { give, take });
    }
    default:
      return phrase(verb, { cards: words });
  }
}

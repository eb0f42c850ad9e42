/** Where things are on the island. An edge is 100 units long, and the middle tile is the origin. */

export interface Point {
  x: number;
  y: number;
}

const EDGE = 100;
const HALF_TILE = (EDGE * Math.sqrt(3)) / 2;

// A lattice of whole numbers, in half tiles across and half edges down, makes shared corners equal.
const CENTRES = [3, 4, 5, 4, 3].flatMap((length, row) =>
  Array.from({ length }, (_, n) => ({ x: 2 * n - length + 1, y: 3 * (row - 2) })),
);
const AROUND = [
  { x: 0, y: -2 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: 0, y: 2 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];
const LATTICE = CENTRES.flatMap((centre) =>
  AROUND.map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y })),
)
  .filter((a, n, all) => all.findIndex((b) => a.x === b.x && a.y === b.y) === n)
  .sort((a, b) => a.y - b.y || a.x - b.x);

function onBoard({ x, y }: Point = { x: 0, y: 0 }): Point {
  return { x: Math.round(x * HALF_TILE * 10) / 10, y: (y * EDGE) / 2 };
}

export const tileAt = (tile: number): Point => onBoard(CENTRES[tile]);
export const cornerAt = (corner: number): Point => onBoard(LATTICE[corner]);
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const moveTo = ({ x, y }: Point): string => `translate(${x} ${y})`;

export function endsOf(edge: string): [number, number] {
  const [from = 0, to = 0] = edge.split("-").map(Number);
  return [from, to];
}

/** An edge's middle, and its slope in degrees. */
export function edgeAt(edge: string): Point & { angle: number } {
  const [from, to] = endsOf(edge);
  const [a, b] = [cornerAt(from), cornerAt(to)];
  const angle = Math.round((Math.atan((b.y - a.y) / (b.x - a.x)) * 180) / Math.PI);
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, angle };
}

/** The point `reach` units out to sea from a coastal edge. */
export function offshore(edge: string, reach: number): Point {
  const middle = edgeAt(edge);
  const land = CENTRES.map((_, tile) => tileAt(tile)).reduce((a, b) =>
    distance(a, middle) < distance(b, middle) ? a : b,
  );
  const stretch = reach / HALF_TILE;
  return {
    x: middle.x + (middle.x - land.x) * stretch,
    y: middle.y + (middle.y - land.y) * stretch,
  };
}

/** The island's outline, as a path. */
export const COAST = `M${LATTICE.map((corner) => onBoard(corner))
  .filter((corner) => distance(corner, { x: 0, y: 0 }) > 3.5 * EDGE)
  .sort((a, b) => Math.atan2(a.y, a.x) - Math.atan2(b.y, b.x))
  .map(({ x, y }) => `${x} ${y}`)
  .join("L")}Z`;

export function cheapest<Item>(items: Item[], cost: (item: Item) => number): Item | undefined {
  return items.filter((item) => Number.isFinite(cost(item))).sort((a, b) => cost(a) - cost(b))[0];
}

/** How far `to` is for an arrow key: straying sideways costs double, and behind is out of reach. */
export function arrowCost(from: Point, to: Point, heading: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const ahead = dx * heading.x + dy * heading.y;
  const aside = Math.abs(dx * heading.y - dy * heading.x);
  return ahead > 1 ? ahead + 2 * aside : Number.POSITIVE_INFINITY;
}

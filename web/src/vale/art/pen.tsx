/**
 * The strokes that the emblems are drawn with.
 * The canvas is 64 units square, with x = 0 down its middle and y = 0 at its top.
 */

import type { JSX } from "preact";

const PAINTS = {
  ink: "#271b2f",
  white: "#ffffff",
  bone: "#fff1d6",
  skin: "#ffd3ae",
  gold: "#ffc93c",
  orange: "#ff8a2b",
  red: "#e5432f",
  wine: "#94203f",
  pink: "#ff9db5",
  violet: "#a276e8",
  plum: "#5b3489",
  ice: "#dcf5ff",
  sky: "#74cdf5",
  blue: "#3184dc",
  navy: "#24448f",
  teal: "#2fbfae",
  mint: "#b4f0c8",
  leaf: "#84cc52",
  pine: "#2f7d47",
  sand: "#ecc887",
  clay: "#bd7b40",
  bark: "#74492a",
  stone: "#b9b6be",
  slate: "#717183",
  coal: "#433a4b",
};

type Paint = keyof typeof PAINTS;
export type Stroke = JSX.Element;
export type Drawings = Record<string, () => Stroke>;

export const INK = PAINTS.ink;
export const OUTLINE = 1.2;

export const all = (...strokes: Stroke[]) => <g>{...strokes}</g>;

/** An outlined shape. */
export const fill = (paint: Paint, d: string) => <path fill={PAINTS[paint]} d={d} />;

/** A shape with no outline. */
export const flat = (paint: Paint, d: string) => <path fill={PAINTS[paint]} stroke="none" d={d} />;

export const line = (paint: Paint, d: string, width = OUTLINE) => (
  <path fill="none" stroke={PAINTS[paint]} stroke-width={width} d={d} />
);

/** A thick, outlined line: a limb, a tail or a staff. */
export const tube = (paint: Paint, d: string, width: number) =>
  all(line("ink", d, width + 2 * OUTLINE), line(paint, d, width));

export const oval = (paint: Paint, x: number, y: number, rx: number, ry = rx) => (
  <ellipse fill={PAINTS[paint]} cx={x} cy={y} rx={rx} ry={ry} />
);

export const dot = (paint: Paint, x: number, y: number, r: number) => (
  <circle fill={PAINTS[paint]} stroke="none" cx={x} cy={y} r={r} />
);

/** Each stroke and its mirror image, overlapping a little so that no seam shows. */
export const both = (...strokes: Stroke[]) =>
  all(...strokes.flatMap((half) => [half, <g transform="matrix(-1 0 0 1 .3 0)">{half}</g>]));

/** Moves, scales and turns a drawing, whose outline keeps its weight. */
export const at = (x: number, y: number, scale: number, stroke: Stroke, degrees = 0) => (
  <g
    transform={`translate(${x} ${y}) rotate(${degrees}) scale(${scale})`}
    stroke-width={OUTLINE / scale}
  >
    {stroke}
  </g>
);

/** Copies of a drawing, turned evenly about a point. */
export const around = (x: number, y: number, count: number, stroke: Stroke) =>
  all(...Array.from({ length: count }, (_, n) => at(x, y, 1, stroke, (360 * n) / count)));

export const eye = (x: number, y: number, r = 2) =>
  all(dot("ink", x, y, r), dot("white", x - r * 0.3, y - r * 0.35, r * 0.36));

export const eyes = (x: number, y: number, r = 2) => all(eye(x, y, r), eye(-x, y, r));

export const shutEyes = (x: number, y: number) => both(line("ink", `M${x - 2} ${y}q2 2.2 4 0`));

/** One slanted eye, whose inner corner is at the point. */
export const slant = (paint: Paint, x: number, y: number, scale = 1) =>
  at(x, y, scale, all(fill(paint, "M0 0L7-3.5Q6.5 2.5 0 0Z"), dot("ink", 3.8, -0.7, 0.9)));

export const glare = (paint: Paint, x: number, y: number, scale = 1) =>
  both(slant(paint, x, y, scale));

export const smile = (y: number, half = 2.5) =>
  line("ink", `M${-half} ${y}q${half} ${half * 0.9} ${2 * half} 0`);

export const blush = (x: number, y: number) => both(dot("pink", x, y, 1.8));

const FLAME = "M0 0C-6 0-8-5-6-10C-5-8-4-7-3-7C-5-13-2-17 2-20C1-15 7-12 7-6C7-2 4 0 0 0Z";

export const flame = (x: number, y: number, scale: number, degrees = 0) =>
  at(x, y, scale, all(fill("orange", FLAME), at(0, -1, 0.55, flat("gold", FLAME))), degrees);

export const drop = (paint: Paint, x: number, y: number, scale: number, degrees = 0) =>
  at(x, y, scale, fill(paint, "M0-7C2-3 5 0 5 3A5 5 0 0 1-5 3C-5 0-2-3 0-7Z"), degrees);

export const leaf = (paint: Paint, x: number, y: number, scale: number, degrees = 0) =>
  at(x, y, scale, fill(paint, "M0 0C-6-4-4-11 0-14C4-11 6-4 0 0ZV-8"), degrees);

export const spark = (paint: Paint, x: number, y: number, scale = 1) =>
  at(x, y, scale, flat(paint, "M0-4Q.6-.6 4 0Q.6.6 0 4Q-.6.6-4 0Q-.6-.6 0-4Z"));

export const snowflake = (x: number, y: number, scale: number) =>
  at(x, y, scale, around(0, 0, 6, line("white", "M0 0V-6M-1.6-5L0-3.4 1.6-5", 1)));

export const crown = (paint: Paint, y: number, scale = 1) =>
  at(0, y, scale, fill(paint, "M-8 0L-10-9-4.5-5 0-12 4.5-5 10-9 8 0Z"));

/** A right wing, whose root is at the point. */
export const batWing = (paint: Paint, x: number, y: number, scale: number, degrees = 0) =>
  at(
    x,
    y,
    scale,
    fill(paint, "M0 0Q4-12 12-18Q21-12 23 1Q18-3 15 4Q11 0 8 7Q5 3 0 6ZM12-18L15 4M12-18L8 7"),
    degrees,
  );

/** A right wing, whose root is at the point. */
export const birdWing = (paint: Paint, x: number, y: number, scale: number, degrees = 0) =>
  at(
    x,
    y,
    scale,
    fill(paint, "M0 0C2-12 14-13 24-22Q25-14 17-10L23-11Q22-4 14-3L19-2Q16 3 10 2L13 5Q6 9 0 6Z"),
    degrees,
  );

export const waves = (paint: Paint, y: number) =>
  all(
    fill(
      paint,
      `M-30 ${y}q5 4 10-2q5 6 10 0q5 6 10 0q5 6 10 0q5 6 10 0q5 6 10 2Q26 62 0 62T-30 ${y}Z`,
    ),
  );

export const cloud = (x: number, y: number, scale: number) =>
  at(
    x,
    y,
    scale,
    fill("white", "M-9 4A4 4 0 0 1-8-4A6 6 0 0 1 3-5A4.5 4.5 0 0 1 9-2A3 3 0 0 1 9 4Z"),
  );

/** Circle, triangle, square and diamond, in seat order, within 10 units of the origin. */
export const SEAT_SHAPES = [
  "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
  "M0-8.5L9 7.5H-9z",
  "M-7-7h14v14h-14z",
  "M0-9.5L9.5 0 0 9.5-9.5 0z",
] as const;

/** A seat's colour and shape, so that colour is never the only cue. */
export function SeatMark({ seat }: { seat: number }) {
  return (
    <svg class={`seat-mark seat-${seat}`} viewBox="-10 -10 20 20" aria-hidden="true">
      <path d={SEAT_SHAPES[seat]} />
    </svg>
  );
}

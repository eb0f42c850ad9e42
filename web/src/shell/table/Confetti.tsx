import { SEAT_SHAPES } from "../kit";

const PIECES = 22;
const GOLDEN = 0.618034;

/** The seats' shapes, which fall once and come to rest beside a winner's headline. */
export function Confetti() {
  return (
    <svg
      class="confetti"
      viewBox="0 0 320 60"
      preserveAspectRatio="xMaxYMid slice"
      aria-hidden="true"
    >
      {Array.from({ length: PIECES }, (_, piece) => {
        const scatter = (piece * GOLDEN) % 1;
        const seat = piece % SEAT_SHAPES.length;
        const place = `translate(${12 + piece * 14} ${10 + scatter * 42})`;
        return (
          <g key={piece} class={`seat-${seat}`} style={{ animationDelay: `${scatter * 0.6}s` }}>
            <path
              d={SEAT_SHAPES[seat]}
              transform={`${place} rotate(${piece * 47}) scale(${0.3 + (piece % 3) * 0.14})`}
            />
          </g>
        );
      })}
    </svg>
  );
}

import type { Review } from "../generated/coach";
import type { Player } from "../shell/game";
import { media, SEAT_SHAPES, SeatMark, t } from "../shell/kit";

const HEIGHT = 210;
const MARGIN = { left: 42, right: 14, top: 34, bottom: 22 };
const MARK_EVERY = 20;
const FLAG_GAP = 22;

const narrow = media("(max-width: 600px)");

export const percent = (chance: number) => Math.round(chance * 100);

/** Moves places along a line as little as keeps them `FLAG_GAP` apart and before `end`. */
function spread(places: number[], end: number): number[] {
  const order = places.map((_, index) => index).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  const spaced = [...places];
  let free = 0;
  order.forEach((index, rank) => {
    const latest = end - (order.length - 1 - rank) * FLAG_GAP;
    spaced[index] = Math.min(Math.max(places[index] ?? 0, free), latest);
    free = spaced[index] + FLAG_GAP;
  });
  return spaced;
}

interface Props {
  review: Review;
  players: Player[];
  onPick: (number: number) => void;
}

/** A line for each seat, marked with its shape. Numbered flags stand at the mistakes. */
export function Chart({ review: { chart, mistakes, seat: reviewed }, players, onPick }: Props) {
  const width = narrow.value ? 320 : 660;
  const total = Math.max(1, chart.at(-1)?.number ?? 1);
  const span = width - MARGIN.left - MARGIN.right;
  const x = (number: number) => MARGIN.left + (span * number) / total;
  const y = (chance: number) => MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - chance);
  const lines = players.map((_, seat) =>
    chart.map(({ number, chances }) => ({ number, chance: chances[seat] ?? 0 })),
  );
  const summary = lines.map((line, seat) => {
    const chances = line.map(({ chance }) => percent(chance));
    const figures = { seat, first: chances[0], peak: Math.max(...chances), last: chances.at(-1) };
    return t("coach.chart.line", figures, players);
  });

  const flags = spread(
    mistakes.map(({ number }) => x(number)),
    x(total),
  );

  function pick(event: MouseEvent & { currentTarget: SVGSVGElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const across = ((event.clientX - box.left) * width) / box.width;
    onPick(Math.round(((across - MARGIN.left) / span) * total));
  }

  return (
    <figure class="coach-chart">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the replay's slider does the same by keyboard */}
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        role="img"
        aria-label={summary.join(" ")}
        onClick={pick}
      >
        {[0, 0.25, 0.5, 0.75, 1].map((chance) => (
          <g key={chance}>
            <path class="coach-rule" d={`M${x(0)} ${y(chance)}H${x(total)}`} />
            <text x={MARGIN.left - 7} y={y(chance) + 4} text-anchor="end">
              {percent(chance)}%
            </text>
          </g>
        ))}
        <text x={x(total)} y={HEIGHT - 4} text-anchor="end">
          {t("coach.mistake.number", { number: total })}
        </text>
        {lines.map((line, seat) => (
          <g key={seat} class={`coach-line seat-${seat}`} data-reviewed={seat === reviewed}>
            <polyline points={line.map((at) => `${x(at.number)},${y(at.chance)}`).join(" ")} />
            {line
              .filter((_, index) => index % MARK_EVERY === 5 * seat || index === line.length - 1)
              .map(({ number, chance }) => (
                <path
                  key={number}
                  d={SEAT_SHAPES[seat]}
                  transform={`translate(${x(number)} ${y(chance)}) scale(.5)`}
                />
              ))}
          </g>
        ))}
        {mistakes.map(({ number }, index) => (
          <g key={number} class="coach-flag" transform={`translate(${flags[index]} 11)`}>
            <path d={`M0 9L${x(number) - (flags[index] ?? 0)} ${y(1) - 11}V${y(0) - 11}`} />
            <circle r="9" />
            <text y="4" text-anchor="middle">
              {index + 1}
            </text>
          </g>
        ))}
      </svg>
      <figcaption>
        {players.map(({ name }, seat) => (
          <span key={seat}>
            <SeatMark seat={seat} /> {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

import type { Review } from "../generated/coach";
import type { Player } from "../shell/game";
import { media, SEAT_SHAPES, SeatMark, t } from "../shell/kit";

const HEIGHT = 190;
const MARGIN = { left: 40, right: 14, top: 12, bottom: 22 };
const MARK_EVERY = 20;

const narrow = media("(max-width: 600px)");

export const percent = (chance: number) => Math.round(chance * 100);

interface Props {
  review: Review;
  players: Player[];
  onPick: (number: number) => void;
}

/** A line for each seat, marked with its shape. Numbered flags stand at the mistakes. */
export function Chart({ review: { chart, mistakes, seat: reviewed }, players, onPick }: Props) {
  const width = narrow.value ? 340 : 660;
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
          <g key={number} class="coach-flag" transform={`translate(${x(number)} ${y(1)})`}>
            <path d={`M0 0V${y(0) - y(1)}`} />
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

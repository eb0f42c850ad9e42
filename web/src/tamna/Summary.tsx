/** The game's part of the end screen: where the points came from, and how the dice fell. */

import type { Player, Result } from "../shell/game";
import { SeatMark, t } from "../shell/kit";
import { Emblem, PiecePicture } from "./parts/icons";
import type { Position } from "./position";

const PARTS = [
  ["settlements", <PiecePicture piece="settlement" seat={0} />],
  ["cities", <PiecePicture piece="city" seat={0} />],
  ["route", <Emblem name="roads" />],
  ["force", <Emblem name="general" />],
  ["cards", <Emblem name="point" />],
] as const;

interface SummaryProps {
  position: Position;
  players: Player[];
  result: Result;
}

function Scores({ position, players, result }: SummaryProps) {
  const ranked = position.players
    .map(({ points }, seat) => ({ points, seat }))
    .sort((a, b) => b.points.total - a.points.total);
  return (
    <table class="data stacks tamna-scores" style={{ "--figures": PARTS.length + 1 }}>
      <caption>
        <h3>{t("tamna.ui.summary.points")}</h3>{" "}
        {result.turns > 0 && (
          <small class="muted">{t("tamna.ui.summary.turns", { turns: result.turns })}</small>
        )}
      </caption>
      <thead>
        <tr>
          <th scope="col">{t("tamna.ui.summary.player")}</th>
          {PARTS.map(([part, picture]) => (
            <th key={part} scope="col">
              {picture}
              <span>{t(`tamna.ui.summary.${part}`)}</span>
            </th>
          ))}
          <th scope="col">{t("tamna.ui.summary.total")}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map(({ points, seat }) => (
          <tr key={seat}>
            <th scope="row">
              <SeatMark seat={seat} /> {players[seat]?.name}
            </th>
            {PARTS.map(([part]) => (
              <td key={part} class={points[part] ? "" : "muted"}>
                {points[part] ? `+${points[part]}` : 0}
              </td>
            ))}
            <td>{points.total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DiceChart({ counts }: { counts: number[] }) {
  const rolls = counts.reduce((sum, count) => sum + count, 0);
  const bars = counts.map((count, index) => {
    const total = index + 2;
    return { total, count, expected: (rolls * (6 - Math.abs(total - 7))) / 36 };
  });
  const tallest = Math.max(1, ...counts, rolls / 6);
  const height = (count: number) => `${(100 * count) / tallest}%`;
  return (
    <figure class="tamna-chart">
      <figcaption>
        <h3>{t("tamna.ui.summary.dice", { count: rolls })}</h3>
        <small class="is-rolled">{t("tamna.ui.summary.rolled")}</small>
        <small class="is-expected">{t("tamna.ui.summary.expected")}</small>
      </figcaption>
      <div>
        {bars.map(({ total, count, expected }) => {
          const label = t("tamna.ui.summary.bar", { total, count, expected: expected.toFixed(1) });
          return (
            <div key={total} role="img" aria-label={label} title={label}>
              <small>{count}</small>
              <span>
                <i class="is-rolled" style={{ height: height(count) }} />
                <i class="is-expected" style={{ height: height(expected) }} />
              </span>
              <b>{total}</b>
            </div>
          );
        })}
      </div>
    </figure>
  );
}

export function Summary(props: SummaryProps) {
  return (
    <div class="tamna-summary">
      <Scores {...props} />
      <DiceChart counts={props.position.dice_counts} />
    </div>
  );
}

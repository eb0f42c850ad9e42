import { SeatMark, t } from "../../shell/kit";
import { useTable } from "./context";

const PHASES = ["hunt", "action", "resolution"];

/** The round, its phase and the score track. */
export function Track() {
  const { position, players } = useTable();
  const { round, last_round: last, target, phase } = position;
  const scores = position.players.map((player) => player.score);
  const length = Math.max(target + 4, ...scores);
  const along = (score: number) => `${(100 * score) / length}%`;
  const ticks = Array.from({ length: target / 10 + 1 }, (_, tens) => tens * 10);
  const spoken = scores.map((score, seat) => `${players[seat]?.name} ${score}`);
  return (
    <div class="vale-top">
      <h2>{t("vale.table.round", { round, last })}</h2>
      <ol class="bare vale-phases">
        {PHASES.map((name) => (
          <li key={name} aria-current={name === phase ? "step" : undefined}>
            {t(`vale.table.phase.${name}`)}
          </li>
        ))}
      </ol>
      <div
        class="vale-track"
        role="img"
        aria-label={t("vale.table.track", { target, scores: spoken })}
      >
        {ticks.map((tick) => (
          <small key={tick} style={{ left: along(tick) }}>
            {tick}
          </small>
        ))}
        {scores.map((score, seat) => (
          <span
            key={seat}
            style={{
              left: along(score),
              "--lane": scores.slice(0, seat).filter((other) => other === score).length,
            }}
          >
            <SeatMark seat={seat} />
          </span>
        ))}
      </div>
    </div>
  );
}

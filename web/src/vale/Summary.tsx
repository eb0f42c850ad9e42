import type { ValePosition } from "../generated/vale";
import type { Player, Result } from "../shell/game";
import { SeatMark, t } from "../shell/kit";
import { nameOf } from "./facts";
import { Card } from "./parts/Card";

interface Props {
  position: ValePosition;
  players: Player[];
  result: Result;
}

export function Summary({ position, players, result }: Props) {
  const rows = position.players
    .map((player, seat) => ({ ...player, seat, score: result.scores[seat] ?? 0 }))
    .sort((a, b) => b.score - a.score || b.area.length - a.area.length);
  const tied = rows[0]?.score === rows[1]?.score && result.winners.length === 1;
  return (
    <div class="stack">
      <table class="data vale-scores">
        <thead>
          <tr>
            <th scope="col">{t("vale.table.summary.player")}</th>
            <th scope="col">{t("vale.table.summary.score")}</th>
            <th scope="col">{t("vale.table.summary.area")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, score, area, automa }) => (
            <tr key={seat}>
              <th scope="row">
                <SeatMark seat={seat} /> {players[seat]?.name}
              </th>
              <td>
                <strong>{score}</strong>
                {automa && position.bonus > 0 && (
                  <small class="muted">
                    {" "}
                    {t("vale.table.summary.bonus", { bonus: position.bonus })}
                  </small>
                )}
              </td>
              <td>
                <div class="vale-tokens">
                  {area.map((card) => (
                    <span key={card} title={nameOf(card)}>
                      <Card card={card} shape="token" />
                    </span>
                  ))}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {result.ending !== "abandoned" && (
        <p class="muted">
          {t(`vale.table.summary.${result.ending}`, {
            round: position.round,
            target: position.target,
          })}{" "}
          {tied && t("vale.table.summary.tie")}
        </p>
      )}
    </div>
  );
}

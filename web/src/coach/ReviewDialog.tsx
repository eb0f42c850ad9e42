import type { Luck, MissedChance, Mistake, Review } from "../generated/coach";
import type { Player } from "../shell/game";
import { Button, Choice, Dialog, SeatMark, say, t } from "../shell/kit";
import { Chart, percent } from "./Chart";
import type { Reviewing } from "./reviews";

interface Props extends Reviewing {
  seat: number;
  /** The seats that have decisions of their own to review. */
  seats: number[];
  players: Player[];
  /** Puts into words a move made as entry `number`. */
  describe: (move: string, number: number) => string;
  onSeat: (seat: number) => void;
  onPick: (number: number) => void;
  onShow: (mistake: Mistake) => void;
  onDrill: (chance: MissedChance) => void;
  onClose: () => void;
}

function Mistakes({ review, players, describe, onShow }: Props & { review: Review }) {
  return (
    <section>
      <h3>{t("coach.mistakes")}</h3>
      <p class="muted">
        {t("coach.mistakes.note", { count: review.decisions, seat: review.seat }, players)}
      </p>
      {review.mistakes.length === 0 && <p>{t("coach.mistakes.none")}</p>}
      <ol class="bare coach-mistakes">
        {review.mistakes.map((mistake, index) => {
          const { number, played, better, chance, loss, why } = mistake;
          const chances = { before: percent(chance), after: percent(chance - loss) };
          return (
            <li key={number}>
              <span class="coach-rank">{index + 1}</span>
              <div>
                <p class="muted">
                  {t("coach.mistake.number", { number })} · {t("coach.mistake.loss", chances)}
                </p>
                <p>{t("coach.mistake.played", { move: describe(played, number) })}</p>
                <p>
                  <b>{t("coach.mistake.better", { move: describe(better, number) })}</b>
                </p>
                <p class="muted">{say(why, players)}</p>
              </div>
              <Button size="small" icon="eye" onClick={() => onShow(mistake)}>
                {t("coach.mistake.show")}
              </Button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function MissedChances({ review, players, onDrill }: Props & { review: Review }) {
  return (
    <section>
      <h3>{t("coach.drill.missed")}</h3>
      <p class="muted">{t("coach.drill.missed.note")}</p>
      <ul class="bare coach-missed">
        {review.missed.map((chance) => (
          <li key={`${chance.kind} ${chance.upto}`}>
            <div>
              <p class="muted">{t("coach.mistake.number", { number: chance.upto + 1 })}</p>
              <p>
                <b>{say(chance.title, players)}</b>
              </p>
            </div>
            <Button size="small" icon="play" onClick={() => onDrill(chance)}>
              {t("coach.drill.missed.open")}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function LuckTable({ luck, players }: { luck: Luck[]; players: Player[] }) {
  return (
    <section>
      <h3>{t("coach.luck")}</h3>
      <p class="muted">{t("coach.luck.note")}</p>
      <table class="data stacks" style={{ "--figures": 4 }}>
        <thead>
          <tr>
            {["player", "expected", "produced", "luck", "blocked"].map((column) => (
              <th key={column} scope="col">
                {t(`coach.luck.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {luck.map(({ produced, expected, blocked }, seat) => {
            const gap = produced - Math.round(expected);
            return (
              <tr key={seat}>
                <th scope="row">
                  <SeatMark seat={seat} /> {players[seat]?.name}
                </th>
                <td>{Math.round(expected)}</td>
                <td>{produced}</td>
                <td>
                  <b>{gap < 0 ? `−${-gap}` : `+${gap}`}</b>
                </td>
                <td>{blocked}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

export function ReviewDialog(props: Props) {
  const { review, error, players, seats } = props;
  return (
    <Dialog class="wide coach-review" title={t("coach.review")} onClose={props.onClose}>
      {seats.length > 1 && (
        <Choice
          label={t("coach.review.whose")}
          value={props.seat}
          choices={seats.map((seat) => ({ value: seat, label: players[seat]?.name ?? "" }))}
          onChange={props.onSeat}
        />
      )}
      {error && (
        <section class="stack">
          <p class="coach-problem" role="alert">
            {say(error)}
          </p>
          <Button onClick={props.retry}>{t("shell.retry")}</Button>
        </section>
      )}
      {!review && !error && (
        <label class="coach-working">
          {t("coach.review.working")}
          <progress value={props.progress} />
        </label>
      )}
      {review && (
        <>
          <section>
            <h3>{t("coach.chart")}</h3>
            <p class="muted">{t("coach.chart.note")}</p>
            <Chart review={review} players={players} onPick={props.onPick} />
          </section>
          <Mistakes {...props} review={review} />
          {review.missed.length > 0 && <MissedChances {...props} review={review} />}
          {review.luck && <LuckTable luck={review.luck} players={players} />}
        </>
      )}
    </Dialog>
  );
}

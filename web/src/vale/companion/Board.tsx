/** What the person reads: the scores, what to do for the bot, and its side of the table. */

import type { CompanionCard, CompanionPosition } from "../../generated/companion";
import type { Message } from "../../shell/game";
import { Icon, SeatMark, say, t } from "../../shell/kit";
import { Stones } from "../parts/icons";
import { Face, labelOf } from "./Face";
import { RingKeys } from "./pads";

interface ScoresProps {
  position: CompanionPosition;
  /** The points that the bot has yet to add. */
  bonus: number;
  onEdit?: () => void;
}

export function Scores({ position, bonus, onEdit }: ScoresProps) {
  const { score, bot, round, last_round: last, first } = position;
  return (
    <div class="companion-scores">
      <button
        type="button"
        class="seat-0"
        aria-label={t("companion.score.edit", { points: score })}
        disabled={!onEdit}
        onClick={onEdit}
      >
        <SeatMark seat={0} /> {t("companion.side.0")} <b>{score}</b>
      </button>
      <p>
        <strong>{t("vale.table.round", { round, last })}</strong>
        <small>{t(`companion.first.${first}`)}</small>
      </p>
      <span class="seat-1">
        <SeatMark seat={1} /> {t("companion.side.1")} <b>{bot.score}</b>
        {bonus > 0 && <small>{t("vale.table.bonus", { bonus })}</small>}
      </span>
    </div>
  );
}

function Lines({ events }: { events: Message[] }) {
  return (
    <ol class="bare companion-lines">
      {events.map((event, place) => {
        const face = event.args as unknown as CompanionCard;
        return (
          <li key={place} data-event={event.key.split(".").at(-1)}>
            {face.card ? (
              <Face face={{ ...face, card: face.card === "unnamed" ? null : face.card }} />
            ) : (
              <Icon name="star" />
            )}
            {say(event)}
          </li>
        );
      })}
    </ol>
  );
}

function Row({ title, cards }: { title: string; cards: CompanionCard[] }) {
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        {cards.map((face, place) => (
          <span key={place} role="img" aria-label={labelOf(face)} title={labelOf(face)}>
            <Face face={face} />
          </span>
        ))}
        {cards.length === 0 && <span class="muted">{t("nothing")}</span>}
      </dd>
    </div>
  );
}

interface BoardProps {
  position: CompanionPosition;
  /** Whether the person moves the marker of the bot themselves. */
  walking: boolean;
  /** Whether the screen cannot be kept awake. */
  dims: boolean;
}

export function Board({ position, walking, dims }: BoardProps) {
  const { log, bot, ring, stage, steps } = position;
  const news = log.at(-1) ?? [];
  const earlier = log.slice(0, -1).flat();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: lets the keyboard scroll it
    <section key={steps} class="companion-board" aria-label={t("companion.news")} tabIndex={0}>
      {steps === 0 && <p class="note">{t("companion.setup.table")}</p>}
      {news.length > 0 && (
        <div class="companion-news">
          <Lines events={news} />
        </div>
      )}
      {walking && (
        <details open={position.round === 1}>
          <summary>{t(`companion.walk.${position.first}`)}</summary>
          <small>{t("companion.walk.note")}</small>
        </details>
      )}
      {ring.length > 0 && ["turn", "decision", "action"].includes(stage) && (
        <RingKeys position={position} />
      )}
      <h2>{t("companion.bot.table")}</h2>
      <dl class="companion-bot">
        <div>
          <dt>{t("companion.bot.stones")}</dt>
          <dd>
            {bot.worth > 0 && <Stones stones={bot.stones} />}
            <span class="muted">
              {bot.worth > 0 ? t("vale.table.worth", { worth: bot.worth }) : t("nothing")}
            </span>
          </dd>
        </div>
        {bot.marks.length > 0 && ring.length === 0 && (
          <Row title={t("companion.bot.marks")} cards={bot.marks} />
        )}
        <Row title={t("vale.table.hand")} cards={bot.hand} />
        <Row title={t("vale.table.area")} cards={bot.area} />
      </dl>
      {earlier.length > 0 && (
        <details>
          <summary>{t("companion.earlier")}</summary>
          <Lines events={earlier} />
        </details>
      )}
      {dims && (
        <small class="muted">{t(isSecureContext ? "companion.dims" : "companion.dims.http")}</small>
      )}
    </section>
  );
}

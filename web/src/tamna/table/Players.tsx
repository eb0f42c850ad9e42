/** Each player's panel, and the bank's. */

import type { TamnaPlayer } from "../../generated/tamna";
import { classes, Icon, SeatMark, t } from "../../shell/kit";
import type { EmblemName } from "../art/emblems";
import { cardName } from "../parts/Card";
import { CardList, Emblem } from "../parts/icons";
import { countsOf, type Position, RESOURCES, type Table } from "../position";
import { lastRoll } from "./recent";

interface FigureProps {
  emblem: EmblemName;
  value: number;
  label: string;
  /** A word under the figure, where there is room. */
  caption?: string;
  state?: "award" | "risk" | false;
}

function Figure({ emblem, value, label, caption, state }: FigureProps) {
  return (
    <span
      class={classes("tamna-figure", state && `is-${state}`)}
      role="img"
      aria-label={label}
      title={label}
    >
      <Emblem name={emblem} />
      <b>{value}</b>
      {state && <Icon name={state === "award" ? "trophy" : "alert"} />}
      {caption && <small>{caption}</small>}
    </span>
  );
}

function Figures({ player, limit }: { player: TamnaPlayer; limit: number }) {
  const { hand_size, card_count, route_length, generals, longest_route, greatest_force } = player;
  const figure = (emblem: EmblemName, count: number, key: string, state?: FigureProps["state"]) => (
    <Figure
      emblem={emblem}
      value={count}
      label={t(`tamna.ui.figure.${key}${state ? `_${state}` : ""}`, { count })}
      caption={t(`tamna.ui.caption.${key}`)}
      state={state}
    />
  );
  return (
    <div class="tamna-figures">
      {figure("hand", hand_size, "hand", hand_size > limit && "risk")}
      {figure("development", card_count, "cards")}
      {figure("roads", route_length, "route", longest_route && "award")}
      {figure("general", generals, "generals", greatest_force && "award")}
    </div>
  );
}

function OpenHand({ player: { hand, cards } }: { player: TamnaPlayer }) {
  return (
    <div class="tamna-open-hand">
      {hand && <CardList counts={hand} />}
      {cards?.map(({ card, count }) => (
        <span
          key={card}
          class={`tamna-chip tamna-${card}`}
          role="img"
          aria-label={t("tamna.ui.held", { name: cardName(card), count })}
          title={cardName(card)}
        >
          <Emblem name={card} />
          {count > 1 && <b>{count}</b>}
        </span>
      ))}
    </div>
  );
}

export function Players({ position, players, seat: viewer, log }: Table) {
  const roll = lastRoll(log);
  const { target } = position.options;
  return (
    <ol class="tamna-players bare" aria-label={t("tamna.ui.players")}>
      {position.players.map((player, seat) => {
        const { name, status } = players[seat] ?? {};
        const gain = roll.gainOf(seat);
        const points = t("tamna.ui.points", { ...player.points, target });
        const isCurrent = seat === position.current && position.phase !== "over";
        return (
          <li
            key={seat}
            class={classes("tamna-player", `tamna-seat-${seat}`, seat === viewer && "is-own")}
            aria-current={isCurrent}
            data-seat={seat}
          >
            <div class="tamna-player-name">
              <SeatMark seat={seat} />
              <b title={name}>{name}</b>
              {seat === viewer && <span class="badge is-you">{t("tamna.ui.you")}</span>}
              {status !== "present" && <span class="badge bad">{t(`tamna.ui.is.${status}`)}</span>}
            </div>
            <span class="tamna-points" role="img" aria-label={points} title={points}>
              <b key={player.points.total}>{player.points.total}</b>
              <small>/{target}</small>
            </span>
            <span class="tamna-race">
              {Array.from({ length: target }, (_, n) => (
                <i key={n} class={classes(n < player.points.total && "is-won")} />
              ))}
            </span>
            <Figures player={player} limit={position.options.discard_limit} />
            {gain.length > 0 && (
              <span key={roll.number} class="tamna-gain">
                +<CardList counts={countsOf(gain)} />
              </span>
            )}
            {seat !== viewer && player.hand && <OpenHand player={player} />}
          </li>
        );
      })}
    </ol>
  );
}

/** Names the figures of a panel that has no room for their captions. */
export function Legend() {
  const captions = { hand: "hand", development: "cards", roads: "route", general: "generals" };
  return (
    <p class="tamna-legend" aria-hidden="true">
      {Object.entries(captions).map(([emblem, key]) => (
        <span key={key} class="tamna-figure">
          <Emblem name={emblem as EmblemName} />
          {t(`tamna.ui.caption.${key}`)}
        </span>
      ))}
    </p>
  );
}

export function Bank({ position: { bank, deck } }: { position: Position }) {
  return (
    <section class="tamna-bank" aria-label={t("tamna.ui.bank")}>
      <h2>{t("tamna.ui.bank")}</h2>
      {RESOURCES.map((name) => (
        <Figure
          key={name}
          emblem={name}
          value={bank[name]}
          label={t("tamna.ui.held", { name: cardName(name), count: bank[name] })}
        />
      ))}
      <Figure emblem="development" value={deck} label={t("tamna.ui.deck", { count: deck })} />
    </section>
  );
}

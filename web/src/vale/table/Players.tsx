/** A player's score, stones, area and hand: large for the seat in front, small for the rest. */

import type { ValePlayer } from "../../generated/vale";
import { Button, classes, media, SeatMark, t } from "../../shell/kit";
import { factsOf } from "../facts";
import type { Shape } from "../parts/Card";
import { Sign, Stone, Stones } from "../parts/icons";
import { CardButton } from "./CardButton";
import { entryFor, targetsOn, useTable } from "./context";
import type { Frame } from "./pacing";

interface Props {
  seat: number;
  player: ValePlayer;
}

const times = (count: number) => Array.from({ length: Math.max(0, count) }, (_, place) => place);

/** Returns the points that a frame's entry gave a seat, less those that it took. */
function swing({ entry, played, visited }: Frame, seat: number): number {
  if (!played || visited !== null) return 0;
  return (entry?.events ?? [])
    .filter(({ args }) => args.seat === seat && typeof args.points === "number")
    .reduce(
      (sum, { key, args }) => sum + (key === "vale.log.lose" ? -1 : 1) * Number(args.points),
      0,
    );
}

function Heading({ seat, player, frame }: Props & { frame: Frame }) {
  const { position, players } = useTable();
  const status = players[seat]?.status ?? "present";
  const change = swing(frame, seat);
  const bonus = player.automa && position.phase !== "over" ? position.bonus : 0;
  return (
    <div class="vale-heading">
      <h3>
        <SeatMark seat={seat} />
        <span>{players[seat]?.name}</span>
      </h3>
      {position.first === seat && (
        <span class="badge gold" title={t("vale.table.first.note")}>
          {t("vale.table.first")}
        </span>
      )}
      {status !== "present" && <span class="badge bad">{t(`vale.table.status.${status}`)}</span>}
      {bonus > 0 && <span class="badge">{t("vale.table.bonus", { bonus })}</span>}
      <b
        class="vale-score"
        role="img"
        aria-label={t("vale.table.points", { points: player.score })}
      >
        {change !== 0 && (
          <small key={frame.entry?.number}>{change > 0 ? `+${change}` : `−${-change}`}</small>
        )}
        {player.score}
      </b>
    </div>
  );
}

function Purse({ player: { stones, values, worth, limit } }: { player: ValePlayer }) {
  const heaped = stones.length > 8;
  return (
    <p class="vale-purse">
      {heaped ? (
        <span role="img" aria-label={t("vale.table.stones", { stones })}>
          {[...new Set(stones)].map((colour) => (
            <span key={colour}>
              <Stone colour={colour} value={values[colour]} />×
              {stones.filter((stone) => stone === colour).length}{" "}
            </span>
          ))}
        </span>
      ) : (
        <Stones stones={stones} values={values} />
      )}
      {times((limit ?? 0) - stones.length).map((place) => (
        <i key={place} />
      ))}
      <small>{stones.length ? t("vale.table.worth", { worth }) : t("vale.table.no_stones")}</small>
    </p>
  );
}

function Area({ seat, player, shape }: Props & { shape: Shape }) {
  const { position, players } = useTable();
  return (
    <ul class="bare vale-area" data-row aria-label={t("vale.table.area.of", { seat }, players)}>
      {player.area.map((card, place) => {
        const unused = position.unused.includes(card);
        return (
          <li key={card}>
            <CardButton
              card={card}
              shape={shape}
              skipped={place > 0}
              notes={[unused && t("vale.table.unused")]}
            >
              {unused && (
                <span class="vale-unused">
                  <Sign name="active" />
                </span>
              )}
            </CardButton>
          </li>
        );
      })}
      {times((player.slots ?? 0) - player.area.length).map((place) => (
        <li key={place} class="vale-slot">
          <span class="sr-only">{t("vale.table.slot")}</span>
        </li>
      ))}
    </ul>
  );
}

function Hand({ seat, player, shape }: Props & { shape: Shape }) {
  const { position, players, mine, seat: viewer } = useTable();
  const hidden = player.hand_size - player.hand.length;
  return (
    <ul class="bare vale-hand" data-row aria-label={t("vale.table.hand.of", { seat }, players)}>
      {player.hand.map((card, place) => {
        const summon = entryFor(position.moves.summon, card);
        const ready = mine && (summon?.payments.length ?? 0) > 0;
        const discounted = summon !== undefined && summon.price !== factsOf(card).cost;
        return (
          <li key={card}>
            <CardButton
              card={card}
              shape={shape}
              price={summon?.price}
              ready={ready}
              skipped={place > 0 && !ready}
              notes={[
                discounted && t("vale.table.price", { price: summon.price }),
                ready && t("vale.table.ready"),
              ]}
            />
          </li>
        );
      })}
      {hidden > 0 && (
        <li class="vale-hidden">
          <span
            class="vale-back"
            role="img"
            aria-label={t("vale.table.hand.hidden", { count: hidden })}
          >
            {hidden}
          </span>
        </li>
      )}
      {player.hand_size === 0 && seat === viewer && (
        <li class="vale-aside">{t("vale.table.hand.empty")}</li>
      )}
    </ul>
  );
}

/** A lone rival's cards show their names while they fit in this many rows of four. */
const TILE_ROWS = 4;
const roomy = media("(min-width: 1400px) and (min-height: 800px)");

function tileRows({ slots, area, hand, hand_size: size }: ValePlayer): number {
  const rows = (count: number) => Math.max(1, Math.ceil(count / 4));
  return rows(slots ?? area.length) + rows(Math.min(size, hand.length + 1));
}

interface SeatProps {
  seat: number;
  frame: Frame;
  /** Given for a seat that can be brought to the front. */
  onFront?: () => void;
  front?: boolean;
}

export function Seat({ seat, frame, front, onFront }: SeatProps) {
  const table = useTable();
  const { position, players, narrow } = table;
  const player = position.players[seat] as ValePlayer;
  const moving = position.to_move === seat;
  const alone = !front && position.players.length === 2;
  const tiled = alone && roomy.value && tileRows(player) <= TILE_ROWS;
  const small = tiled ? "tile" : "token";
  const pointedAt = player.hand.some((card) => targetsOn(table, card).length > 0);
  return (
    <section
      class={classes(
        "vale-seat",
        `seat-${seat}`,
        front ? "vale-front" : "vale-rival",
        tiled && "vale-tiled",
        pointedAt && "vale-pointed",
        moving && "vale-moving",
      )}
      aria-label={players[seat]?.name}
      aria-current={moving}
    >
      <Heading seat={seat} player={player} frame={frame} />
      <Purse player={player} />
      {onFront && (
        <Button
          kind="quiet"
          size="small"
          icon="eye"
          label={t("vale.table.front", { seat }, players)}
          onClick={onFront}
        />
      )}
      <div class="vale-row">
        <span class="vale-label vale-area-label" aria-hidden="true">
          {t("vale.table.area")} {player.area.length}
          {player.slots !== null && `/${player.slots}`}
        </span>
        <Area seat={seat} player={player} shape={front && !narrow ? "lying" : small} />
      </div>
      <div class="vale-row">
        <span class="vale-label vale-hand-label" aria-hidden="true">
          {t("vale.table.hand")} {player.hand_size}
        </span>
        <Hand
          seat={seat}
          player={player}
          shape={!front ? (pointedAt ? "tile" : small) : narrow ? "lying" : "upright"}
        />
      </div>
      {tiled && player.automa && tileRows(player) < TILE_ROWS && (
        <p class="vale-note">{t("vale.table.automa.note")}</p>
      )}
    </section>
  );
}

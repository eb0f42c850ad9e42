/** "Read the bots": what Mid and Hard would do next, worked out from public facts alone. */

import type { TamnaReading } from "../../generated/tamna";
import tells from "../../generated/tamna-tells.json";
import { Icon, SEAT_SHAPES, SeatMark, settings, stored, t } from "../../shell/kit";
import { tileName } from "../moves";
import { Sentence } from "../parts/Sentence";
import type { Table } from "../position";
import { moveTo, tileAt } from "./board/geometry";
import { happenings } from "./recent";

const isOpen = stored("tamna.readings", false);

/** The readings that hold: those of Mid, of Hard, and of the Mid that stands in for a person. */
function readingsOf({ position, players }: Table): TamnaReading[] {
  return position.readings.filter(({ seat }) =>
    ["mid", "hard"].includes(players[seat]?.bot ?? "mid"),
  );
}

/** Whether a playbook made a seat's last offer. Played on from a record, it may be a person's. */
function offeredByPlaybook({ log }: Table, seat: number): boolean {
  const offer = log.findLast(
    (entry) => entry.seat === seat && /^(offer|counter)/.test(happenings(entry)[0]?.what ?? ""),
  );
  return offer?.why?.key.startsWith("tamna.why.offer") ?? false;
}

function anyOf(builds: string[]): string {
  const list = new Intl.ListFormat(settings.language.value, { type: "disjunction" });
  return list.format(builds.map((build) => t(`tamna.build.${build}`)));
}

function Reading({ table, reading }: { table: Table; reading: TamnaReading }) {
  const { position, players, seat: viewer } = table;
  const { seat, blocks, robs } = reading;
  const request = offeredByPlaybook(table, seat) ? reading.request : null;
  const when = position.phase === "dokkaebi" && position.current === seat ? "now" : "seven";
  const line = (key: string, args = {}) => (
    <Sentence event={{ key: `tamna.ui.reading.${key}`, args }} players={players} />
  );
  const robbery = robs === null ? "block" : robs === viewer ? "rob_you" : "rob";
  return (
    <li>
      <SeatMark seat={seat} />
      <p>
        <bdi class={`tamna-name seat-${seat}`}>{players[seat]?.name}</bdi>{" "}
        {blocks !== null &&
          line(robbery, { when, place: tileName(position, blocks), victim: robs })}
        {blocks === null && !request && line("nothing")}
        {request && (
          <span class="muted">
            {line("request", request)}{" "}
            {line("goals", {
              goal: anyOf(request.goals),
              percent: tells[`request_${request.wants}`],
            })}
          </span>
        )}
      </p>
    </li>
  );
}

export function Readings(table: Table) {
  const readings = readingsOf(table);
  if (readings.length === 0 || table.position.phase === "over") return null;
  const hardHasCard = table.position.players.some(
    ({ card_count }, seat) => card_count > 0 && table.players[seat]?.bot === "hard",
  );
  const cards = hardHasCard ? table.position.monopoly_risk : [];
  return (
    <details
      class="tamna-readings"
      open={isOpen.value}
      onToggle={(event) => {
        isOpen.value = event.currentTarget.open;
      }}
    >
      <summary>
        <Icon name="eye" />
        {t("tamna.ui.reading.title")}
        <Icon name={isOpen.value ? "up" : "down"} />
      </summary>
      <ul class="bare">
        {cards.length > 0 && (
          <li class="note gold">
            <Icon name="alert" />
            <p>{t("tamna.ui.reading.monopoly", { cards })}</p>
          </li>
        )}
        {readings.map((reading) => (
          <Reading key={reading.seat} table={table} reading={reading} />
        ))}
        {table.position.options.dokkaebi && (
          <li class="muted">
            <small>{t("tamna.ui.reading.caveat")}</small>
          </li>
        )}
      </ul>
    </details>
  );
}

const HORNS = "M-15-8Q-27-17-20-32-17-20-6-15M15-8Q27-17 20-32 17-20 6-15";

/** While the panel is open, flags each tile that a bot would block with that bot's mark. */
export function Threats(table: Table) {
  if (!isOpen.value || table.position.phase === "over") return null;
  const readings = readingsOf(table);
  return (
    <g class="tamna-threats">
      {readings.map(({ seat, blocks }) => {
        if (blocks === null) return null;
        const peers = readings.filter((each) => each.blocks === blocks).map((each) => each.seat);
        const { x, y } = tileAt(blocks);
        const at = { x: x + (peers.indexOf(seat) - (peers.length - 1) / 2) * 44, y: y - 36 };
        return (
          <g key={seat} class={`tamna-seat-${seat}`} transform={moveTo(at)} data-threat={blocks}>
            <path d={`${HORNS}M-17 0a17 17 0 1 0 0-.1Z`} stroke="#fff" stroke-width="9" />
            <path d={HORNS} fill="#fff0c2" />
            <circle class="tamna-piece" r="17" />
            <path class="tamna-piece-mark" d={SEAT_SHAPES[seat]} stroke="none" />
          </g>
        );
      })}
    </g>
  );
}

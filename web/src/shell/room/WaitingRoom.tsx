import type { Room } from "../../generated/protocol";
import { Nickname, nicknameSaved } from "../account/Nickname";
import { HelpButtons } from "../frame/Help";
import { Page, Pending } from "../frame/Page";
import type { GameModule } from "../game";
import { api, Button, classes, complain, navigate, t, useAction, useLoaded } from "../kit";
import { DefaultLevel } from "../lobby/DefaultLevel";
import { loadLobby } from "../lobby/lobby";
import { Chat } from "../table/Chat";
import type { Connection } from "./connection";
import { Invitation } from "./Invitation";
import { RoomRules } from "./RoomRules";
import { type SeatEditor, Seats } from "./Seats";
import { SetupCard } from "./SetupCard";
import { guidance, useArrivals, WaitBanner } from "./Waiting";

interface Props {
  connection: Connection;
  room: Room;
  game: GameModule<unknown>;
}

export function WaitingRoom({ connection, room, game }: Props) {
  const lobby = useLoaded(loadLobby);
  const { busy, run } = useAction();
  const title = t(`shell.game.${room.game}`);
  const tabTitle = useArrivals(room, title);
  const info = lobby.value?.games.find(({ name }) => name === room.game);
  if (!info) return <Pending error={lobby.error} retry={lobby.reload} />;

  const held = room.seats.some(({ held_for }) => held_for);
  const { address } = connection;
  const post = (action: string) => nicknameSaved().then(() => api("POST", `${address}/${action}`));
  const change = (fields: object) => api("PATCH", address, fields).catch(complain);
  const editor: SeatEditor = {
    set: (seat, choice) => api("PUT", `${address}/seats/${seat}`, choice).catch(complain),
    add: () => api("POST", `${address}/seats`, { kind: "bot" }).catch(complain),
    remove: (seat) => api("DELETE", `${address}/seats/${seat}`).catch(complain),
  };

  return (
    <Page title={tabTitle} ownHelp>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          <p class="muted">{guidance(room)}</p>
        </div>
        <HelpButtons pages={game.help} />
        <div class="row page-actions">
          {room.seat !== null && (
            <Button
              size="large"
              disabled={busy}
              onClick={() => run(() => post("leave").then(() => navigate("/")))}
            >
              {t("shell.room.leave")}
            </Button>
          )}
          {room.can_join && (
            <Button
              kind="primary"
              size="large"
              icon="chair"
              disabled={busy}
              onClick={() => run(() => post("join"))}
            >
              {t("shell.room.join")}
            </Button>
          )}
          {room.can_start && (
            <Button
              kind="primary"
              size="large"
              icon="play"
              disabled={busy}
              onClick={() => run(() => post("start"))}
            >
              {t("shell.start")}
            </Button>
          )}
        </div>
      </div>
      <WaitBanner room={room} since={connection.roomReceived} />
      <div class="columns">
        <div class="stack">
          <section class="card stack">
            <h2>
              {t("shell.seats")}{" "}
              {room.spectators > 0 && (
                <span class="badge">{t("shell.spectators", { count: room.spectators })}</span>
              )}
            </h2>
            <Nickname />
            <Seats
              info={info}
              seats={room.seats}
              own={room.seat}
              editor={room.is_host && !room.fixed_seats ? editor : null}
            />
            {room.is_host && <DefaultLevel game={room.game} />}
          </section>
          <section class="card stack">
            <h2>{t("shell.chat")}</h2>
            <Chat connection={connection} />
          </section>
          {room.setup && (
            <SetupCard
              name={room.game}
              game={game}
              setup={room.setup}
              onShuffle={room.is_host ? (setup) => change({ setup }) : null}
            />
          )}
        </div>
        <div class="stack">
          <section
            class={classes(
              "card stack",
              room.is_host && room.kind !== "quick" && !held && "leading",
            )}
          >
            <h2>{t("shell.invite")}</h2>
            <Invitation room={room} />
          </section>
          <section class="card stack">
            <h2>{t("shell.options")}</h2>
            <game.OptionsForm
              options={room.options}
              seats={room.seats.length}
              disabled={!room.is_host}
              onChange={(options) => change({ options })}
            />
            <hr />
            <RoomRules
              rules={room}
              fixedSeats={room.fixed_seats}
              disabled={!room.is_host}
              onChange={change}
            />
          </section>
        </div>
      </div>
    </Page>
  );
}

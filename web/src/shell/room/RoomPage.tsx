import { useEffect, useMemo } from "preact/hooks";
import type { Room } from "../../generated/protocol";
import { Pending } from "../frame/Page";
import { loadGame } from "../games";
import { announce, ONLINE, playSound, say, t, toast, useLoaded } from "../kit";
import { personName, roomPlayers } from "../players";
import { chatIsVisible } from "../table/Chat";
import { LiveTable } from "../table/LiveTable";
import { Connection } from "./connection";
import { WaitingRoom } from "./WaitingRoom";

const SPOKEN_ENTRIES = 8;

function connect(id: string): Connection {
  const players = () => roomPlayers(connection.room.peek()?.seats ?? []);
  const connection: Connection = new Connection(id, {
    refused: (reason) => toast(say(reason, players())),
    moved(entries) {
      const events = entries.slice(-SPOKEN_ENTRIES).flatMap((entry) => entry.events);
      if (events.length > 0) announce(events.map((event) => say(event, players())).join(" "));
    },
    heard({ name, seat, text }) {
      const own = seat !== null && seat === connection.room.peek()?.seat;
      if (own) return;
      playSound("chat");
      (chatIsVisible() ? announce : toast)(`${personName(name)}: ${text}`);
    },
  });
  return connection;
}

function Inside({ connection, room }: { connection: Connection; room: Room }) {
  const { value: game, error } = useLoaded(() => loadGame(room.game), room.game);
  const table = connection.table.value;
  if (!game) return <Pending error={error} retry={() => location.reload()} />;
  if (room.status === "open")
    return <WaitingRoom connection={connection} room={room} game={game} />;
  return table ? (
    <LiveTable connection={connection} room={room} table={table} game={game} />
  ) : (
    <Pending />
  );
}

/** A room's page: the waiting room, then the table. */
export function RoomPage({ id }: { id: string }) {
  const connection = useMemo(() => connect(id), [id]);
  useEffect(() => () => connection.close(), [connection]);
  const room = connection.room.value;
  const state = connection.state.value;
  const trouble = connection.trouble.value;
  if (state === "closed")
    return <Pending error={trouble ?? { key: "shell.error.no_page", args: {} }} />;
  return (
    <>
      {room ? <Inside connection={connection} room={room} /> : <Pending />}
      <div role="status">
        {state === "reconnecting" && (
          <p class="reconnecting note gold">
            {t(ONLINE ? "shell.reconnecting" : "site.restarting")} {trouble && say(trouble)}
          </p>
        )}
      </div>
    </>
  );
}

import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Room } from "../../generated/protocol";
import { TableFrame } from "../frame/TableFrame";
import type { GameModule, Player, Prefer, Result } from "../game";
import { announce, Button, Confirm, playSound, reducedMotion, t, toast } from "../kit";
import { roomPlayers } from "../players";
import type { Connection, TableState } from "../room/connection";
import { EndScreen, hasWon, headline } from "./EndScreen";
import { HashButton } from "./FairDice";
import { HintList, useHints } from "./Hints";
import { Log } from "./Log";
import { Sidebar } from "./Sidebar";
import { Status } from "./Status";
import { TableSettings } from "./TableSettings";

/** How long the last move is left in sight before the end screen covers it. */
const LAST_LOOK_MS = 1200;

interface Props {
  connection: Connection;
  room: Room;
  table: TableState;
  game: GameModule<unknown>;
}

/** Whether the end screen is open. It opens by itself, with a flourish for a game seen ending. */
function useEnding(room: Room, result: Result | null, players: Player[]) {
  const [open, setOpen] = useState(result !== null);
  const overOnArrival = useRef(open);
  useEffect(() => {
    if (!result || overOnArrival.current) return;
    playSound(hasWon(result, room.seat, players) ? "win" : "end");
    announce(headline(result, room.seat, players));
    const wait = room.pace === "instant" || reducedMotion() ? 0 : LAST_LOOK_MS;
    const timer = setTimeout(() => setOpen(true), wait);
    return () => clearTimeout(timer);
  }, [result !== null]);
  useEffect(() => {
    if (room.rematch && !open) toast(t("shell.rematch.asked"));
  }, [room.rematch]);
  return [open, setOpen] as const;
}

export function LiveTable({ connection, room, table, game }: Props) {
  const { position, log, result, version } = table;
  // The same array from frame to frame, so that the log redraws only its new lines.
  const named = roomPlayers(room.seats);
  const players = useMemo(() => named, [JSON.stringify(named)]);
  const [ending, setEnding] = useEnding(room, result, players);
  const [resigning, setResigning] = useState(false);
  const chatting = useSignal(false);
  const lastRead = useSignal(0);
  const hints = useHints(connection.address, version);

  const people = players.filter(({ bot }) => bot === null).length;
  const resigned = room.seat !== null && players[room.seat]?.status === "resigned";
  const playing = room.seat !== null && !resigned && !result;
  const myMove = playing && table.to_move.includes(room.seat ?? -1);
  const busy = resigned || connection.moving.value || connection.state.value !== "live";
  const practice = room.kind === "practice";
  const name = t(`shell.game.${room.game}`);
  const title = practice ? `${name} · ${t("shell.kind.practice")}` : name;
  const play = (move: string) => connection.play(move, version);
  const prefer: Prefer = (change) => connection.request({ type: "prefer", ...change });

  useEffect(() => {
    if (!myMove) return;
    playSound("turn");
    announce(t("shell.your_move"));
  }, [myMove]);

  const actions = (
    <>
      {playing && people === 1 && (
        <Button
          kind="quiet"
          size="small"
          icon="hint"
          title={t("shell.hint")}
          aria-busy={hints.busy}
          disabled={!myMove}
          onClick={hints.ask}
        >
          <span class="bar-label">{t(hints.busy ? "shell.hint.thinking" : "shell.hint")}</span>
        </Button>
      )}
      {result && (
        <Button
          kind="primary"
          size="small"
          icon="trophy"
          title={t("shell.result")}
          onClick={() => setEnding(true)}
        >
          <span class="bar-label">{t("shell.result")}</span>
        </Button>
      )}
    </>
  );

  function askToResign(closeSettings: () => void) {
    closeSettings();
    setResigning(true);
  }

  return (
    <>
      <TableFrame
        title={title}
        tabTitle={myMove ? `● ${t("shell.your_move")} · ${title}` : title}
        help={game.help}
        status={
          <>
            <HashButton room={room} />
            <Status room={room} table={table} players={players} />
          </>
        }
        actions={actions}
        settings={(close) => (
          <TableSettings
            connection={connection}
            room={room}
            game={game}
            prefer={prefer}
            onResign={playing ? () => askToResign(close) : null}
          />
        )}
      >
        <game.Table
          position={position}
          seat={room.seat}
          players={players}
          log={log}
          result={result}
          pace={room.pace}
          practice={practice}
          hints={hints.hints}
          hintList={
            hints.open && (
              <HintList
                hints={hints.hints}
                players={players}
                describe={(move) => game.describe(move, position, players)}
                play={play}
                onClose={hints.close}
              />
            )
          }
          busy={busy}
          play={play}
          undo={table.can_undo ? () => void connection.play(null, version) : null}
          prefer={prefer}
          sidebar={
            <Sidebar
              connection={connection}
              company={people > 1 || room.spectators > 0}
              chatting={chatting}
              lastRead={lastRead}
            >
              <Log entries={log} players={players} reasonsOpen={practice} />
            </Sidebar>
          }
        />
      </TableFrame>
      {resigning && playing && (
        <Confirm
          title={t("shell.resign")}
          onClose={() => setResigning(false)}
          onConfirm={() => connection.request({ type: "move", version, move: "resign" })}
        >
          {t(people > 1 ? "shell.resign.with_others" : "shell.resign.alone")}
        </Confirm>
      )}
      {ending && result && (
        <EndScreen room={room} result={result} players={players} onClose={() => setEnding(false)}>
          <game.Summary position={position} players={players} result={result} />
        </EndScreen>
      )}
    </>
  );
}

import { useState } from "preact/hooks";
import type { Message, Room } from "../../generated/protocol";
import {
  api,
  Button,
  complain,
  hasWords,
  navigate,
  Refusal,
  say,
  t,
  toast,
  urlOf,
  useAction,
} from "../kit";

const MISSED = ["started", "room_full", "removed"];

/** The end screen's way to the next game: making it, joining it, or else watching it. */
export function Rematch({ room, primary }: { room: Room; primary: boolean }) {
  const [missed, setMissed] = useState<Message | null>(null);
  const { busy, run } = useAction((error) =>
    error instanceof Refusal && MISSED.includes(error.code)
      ? setMissed(error.reason)
      : complain(error),
  );

  async function join(same_setup: boolean) {
    const { id } = await api<Room>("POST", `/api/rooms/${room.id}/rematch`, { same_setup });
    navigate(`/r/${id}`);
    if (room.rematch && room.rematch !== id) toast(t("shell.rematch.fresh"));
  }

  const sameSetup = `shell.layout.again.${room.game}`;
  if (room.seat !== null && !missed)
    return (
      <>
        <Button
          kind={primary ? "primary" : undefined}
          icon="again"
          disabled={busy}
          onClick={() => run(() => join(false))}
        >
          {t(room.rematch ? "shell.rematch.join" : "shell.rematch")}
        </Button>
        {!room.rematch && hasWords(sameSetup) && (
          <Button disabled={busy} onClick={() => run(() => join(true))}>
            {t(sameSetup)}
          </Button>
        )}
      </>
    );
  return (
    <>
      {missed && (
        <p class="note gold rematch-missed" role="alert">
          {say(missed)}
        </p>
      )}
      {room.rematch && (
        <a class="button primary" href={urlOf(`/r/${room.rematch}`)}>
          {t("shell.rematch.watch")}
        </a>
      )}
    </>
  );
}

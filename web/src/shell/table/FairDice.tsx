import { useState } from "preact/hooks";
import type { Room } from "../../generated/protocol";
import { Button, Dialog, t } from "../kit";

function Proof({ room }: { room: Room }) {
  return (
    <div class="stack proof">
      <p>{t(room.recorded ? "shell.fair.about" : "shell.fair.unrecorded")}</p>
      <dl>
        <dt>{t("shell.fair.hash")}</dt>
        <dd>
          <code>{room.secret_hash}</code>
        </dd>
        <dt>{t("shell.fair.secret")}</dt>
        <dd>{room.secret ? <code>{room.secret}</code> : t("shell.fair.later")}</dd>
      </dl>
    </div>
  );
}

export function FairDice({ room }: { room: Room }) {
  if (!room.secret_hash) return null;
  return (
    <details>
      <summary>{t("shell.fair")}</summary>
      <Proof room={room} />
    </details>
  );
}

/** Shows the first digits of the secret's hash in the top bar. */
export function HashButton({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  if (!room.secret_hash) return null;
  return (
    <>
      <span class="bar-wide">
        <Button
          kind="quiet"
          size="small"
          icon="lock"
          class="muted-button"
          title={t("shell.fair")}
          onClick={() => setOpen(true)}
        >
          <span class="sr-only">{t("shell.fair")}</span>
          <code>{room.secret_hash.slice(0, 8)}</code>
        </Button>
      </span>
      {open && (
        <Dialog title={t("shell.fair")} onClose={() => setOpen(false)}>
          <Proof room={room} />
        </Dialog>
      )}
    </>
  );
}

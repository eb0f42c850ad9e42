import { useEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../../generated/protocol";
import { announce, Button, t } from "../kit";
import { fileUrl } from "../kit/transport";

const COPIED_MS = 2500;

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no clipboard interface.
    return document.execCommand("copy");
  }
}

export function Invitation({ room }: { room: Room }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    announce(t("shell.invite.copied"));
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div class="invitation">
      <img
        src={fileUrl(`/api/rooms/${room.id}/qr.svg`)}
        alt={t("shell.invite.qr")}
        width={124}
        height={124}
        loading="lazy"
      />
      <div class="stack">
        <input
          ref={field}
          class="input"
          readOnly
          aria-label={t("shell.invite.link")}
          value={room.link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          icon={copied ? "check" : "copy"}
          onClick={async () => setCopied(field.current !== null && (await copy(field.current)))}
        >
          {t(copied ? "shell.invite.copied" : "shell.invite.copy")}
        </Button>
      </div>
      {room.local_only && (
        <p class="note gold">
          {t("shell.invite.local")} <code>emptychair serve --lan</code>
        </p>
      )}
    </div>
  );
}

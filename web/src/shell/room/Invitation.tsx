import type { Room } from "../../generated/protocol";
import { CopyLink, t } from "../kit";
import { fileUrl } from "../kit/transport";

export function Invitation({ room }: { room: Room }) {
  return (
    <div class="invitation">
      <img
        src={fileUrl(`/api/rooms/${room.id}/qr.svg`)}
        alt={t("shell.invite.qr")}
        width={124}
        height={124}
        loading="lazy"
      />
      <CopyLink link={room.link} label={t("shell.invite.link")} />
      {room.local_only && (
        <p class="note gold">
          {t("shell.invite.local")} <code>emptychair serve --lan</code>
        </p>
      )}
    </div>
  );
}

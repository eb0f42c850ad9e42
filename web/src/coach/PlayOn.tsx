import type { Player } from "../shell/game";
import { Button, Dialog, SeatMark, t, useAction } from "../shell/kit";
import { enter } from "../shell/room/rooms";
import { addressOf, type Source } from "./source";

interface Props {
  source: Source;
  upto: number;
  seats: number[];
  usual: number;
  players: Player[];
  onClose: () => void;
}

export function PlayOn({ source, upto, seats, usual, players, onClose }: Props) {
  const { busy, run } = useAction();
  const start = (seat: number) =>
    run(() => enter(addressOf("play-on", source, { upto, seat }), source.file));
  return (
    <Dialog title={t("coach.play_on")} onClose={onClose}>
      <div class="stack">
        <p>{t("coach.play_on.note")}</p>
        {seats.map((seat) => (
          <Button
            key={seat}
            disabled={busy}
            data-autofocus={seat === usual || undefined}
            onClick={() => start(seat)}
          >
            <SeatMark seat={seat} />
            {t("coach.play_on.as", { seat }, players)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

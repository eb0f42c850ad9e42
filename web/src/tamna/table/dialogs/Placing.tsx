import { Button, SeatMark, t } from "../../../shell/kit";
import { describe, type Spot, tileName, victimOf } from "../../moves";
import { DokkaebiPicture, PiecePicture } from "../../parts/icons";
import { type DialogProps, Send, Sheet } from "./Sheet";

/** Confirms a spot that was touched, or asks whom the Dokkaebi robs there. */
export function Placing({ table, own, close, spot }: DialogProps & { spot: Spot }) {
  const { position, players, play } = table;
  const [move = spot.id] = spot.moves;
  if (spot.moves.length === 1) {
    return (
      <Sheet title={t("tamna.ui.confirm.title")} onClose={close}>
        <p class="tamna-pictured">
          {spot.kind === "dokkaebi" ? (
            <DokkaebiPicture />
          ) : (
            <PiecePicture piece={spot.kind} seat={own.seat} />
          )}
          {describe(move, position, players)}
        </p>
        <Send table={table} move={move}>
          {t("tamna.ui.confirm.send")}
        </Send>
      </Sheet>
    );
  }
  const place = tileName(position, +spot.where);
  return (
    <Sheet title={t("tamna.ui.victim.title", { place })} onClose={close}>
      {spot.moves.map((each) => {
        const victim = victimOf(each) ?? 0;
        const { hand_size: cards, points } = position.players[victim] ?? {};
        return (
          <Button key={each} class="tamna-victim" data-victim={victim} onClick={() => play(each)}>
            <SeatMark seat={victim} />
            <b>{players[victim]?.name}</b>
            <small>{t("tamna.ui.victim.holds", { cards, points: points?.total })}</small>
          </Button>
        );
      })}
    </Sheet>
  );
}

import { t } from "../../../shell/kit";
import { cornerName, edgeName, naruName, tileName } from "../../moves";
import type { Table } from "../../position";

/** The board in words, for screen readers. */
export function BoardText({ position, players }: Table) {
  const { tiles, naru, dokkaebi, buildings, roads } = position;
  const line = (key: string, args: Record<string, unknown>) => (
    <li>{t(`tamna.ui.survey.${key}`, args, players)}</li>
  );
  return (
    <ul class="sr-only" aria-label={t("tamna.ui.survey")}>
      {line("tiles", { tiles: tiles.map((_, tile) => tileName(position, tile)) })}
      {line("naru", { naru: naru.map(naruName) })}
      {dokkaebi !== null && line("dokkaebi", { place: tileName(position, dokkaebi) })}
      {buildings.map((each) =>
        line("building", { ...each, place: cornerName(position, each.corner) }),
      )}
      {roads.map(({ seat, edge }) => line("road", { seat, place: edgeName(position, edge) }))}
    </ul>
  );
}

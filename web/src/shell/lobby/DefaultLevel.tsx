import { manifestOf } from "../games";
import { Icon, t } from "../kit";
import { me } from "../kit/http";
import { botName } from "../players";

/** The player's progress towards a higher default level, in a game that has a ladder. */
export function DefaultLevel({ game }: { game: string }) {
  if (!manifestOf(game)?.ladder || !me.value) return null;
  const { account, counted_wins: wins, wins_needed: needed, default_level } = me.value;
  const stage = account === null ? "guest" : wins < needed ? "climbing" : "top";
  return (
    <p class="default-level">
      <span class="default-level-stars">
        {Array.from({ length: needed }, (_, win) => (
          <span key={win} data-won={win < wins}>
            <Icon name="star" />
          </span>
        ))}
      </span>
      <span>
        <b>{t("shell.default", { level: botName(default_level) })}</b>{" "}
        {t(`shell.default.${stage}`, { wins, needed })}
      </span>
    </p>
  );
}

import type { ComponentChildren } from "preact";
import type { Listing } from "../../generated/protocol";
import { GameEmblem } from "../art/GameArt";
import { settings, t } from "../kit";
import { counted } from "../kit/words";
import { botName, personName } from "../players";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;
const WEEK_SECONDS = 7 * 86_400;

function ago(time: number): string {
  const language = settings.language.value;
  const seconds = Date.now() / 1000 - time;
  if (seconds > WEEK_SECONDS)
    return new Date(time * 1000).toLocaleDateString(language, { dateStyle: "medium" });
  const unit = UNITS.find(([, length]) => seconds >= length);
  if (!unit) return t("shell.just_now");
  return new Intl.RelativeTimeFormat(language).format(-Math.floor(seconds / unit[1]), unit[0]);
}

interface Props {
  listing: Listing;
  badges?: ComponentChildren;
  /** The row's buttons. */
  children: ComponentChildren;
}

/** One game in a list. */
export function ListingRow({ listing, badges, children }: Props) {
  const { game, kind, people, bots, updated } = listing;
  return (
    <li class="listing">
      <GameEmblem game={game} />
      <div>
        <div class="row">
          <b>{t(`shell.game.${game}`)}</b>
          {kind !== "standard" && <span class="badge">{t(`shell.kind.${kind}`)}</span>}
          {badges}
        </div>
        <small class="muted">
          <bdi>
            {[...people.map(personName), ...counted(bots.map((bot) => botName(bot)))].join(", ")}
          </bdi>{" "}
          · {ago(updated)}
        </small>
      </div>
      <div class="listing-actions">{children}</div>
    </li>
  );
}

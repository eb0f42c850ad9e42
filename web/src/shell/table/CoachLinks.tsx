import { Icon, t, urlOf } from "../kit";

/** Links to a finished game's review and replay. Only someone who played has a review of their own. */
export function CoachLinks({ room, seat }: { room: string; seat: number | null }) {
  return (
    <>
      {seat !== null && (
        <a class="button" href={urlOf(`/replay/${room}?review=${seat}`)}>
          <Icon name="chart" />
          {t("shell.review")}
        </a>
      )}
      <a class="button" href={urlOf(`/replay/${room}`)}>
        <Icon name="play" />
        {t("shell.replay")}
      </a>
    </>
  );
}

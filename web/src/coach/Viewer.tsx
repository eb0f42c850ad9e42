import { useMemo, useState } from "preact/hooks";
import type { Frame, Mistake } from "../generated/coach";
import { TableFrame } from "../shell/frame/TableFrame";
import { Button, say, settings, t } from "../shell/kit";
import { seatPlayers } from "../shell/players";
import { Log } from "../shell/table/Log";
import { percent } from "./Chart";
import { Controls } from "./Controls";
import { MissedDrill, useMissedDrill } from "./drills/MissedDrill";
import { PlayOn } from "./PlayOn";
import { usePlayback } from "./playback";
import { ReviewDialog } from "./ReviewDialog";
import { useReview } from "./reviews";
import type { Opened } from "./source";

const unplayable = async () => false;

/** The end screen links here with `?review=SEAT`, to go straight to that seat's review. */
function askedSeat(seats: number[]): number | null {
  const asked = new URLSearchParams(location.search).get("review");
  return seats.find((seat) => String(seat) === asked) ?? null;
}

export function Viewer({ source, replay, positions, module }: Opened) {
  const { frames } = replay;
  const players = seatPlayers(replay.seats);
  const seats = replay.seats.flatMap(({ playable }, seat) => (playable ? [seat] : []));
  const [reviewed, setReviewed] = useState(askedSeat(seats));
  const missed = useMissedDrill();
  const playback = usePlayback(frames.length - 1, missed.asked === null);
  const { at, last, go } = playback;
  const [dialog, setDialog] = useState<"review" | "play on" | null>(
    reviewed === null || at > 0 ? null : "review",
  );
  const reviewing = useReview(source, reviewed);

  const frame = frames[at] as Frame;
  const opening = frame.number - at;
  const result = at === last ? replay.result : null;
  const usual = reviewed ?? seats.find((seat) => replay.seats[seat]?.bot === null) ?? 0;
  const log = useMemo(() => frames.slice(1, at + 1), [at]);
  const mistake = reviewing.review?.mistakes.find(({ number }) => number === frame.number + 1);
  const working = reviewed !== null && !reviewing.review && !reviewing.error;

  const describe = (move: string, number: number) =>
    module.describe(move, positions[number - 1 - opening], players);
  const close = () => setDialog(null);
  function show(number: number) {
    go(number - opening);
    close();
  }
  function review() {
    setReviewed(usual);
    setDialog("review");
  }

  const actions = (
    <>
      <Button size="small" icon="chart" label={t("coach.review")} onClick={review}>
        <span class="bar-label">
          {t("coach.review")}
          {working && ` ${percent(reviewing.progress)}%`}
        </span>
      </Button>
      <Button
        size="small"
        icon="chair"
        label={t("coach.play_on")}
        disabled={result !== null}
        onClick={() => setDialog("play on")}
      >
        <span class="bar-label">{t("coach.play_on")}</span>
      </Button>
    </>
  );
  const status = replay.verified && (
    <span class="badge bar-label" title={t("coach.verified.note")}>
      {t("coach.verified")}
    </span>
  );
  const sidebar = (
    <div class="sidebar">
      <Log entries={frames} players={players} current={frame.number} onPick={show} />
    </div>
  );

  function better({ better, played, number, why }: Mistake) {
    return (
      <>
        <p>
          <b>{t("coach.mistake.better", { move: describe(better, number) })}.</b>{" "}
          {say(why, players)}
        </p>
        <p class="muted">{t("coach.mistake.played", { move: describe(played, number) })}</p>
      </>
    );
  }

  if (missed.asked) return <MissedDrill source={source} {...missed.asked} onClose={missed.close} />;
  return (
    <TableFrame title={t("coach.title")} help={module.help} status={status} actions={actions}>
      <div class="coach-viewer">
        <div class="coach-table">
          <module.Table
            position={positions[at]}
            seat={null}
            players={players}
            log={log}
            result={result}
            pace={playback.playing ? settings.pace.value : "instant"}
            practice={false}
            hints={mistake ? [{ ...mistake, move: mistake.better }] : []}
            busy={false}
            play={unplayable}
            undo={null}
            sidebar={sidebar}
          />
        </div>
        <Controls playback={playback} number={frame.number} total={last + opening}>
          {mistake ? (
            better(mistake)
          ) : (
            <>
              <p>
                {at === 0
                  ? t("coach.start")
                  : frame.events.map((event) => say(event, players)).join(" ")}
              </p>
              {frame.why && <p class="muted">{say(frame.why, players)}</p>}
            </>
          )}
        </Controls>
      </div>
      {dialog === "review" && (
        <ReviewDialog
          {...reviewing}
          seat={usual}
          seats={seats}
          players={players}
          describe={describe}
          onSeat={setReviewed}
          onPick={show}
          onDrill={({ kind, upto }) => missed.open({ kind, upto, seat: usual })}
          onShow={({ number }) => show(number - 1)}
          onClose={close}
        />
      )}
      {dialog === "play on" && (
        <PlayOn
          source={source}
          upto={frame.number}
          seats={seats}
          usual={usual}
          players={players}
          onClose={close}
        />
      )}
    </TableFrame>
  );
}

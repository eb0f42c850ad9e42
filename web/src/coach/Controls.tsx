import type { ComponentChildren } from "preact";
import { Button, t } from "../shell/kit";
import type { Playback } from "./playback";

interface Props {
  playback: Playback;
  /** The entry on show and the record's last, as the log and errors number them. */
  number: number;
  total: number;
  /** What happened in this frame. */
  children: ComponentChildren;
}

export function Controls({ playback, number, total, children }: Props) {
  const { at, last, playing, go, step, toggle } = playback;
  const place = t("coach.place", { number, total });
  return (
    <section class="coach-controls" aria-label={t("coach.controls")}>
      <div class="coach-buttons">
        <Button kind="quiet" icon="first" label={t("coach.first")} onClick={() => go(0)} />
        <Button icon="left" label={t("coach.back")} data-repeat onClick={() => step(-1)} />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "coach.pause" : "coach.play")}
          onClick={toggle}
        />
        <Button icon="right" label={t("coach.next")} data-repeat onClick={() => step(1)} />
        <Button kind="quiet" icon="last" label={t("coach.last")} onClick={() => go(last)} />
      </div>
      <div class="coach-slider">
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t("coach.move")}
          aria-valuetext={place}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span class="muted">{place}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long reason scrolls */}
      <div class="coach-caption" tabIndex={0} aria-live={playing ? "off" : "polite"}>
        {children}
      </div>
    </section>
  );
}

/** Which frame is on show, moved by buttons, keys and the clock. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { settings } from "../shell/kit";
import { openBookmark } from "./bookmark";

const FRAME_MS = { slow: 1800, normal: 900, instant: 250 };
const LEAP = 10;

export interface Playback {
  at: number;
  last: number;
  playing: boolean;
  go: (frame: number) => void;
  step: (frames: number) => void;
  toggle: () => void;
}

/** While it is not `onShow`, it stands still and leaves the keys alone. */
export function usePlayback(last: number, onShow: boolean): Playback {
  const [bookmark] = useState(openBookmark);
  const [at, setAt] = useState(Math.min(last, bookmark.frame));
  const [wanted, setWanted] = useState(false);
  const playing = onShow && wanted && at < last;
  const within = (frame: number) => Math.max(0, Math.min(last, frame));

  function go(frame: number) {
    setWanted(false);
    setAt(within(frame));
  }
  function step(frames: number) {
    setWanted(false);
    setAt((now) => within(now + frames));
  }
  function toggle() {
    if (at === last) setAt(0);
    setWanted(!playing);
  }

  useLayoutEffect(() => bookmark.move(at), [at]);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setAt(at + 1), FRAME_MS[settings.pace.value]);
    return () => clearTimeout(timer);
  }, [playing, at]);

  useLayoutEffect(() => {
    if (!onShow) return;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      PageUp: () => step(-LEAP),
      PageDown: () => step(LEAP),
      Home: () => go(0),
      End: () => go(last),
      " ": toggle,
    };
    function onKey(event: KeyboardEvent) {
      const action = actions[event.key];
      const modified = event.altKey || event.ctrlKey || event.metaKey;
      const keepsKey = event.key === " " ? "dialog, button, a, summary" : "dialog";
      const taken = event.target instanceof Element && event.target.closest(keepsKey);
      if (!action || modified || taken || event.defaultPrevented) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [playing, at === last, onShow]);

  return { at, last, playing, go, step, toggle };
}

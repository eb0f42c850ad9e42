import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** Counts down the `seconds` that were left at `since`, which is by `performance.now()`. */
export function useSecondsLeft(seconds: number, since: number): number {
  const [, redraw] = useState(0);
  const left = () => Math.max(0, Math.ceil(seconds - (performance.now() - since) / 1000));
  useEffect(() => {
    if (seconds === 0) return;
    const timer = setInterval(() => redraw(left()), TICK_MS);
    return () => clearInterval(timer);
  }, [seconds, since]);
  return left();
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

import { useEffect } from "preact/hooks";

/** Keeps the screen lit while the person plays their cards, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser releases the lock whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

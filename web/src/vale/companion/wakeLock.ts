import { useEffect, useState } from "preact/hooks";

/** Keeps the screen lit while the person plays their cards. Returns true if the browser will not. */
export function useWakeLock(wanted: boolean): boolean {
  // Browsers offer it only over HTTPS and on localhost.
  const offered = "wakeLock" in navigator;
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    if (!wanted || !offered) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    function hold() {
      lock = lock.then(async (held) => {
        if (document.hidden || held?.released === false) return held;
        const granted = await navigator.wakeLock.request().catch(() => null);
        setRefused(!granted);
        return granted;
      });
    }
    hold();
    // The lock goes whenever the page is hidden, and Safari may grant it only to a tap.
    const stop = new AbortController();
    for (const event of ["visibilitychange", "click"])
      document.addEventListener(event, hold, { signal: stop.signal });
    return () => {
      stop.abort();
      void lock.then((held) => held?.release());
    };
  }, [wanted]);
  return wanted && (!offered || refused);
}

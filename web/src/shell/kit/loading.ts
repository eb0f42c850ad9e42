import { useEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../game";
import { reasonOf } from "./http";
import { complain } from "./notices";

interface Loaded<Value> {
  value?: Value;
  error?: Message;
}

/** Runs `load` whenever `key` changes, or on `reload`, which keeps the old value meanwhile. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  key: unknown = null,
): Loaded<Value> & { reload: () => void } {
  const [state, setState] = useState<Loaded<Value> & { key?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ key, value }),
      (error) => wanted && setState({ key, error: reasonOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, attempt]);
  return { ...(state.key === key ? state : {}), reload: () => setAttempt((count) => count + 1) };
}

/** Runs one action at a time, so that a double click acts once. A failure goes to `onError`. */
export function useAction(onError: (error: unknown) => void = complain) {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    await action().catch(onError);
    running.current = false;
    setBusy(false);
  }
  return { busy, run };
}

/** Asks for reviews, and follows their progress. */

import { useEffect, useState } from "preact/hooks";
import type { Failure, Progress, Review } from "../generated/coach";
import type { Message } from "../shell/game";
import { apiEvents, Refusal, reasonOf, t, toast } from "../shell/kit";
import { addressOf, type Source } from "./source";

async function fetchReview(
  source: Source,
  seat: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Review> {
  const address = addressOf("review", source, { seat });
  const events = apiEvents<Progress | Review | Failure>(address, source.file ?? null, signal);
  for (;;) {
    const { value: event } = await events.next();
    if (event.type === "review") return event;
    if (event.type === "failure") throw new Refusal(event.refusal.message);
    onProgress(event.done / event.total);
  }
}

export interface Reviewing {
  review: Review | undefined;
  progress: number;
  error: Message | null;
  retry: () => void;
}

/** Reviews `seat` once it is not null. Finished reviews are kept. */
export function useReview(source: Source, seat: number | null): Reviewing {
  const [done, setDone] = useState<Record<number, Review>>({});
  const [progress, setProgress] = useState(0);
  const [error, setError] = useState<Message | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    setProgress(0);
    setError(null);
    if (seat === null || done[seat]) return;
    const stop = new AbortController();
    fetchReview(source, seat, stop.signal, setProgress).then(
      (review) => {
        setDone((others) => ({ ...others, [seat]: review }));
        if (!document.querySelector(".coach-review")) toast(t("coach.review.ready"));
      },
      (thrown) => stop.signal.aborted || setError(reasonOf(thrown)),
    );
    return () => stop.abort();
  }, [seat, attempt]);

  const review = seat === null ? undefined : done[seat];
  return { review, progress, error, retry: () => setAttempt(attempt + 1) };
}

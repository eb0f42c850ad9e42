/** Asks for reviews, and follows their progress. */

import { useEffect, useState } from "preact/hooks";
import type { Failure, Progress, Review } from "../generated/coach";
import type { Message } from "../shell/game";
import { Refusal, reasonOf, t, toast } from "../shell/kit";
import { addressOf, type Source } from "./source";

const OFFLINE = { key: "shell.error.offline", args: {} };

async function* events(response: Response): AsyncGenerator<Progress | Review | Failure> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const whole = (rest + part.value).split("\n\n");
    rest = whole.pop() ?? "";
    for (const event of whole) yield JSON.parse(event.slice("data: ".length));
  }
}

async function fetchReview(
  source: Source,
  seat: number,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Review> {
  const request = { method: "POST", body: source.file ?? null, signal };
  const response = await fetch(addressOf("review", source, { seat }), request).catch(() => {
    throw new Refusal(OFFLINE);
  });
  if (!response.ok) throw new Refusal((await response.json()).message, response.status);
  for await (const event of events(response)) {
    if (event.type === "review") return event;
    if (event.type === "failure") throw new Refusal(event.refusal.message);
    onProgress(event.done / event.total);
  }
  throw new Refusal(OFFLINE);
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

import { useLayoutEffect, useRef, useState } from "preact/hooks";

const NEAR_END_PX = 40;
/** Enough lines to overfill the tallest box. */
const RECENT_LINES = 80;
/** Dropping a line moves all the others, which are then painted again. */
const DROPPED_AT_ONCE = 40;

/** Keeps a box, given `props`, at its end as it grows, until the reader scrolls back. */
export function useFollowEnd(enabled = true) {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);

  function follow() {
    const box = ref.current;
    if (!box || !enabled || !following.current) return;
    box.scrollTop = box.scrollHeight;
    // When lines go, the end moves up. That is not the reader scrolling back.
    lastTop.current = box.scrollTop;
  }

  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || !enabled) return;
    const observer = new ResizeObserver(follow);
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [enabled]);

  function onScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX) following.current = true;
    else if (box.scrollTop < lastTop.current) following.current = false;
    lastTop.current = box.scrollTop;
  }

  return { props: { ref, onScroll }, following, follow };
}

/**
 * Like `useFollowEnd`, and returns the `first` of `count` lines to draw. So that a new line costs
 * the same however many came before, the old ones are drawn only for a reader who scrolls to them.
 */
export function useRecentLines(count: number, enabled: boolean) {
  const { props, following, follow } = useFollowEnd(enabled);
  const first = useRef(0);
  const [fromEnd, keepFromEnd] = useState<{ px: number } | null>(null);
  const old = enabled ? Math.max(0, count - RECENT_LINES) : 0;
  const recent = old - (old % DROPPED_AT_ONCE);
  first.current = following.current ? recent : Math.min(first.current, recent);

  useLayoutEffect(follow, [first.current]);
  useLayoutEffect(() => {
    const box = props.ref.current;
    if (box && fromEnd) box.scrollTop = box.scrollHeight - fromEnd.px;
  }, [fromEnd]);

  function onScroll(event: { currentTarget: HTMLElement }) {
    props.onScroll(event);
    const box = event.currentTarget;
    if (following.current || first.current === 0 || box.scrollTop > box.clientHeight) return;
    first.current = 0;
    keepFromEnd({ px: box.scrollHeight - box.scrollTop });
  }

  return { props: { ...props, onScroll }, first: first.current };
}

import { useLayoutEffect, useRef } from "preact/hooks";

const NEAR_END_PX = 40;

/** Props for a box that stays at its end as it grows, until the reader scrolls back. */
export function useFollowEnd(enabled = true) {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);

  useLayoutEffect(() => {
    const box = ref.current;
    if (!box || !enabled) return;
    const observer = new ResizeObserver(() => {
      if (following.current) box.scrollTop = box.scrollHeight;
    });
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [enabled]);

  function onScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    if (box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX) following.current = true;
    else if (box.scrollTop < lastTop.current) following.current = false;
    lastTop.current = box.scrollTop;
  }

  return { ref, onScroll };
}

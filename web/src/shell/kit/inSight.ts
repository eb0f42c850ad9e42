import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Scrolls a box into sight when it opens, when it changes size and when the screen is turned. */
export function useInSight(box: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const show = () => element.scrollIntoView({ block: "nearest" });
    const resizes = new ResizeObserver(show);
    resizes.observe(element);
    show();
    return () => resizes.disconnect();
  }, []);
}

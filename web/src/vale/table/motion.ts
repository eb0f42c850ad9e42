import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const GLIDE_MS = 380;

interface Spot {
  row: Element | null;
  x: number;
  y: number;
}

/** Glides each card that has changed rows from where it was, whenever `scene` changes. */
export function useGlide(
  table: RefObject<HTMLElement | null>,
  scene: unknown,
  wanted: boolean,
): void {
  const before = useRef(new Map<string, Spot>());
  useLayoutEffect(() => {
    const origin = table.current?.getBoundingClientRect();
    if (!origin) return;
    const now = new Map<string, Spot>();
    for (const element of table.current?.querySelectorAll<HTMLElement>("[data-card]") ?? []) {
      const card = element.dataset.card as string;
      const box = element.getBoundingClientRect();
      const x = box.x + box.width / 2 - origin.x;
      const y = box.y + box.height / 2 - origin.y;
      const was = before.current.get(card);
      const row = element.closest("ul");
      now.set(card, { row, x, y });
      if (!wanted || was?.row === row) continue;
      const start = was
        ? { translate: `${was.x - x}px ${was.y - y}px` }
        : { scale: 0.7, opacity: 0 };
      element.animate([{ ...start, zIndex: 4, offset: 0 }], {
        duration: GLIDE_MS,
        easing: "ease-out",
      });
    }
    before.current = now;
  }, [scene]);
}

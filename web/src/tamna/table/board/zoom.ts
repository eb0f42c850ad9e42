/** A closer look at the island: by two fingers or by buttons, and dragged about once it is near. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { distance, type Point } from "./geometry";

const WIDTH = 1096;
const HEIGHT = 980;
export const CLOSEST = 3;
/** A press that strays further is a drag, and no tap. */
const WOBBLE_PX = 8;

/** The point in the middle of the picture, and how many times it is enlarged. */
interface Lens extends Point {
  scale: number;
}
const WHOLE: Lens = { x: 0, y: 0, scale: 1 };

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(most, value));

function bounded({ x, y, scale: wanted }: Lens): Lens {
  const scale = clamp(wanted, 1, CLOSEST);
  const slack = (1 - 1 / scale) / 2;
  return {
    x: clamp(x, -WIDTH * slack, WIDTH * slack),
    y: clamp(y, -HEIGHT * slack, HEIGHT * slack),
    scale,
  };
}

export function viewBoxOf({ x, y, scale }: Lens = WHOLE): string {
  const [width, height] = [WIDTH / scale, HEIGHT / scale];
  return `${x - width / 2} ${y - height / 2} ${width} ${height}`;
}

/** Returns how many of the board's units a pixel covers when the whole island fills `box`. */
export function useUnitsPerPixel(box: RefObject<HTMLElement | null>): number {
  const [units, setUnits] = useState(1);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => {
      const { width, height } = element.getBoundingClientRect();
      if (width && height) setUnits(Math.max(WIDTH / width, HEIGHT / height));
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(element);
    measure();
    return () => resizes.disconnect();
  }, []);
  return units;
}

/** The middle of the fingers, and how far apart they are. */
function gripOf(fingers: Map<number, Point>): Point & { span: number } {
  const [a, b = a] = [...fingers.values()] as [Point, Point?];
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: distance(a, b) };
}

export type Zoom = ReturnType<typeof useZoom>;

export function useZoom(stage: RefObject<HTMLElement | null>) {
  const [lens, setLens] = useState(WHOLE);
  const units = useUnitsPerPixel(stage);
  const fingers = useRef(new Map<number, Point>()).current;
  const press = useRef({ x: 0, y: 0, isDrag: false });

  /** A point of the screen, in unzoomed units from the stage's middle. */
  function offsetOf({ x, y }: Point): Point {
    const box = (stage.current as HTMLElement).getBoundingClientRect();
    return { x: (x - box.x - box.width / 2) * units, y: (y - box.y - box.height / 2) * units };
  }
  function under(point: Point, { x, y, scale }: Lens): Point {
    const offset = offsetOf(point);
    return { x: x + offset.x / scale, y: y + offset.y / scale };
  }

  function onPointerDown({ isPrimary, pointerId, clientX: x, clientY: y }: PointerEvent) {
    if (isPrimary) fingers.clear();
    press.current = { x, y, isDrag: !isPrimary };
    fingers.set(pointerId, { x, y });
  }
  function onPointerMove({ pointerId, buttons, clientX: x, clientY: y }: PointerEvent) {
    if (!buttons || !fingers.has(pointerId)) return;
    press.current.isDrag ||= lens.scale > 1 && distance(press.current, { x, y }) > WOBBLE_PX;
    if (!press.current.isDrag) return;
    const from = gripOf(fingers);
    const to = gripOf(fingers.set(pointerId, { x, y }));
    setLens((before) => {
      const scale = clamp(before.scale * (from.span ? to.span / from.span : 1), 1, CLOSEST);
      const [held, offset] = [under(from, before), offsetOf(to)];
      return bounded({ x: held.x - offset.x / scale, y: held.y - offset.y / scale, scale });
    });
  }
  const lift = ({ pointerId }: PointerEvent) => void fingers.delete(pointerId);

  return {
    scale: lens.scale,
    viewBox: viewBoxOf(lens),
    unitsPerPixel: units / lens.scale,
    /** Where on the island the last press began, unless it became a drag. */
    tapped: () => (press.current.isDrag ? null : under(press.current, lens)),
    zoomBy: (factor: number, towards: Point = lens) =>
      setLens(bounded({ ...towards, scale: lens.scale * factor })),
    /** Brings a point into the picture. */
    reveal({ x, y }: Point) {
      const isOut = distance(lens, { x, y }) > (0.4 * HEIGHT) / lens.scale;
      if (isOut && lens.scale > 1) setLens(bounded({ x, y, scale: lens.scale }));
    },
    gestures: {
      onPointerDown,
      onPointerMove,
      onPointerUp: lift,
      onPointerCancel: lift,
      // Otherwise the browser takes a pinch away, or ends a drag in a fling that eats the next tap.
      onTouchMove(event: TouchEvent) {
        if (event.touches.length > 1 || press.current.isDrag) event.preventDefault();
      },
    },
  };
}

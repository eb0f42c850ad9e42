/**
 * One tap, one meaning: the second half of a double tap or click never reaches the page, where it
 * would repeat a move or press whatever has just taken the first control's place.
 *
 * A control that is meant to be pressed in a run, such as a stepper, opts out with `data-repeat`.
 * The keyboard is left alone.
 */

/** From lifting the finger to putting it down again. */
const DOUBLE_TAP_MS = 400;
const WOBBLE_PX = 24;
const CONTROLS = "button, a, label, summary, input, [role=button]";

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element;
  /** The controls that were around the finger, each with how it looked. */
  around: Map<Element, string>;
}

/** The press that the next click completes. A label's click comes twice, and is judged once. */
let press: PointerEvent | null = null;
let first: Tap | null = null;

function lookOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)} ${control.textContent}`;
}

function tapOf({ timeStamp: time, clientX: x, clientY: y }: MouseEvent, control: Element): Tap {
  const near = [...document.querySelectorAll(CONTROLS)].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) <= WOBBLE_PX;
  });
  return { time, x, y, control, around: new Map(near.map((each) => [each, lookOf(each)])) };
}

function follows(tap: Tap, down: PointerEvent, click: MouseEvent): boolean {
  // The system counts a mouse's clicks, at the speed that its owner set. Safari counts no taps.
  if (down.pointerType === "mouse") return click.detail % 2 === 0;
  const apart = Math.hypot(click.clientX - tap.x, click.clientY - tap.y);
  return down.timeStamp - tap.time < DOUBLE_TAP_MS && apart <= WOBBLE_PX;
}

/** Whether a quick second tap is on a stepper, or on a neighbour that was there all along. */
function isDeliberate(tap: Tap, control: Element): boolean {
  if (control === tap.control) return control.hasAttribute("data-repeat");
  return tap.control.isConnected && tap.around.get(control) === lookOf(control);
}

function judge(click: MouseEvent): void {
  const down = press;
  press = null;
  if (!down || click.detail === 0 || !(click.target instanceof Element)) return;
  const control = click.target.closest(CONTROLS) ?? click.target;
  if (first && follows(first, down, click) && !isDeliberate(first, control)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    first = tapOf(click, control);
  }
}

export function guardTaps(): void {
  const note = (event: PointerEvent) => {
    press = event;
  };
  addEventListener("pointerdown", note, { capture: true });
  addEventListener("click", judge, { capture: true });
}

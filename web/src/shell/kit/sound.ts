/** Quiet sounds, synthesised so that there is nothing to download. */

import { settings } from "./settings";

/** Pitch in hertz, then start and length in seconds. */
type Note = [pitch: number, start: number, length: number];

const SOUNDS = {
  turn: [
    [523, 0, 0.25],
    [784, 0.11, 0.4],
  ],
  place: [
    [196, 0, 0.09],
    [147, 0.02, 0.12],
  ],
  dice: [
    [330, 0, 0.04],
    [262, 0.07, 0.04],
    [370, 0.12, 0.04],
    [294, 0.2, 0.06],
  ],
  card: [
    [440, 0, 0.05],
    [587, 0.04, 0.08],
  ],
  gain: [
    [659, 0, 0.12],
    [880, 0.07, 0.18],
  ],
  alert: [
    [311, 0, 0.18],
    [233, 0.14, 0.3],
  ],
  chat: [[698, 0, 0.12]],
  win: [
    [523, 0, 0.3],
    [659, 0.13, 0.3],
    [784, 0.26, 0.3],
    [1047, 0.39, 0.7],
  ],
  end: [
    [440, 0, 0.35],
    [349, 0.2, 0.6],
  ],
} satisfies Record<string, Note[]>;

const VOLUME = 0.06;
const REST_MS = 2000;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;
/** Whether the browser granted the last request to start. */
let allowed = false;

function wake(): AudioContext {
  audio ??= new AudioContext();
  allowed = false;
  void audio.resume().then(() => {
    allowed = true;
  });
  // A running context drains a phone's battery, even in silence.
  clearTimeout(rest);
  rest = setTimeout(() => audio?.suspend(), REST_MS);
  return audio;
}

// Safari starts audio only from within a tap or a key press: at first, and after a phone call.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => settings.sound.peek() && !allowed && wake());
}

/** Plays a sound, unless sounds are off or the browser still waits for a first touch. */
export function playSound(sound: Sound): void {
  if (!settings.sound.peek() || !(audio || navigator.userActivation?.isActive)) return;
  const context = wake();
  for (const [pitch, start, length] of SOUNDS[sound] as Note[]) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(VOLUME, at + 0.008);
    level.gain.exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

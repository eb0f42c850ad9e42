/** Preferences that this browser keeps. Each is a signal: assign to `.value` to change it. */

import { effect, type Signal, signal } from "@preact/signals";
import type { Pace } from "../game";

export type Language = "en" | "ko";
export type Theme = "system" | "light" | "dark";

function parse<T>(text: string | null, initial: T): T {
  try {
    const value = text === null ? initial : JSON.parse(text);
    return typeof value === typeof initial ? value : initial;
  } catch {
    return initial;
  }
}

/** Returns a signal that outlives the page and is shared by its tabs, where storage is allowed. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `emptychair.${name}`;
  const setting = signal(initial);
  try {
    setting.value = parse(localStorage.getItem(key), initial);
  } catch {
    return setting;
  }
  let saved = JSON.stringify(setting.peek());
  effect(() => {
    const text = JSON.stringify(setting.value);
    if (text === saved) return;
    saved = text;
    try {
      localStorage.setItem(key, text);
    } catch {
      // If storage is full, the preference lasts only until the page closes.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) setting.value = parse(event.newValue, initial);
  });
  return setting;
}

/** Returns a signal that follows a media query. */
export function media(query: string): Signal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const settings = {
  language: stored<Language>("language", navigator.language.startsWith("ko") ? "ko" : "en"),
  theme: stored<Theme>("theme", "system"),
  sound: stored("sound", true),
  lessMotion: stored("lessMotion", false),
  pace: stored<Pace>("pace", "normal"),
};

const systemIsDark = media("(prefers-color-scheme: dark)");
const systemIsStill = media("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return settings.lessMotion.value || systemIsStill.value;
}

effect(() => {
  const theme = settings.theme.value;
  const root = document.documentElement;
  root.dataset.theme = theme === "system" ? (systemIsDark.value ? "dark" : "light") : theme;
  root.dataset.motion = reducedMotion() ? "reduced" : "full";
});

/** Puts messages into words, by the rules in `emptychair/core/words.py`. */

import parts from "virtual:catalogue";
import { signal } from "@preact/signals";
import type { Message } from "../game";
import { settings } from "./settings";

type Named = readonly { name: string }[];

const PLACEHOLDER = /\{(\w+)(?::([\w.]+)|\|([^|}]*)\|([^}]*))?\}/g;
const SENTENCE = /\{(\w+):sentence\}/g;

const areas = new Set<string>();
const templates = signal<Record<string, string>>({});

/** Loads areas of the catalogue, such as "coach" or a game's name. They then follow the language. */
export async function loadWords(...wanted: string[]): Promise<void> {
  for (const area of wanted) areas.add(area);
  const language = settings.language.peek();
  const loaded = await Promise.all([...areas].map((area) => parts[`${area}-${language}`]?.()));
  if (language !== settings.language.peek()) return loadWords();
  templates.value = Object.assign({}, templates.peek(), ...loaded.map((part) => part?.default));
  document.documentElement.lang = language;
}

export function hasWords(key: string): boolean {
  return Object.hasOwn(templates.value, key);
}

function template(key: string): string {
  return hasWords(key) ? (templates.value[key] as string) : key;
}

/** Says each word once, with a count where it is repeated. */
export function counted(words: string[]): string[] {
  return [...new Set(words)].map((word) => {
    const count = words.filter((other) => other === word).length;
    return count === 1 ? word : `${word} ×${count}`;
  });
}

/** Returns a key's sentence. A component that calls this is redrawn when the language changes. */
export function t(key: string, args: Record<string, unknown> = {}, players: Named = []): string {
  const seat = (number: unknown) =>
    players[number as number]?.name ?? t("seat", { number: String(number) });

  const whole = template(key).replace(SENTENCE, (_, name) => {
    const inner = String(args[name]);
    return hasWords(inner) ? template(inner) : "";
  });

  return whole.replace(PLACEHOLDER, (_, name, kind, one, many) => {
    const value = args[name];
    if (one !== undefined) return value === 1 ? one : many;
    const items = [value ?? []].flat();
    if (items.length === 0) return template("nothing");
    if (kind === undefined) return items.join(", ");
    if (kind === "seat") return items.map(seat).join(", ");
    return counted(items.map((item) => template(`${kind}.${item}`))).join(", ");
  });
}

/** Returns a message's sentence, calling the seats by the players' names. */
export function say(message: Message, players: Named = []): string {
  return t(message.key, message.args, players);
}

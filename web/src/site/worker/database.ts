/** The browser's store: texts under keys. `emptychair/site/store.py` says what they hold. */

import { type IDBPDatabase, openDB } from "idb";
import type { StorageTrouble } from "../messages";

const NAME = "emptychair";
/** A release that changes what is stored raises this, and migrates in `upgrade`. */
const VERSION = 1;
const ENTRIES = "entries";

/** By key. Null is no entry. */
type Texts = Record<string, string | null>;
type Operation = { ranges: [first: string, last: string][] } | { texts: Texts; expected: Texts };

let opened: Promise<IDBPDatabase> | undefined;

function close(): void {
  void opened?.then(
    (database) => database.close(),
    () => {},
  );
  opened = undefined;
}

async function open(): Promise<IDBPDatabase> {
  return openDB(NAME, VERSION, {
    upgrade: (database) => database.createObjectStore(ENTRIES),
    blocking: close,
  });
}

async function read(database: IDBPDatabase, ranges: [string, string][]) {
  const { store } = database.transaction(ENTRIES);
  const parts = ranges.map(async ([first, last]) => {
    const range = IDBKeyRange.bound(first, last);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [key, texts[index]]);
  });
  return (await Promise.all(parts)).flat();
}

async function write(database: IDBPDatabase, texts: Texts, expected: Texts): Promise<boolean> {
  const { store, done } = database.transaction(ENTRIES, "readwrite", { durability: "strict" });
  async function change(): Promise<boolean> {
    const keys = Object.keys(expected);
    const found = await Promise.all(keys.map((key) => store.get(key)));
    if (keys.some((key, index) => (found[index] ?? null) !== expected[key])) return false;
    await Promise.all(
      Object.entries(texts).map(([key, text]) =>
        text === null ? store.delete(key) : store.put(text, key),
      ),
    );
    return true;
  }
  const [written] = await Promise.all([change(), done]);
  return written;
}

async function run(operation: Operation): Promise<unknown> {
  opened ??= open();
  const database = await opened;
  if ("ranges" in operation) return read(database, operation.ranges);
  return write(database, operation.texts, operation.expected);
}

function troubleOf(error: unknown): StorageTrouble {
  const name = (error as Error | null)?.name;
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "refused";
}

/** Runs one transaction, and answers with its `value` or its `trouble`. Both ways it is JSON. */
export async function transact(
  text: string,
  report: (trouble: StorageTrouble | null) => void,
): Promise<string> {
  const operation: Operation = JSON.parse(text);
  try {
    const value = await run(operation).catch(() => {
      // Safari drops a page's connection to the store while the page is in the background.
      close();
      return run(operation);
    });
    if (value === true) report(null);
    return JSON.stringify({ value });
  } catch (error) {
    report(troubleOf(error));
    return JSON.stringify({ trouble: troubleOf(error) });
  }
}

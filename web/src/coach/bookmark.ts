/** A replay's place, kept for this entry of the browser's history. A fresh visit has none. */

import { keepInHistory, keptInHistory, newRequestId } from "../shell/kit";

// Browsers limit how often history may be written, and a slider passes that limit. So the entry
// holds only the name under which the tab's storage has the place.
function storageKey(): string {
  if (!keptInHistory("bookmark")) keepInHistory({ bookmark: newRequestId() });
  return `emptychair.bookmark.${keptInHistory("bookmark")}`;
}

export interface Bookmark {
  frame: number;
  move: (frame: number) => void;
}

export function openBookmark(): Bookmark {
  const key = storageKey();
  try {
    const frame = Number(sessionStorage.getItem(key));
    sessionStorage.setItem(key, String(frame));
    return { frame, move: (to) => sessionStorage.setItem(key, String(to)) };
  } catch {
    // Where storage is forbidden or full, the replay works without.
    return { frame: 0, move() {} };
  }
}

// Short texts kept between visits, such as scores and drafts. Each has a key of its own, so one bad
// or contested item costs nothing else. Other sites may share this origin: only keys with our
// prefix are touched.

import { setUnsaved } from "./unsaved.js";

const PREFIX = "gridarium/1/";

/**
 * What this tab knows, which is all there is if storage is blocked.
 * @type {Map<string, string>}
 */
const known = new Map();

try {
  for (const [key, text] of Object.entries(localStorage)) learn(key, text);
} catch {
  // Blocked. `remember` reports it when there is something to lose.
}
addEventListener("storage", ({ key, newValue }) => learn(key, newValue));

/**
 * @param {string | null} key
 * @param {string | null} text
 */
function learn(key, text) {
  if (key?.startsWith(PREFIX) && text !== null) known.set(key.slice(PREFIX.length), text);
}

/**
 * Returns whether the text will outlast this tab.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  known.set(key, text);
  dispatchEvent(new Event("gridarium-record"));
  let stored = true;
  try {
    localStorage.setItem(PREFIX + key, text);
  } catch {
    stored = false;
  }
  setUnsaved(key, !stored);
  return stored;
}

/** @param {string} key */
export function forget(key) {
  if (!known.delete(key)) return;
  setUnsaved(key, false);
  localStorage.removeItem(PREFIX + key);
}

/**
 * The items in one folder, such as "record/", by the rest of their keys.
 * @param {string} folder
 */
export function items(folder) {
  const inside = [...known].filter(([key]) => key.startsWith(folder));
  return Object.fromEntries(inside.map(([key, text]) => [key.slice(folder.length), text]));
}

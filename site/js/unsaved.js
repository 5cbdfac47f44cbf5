// The warning that stays on the page for as long as something could not be stored.

import { byId } from "./dom.js";

/** @type {Set<string>} */
const failures = new Set();

/**
 * @param {string} what
 * @param {boolean} failed
 */
export function setUnsaved(what, failed) {
  if (failed) failures.add(what);
  else failures.delete(what);
  byId("unsaved").hidden = !failures.size;
}

export const anyUnsaved = () => failures.size > 0;

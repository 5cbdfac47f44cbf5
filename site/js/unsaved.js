// The warning that something could not be stored. Once closed, it waits for the next such spell.

import { byId } from "./dom.js";
import { keepingFocus } from "./widgets/focus.js";

/** @type {Set<string>} */
const failures = new Set();
let dismissed = false;

byId("dismiss-unsaved").onclick = () =>
  keepingFocus(() => {
    byId("unsaved").hidden = dismissed = true;
  });

/**
 * @param {string} what
 * @param {boolean} failed
 */
export function setUnsaved(what, failed) {
  if (failed && !failures.size) dismissed = false;
  if (failed) failures.add(what);
  else failures.delete(what);
  byId("unsaved").hidden = dismissed || !failures.size;
}

export const anyUnsaved = () => failures.size > 0;

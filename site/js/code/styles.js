// Style sheets that are fetched only with the part of the page that needs them.

import { element } from "../dom.js";

/**
 * Fetches a style sheet. Settles once the sheet has arrived, or has failed to.
 * @param {string} name
 */
export function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  return new Promise((onload) => {
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror: onload }));
  });
}

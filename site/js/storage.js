// Text kept between visits. Every item has a key of its own, so one bad or contested item costs
// nothing else. Other sites may share this origin: only keys with our prefix are touched.

const PREFIX = "gridarium/1/";

/**
 * What this tab knows, which is all there is if storage is blocked.
 * @type {Map<string, string>}
 */
export const stored = new Map();

try {
  for (const [key, text] of Object.entries(localStorage)) learn(key, text);
} catch {
  // Blocked. `store` reports it when there is something to lose.
}
addEventListener("storage", ({ key, newValue }) => learn(key, newValue));

/**
 * @param {string | null} key
 * @param {string | null} text
 */
function learn(key, text) {
  if (key?.startsWith(PREFIX) && text !== null) stored.set(key.slice(PREFIX.length), text);
}

/**
 * Returns whether the text will outlast this tab.
 * @param {string} key
 * @param {string} text
 */
export function store(key, text) {
  stored.set(key, text);
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The items in one folder, such as "record/", by the rest of their keys.
 * @param {string} folder
 */
export function storedUnder(folder) {
  const inside = [...stored].filter(([key]) => key.startsWith(folder));
  return Object.fromEntries(inside.map(([key, text]) => [key.slice(folder.length), text]));
}

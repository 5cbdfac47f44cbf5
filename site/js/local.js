// localStorage. It is small but can be written at once, so it holds what a closing tab could not
// put in the database. Other sites may share this origin: only keys with our prefix are touched.

const PREFIX = "gridarium/1/";

/**
 * The items in one folder, such as "left-over/", by the rest of their keys.
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function localItems(folder) {
  const start = PREFIX + folder;
  try {
    const inside = Object.entries(localStorage).filter(([key]) => key.startsWith(start));
    return Object.fromEntries(inside.map(([key, text]) => [key.slice(start.length), text]));
  } catch {
    return {}; // Storage is blocked.
  }
}

/**
 * @param {string} key
 * @param {string | null} text Null removes the item.
 */
export function keepLocally(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    // Storage is full or blocked, which the database's own failure has already shown.
  }
}

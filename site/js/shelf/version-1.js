// Version 1 kept one save for each toy, as the item "save/TOY". Each becomes a document.

import { forget, items } from "../records.js";
import { newId, transact } from "./database.js";

/**
 * The query stays as it is: Python updates it when the board is opened.
 * @param {string} toy
 * @param {string} query
 * @returns {import("./database.js").Board}
 */
export function boardFromSave(toy, query) {
  const name = `My last ${toy === "life" ? "Life pattern" : toy === "cat" ? "cat game" : toy}`;
  // Nothing says whether it was drawn on, so it is kept as if it was.
  const about = { id: newId(), writer: "", changed: Date.now(), named: false, made: true };
  return { ...about, toy, name, query, picture: "", attachments: {} };
}

export async function migrateSaves() {
  for (const [toy, query] of Object.entries(items("save/"))) {
    await transact("readwrite", async (shelf) => {
      const known = (await shelf.entries()).some((it) => it.toy === toy && it.query === query);
      if (query && !known) await shelf.put(boardFromSave(toy, query));
    });
    forget(`save/${toy}`);
  }
}

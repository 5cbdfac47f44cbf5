// What formats 1 and 2 stored in the browser and in backups. It is loaded only for such data.

import { keepLocally, localItems } from "../local.js";
import { newId, transact } from "./database.js";

/**
 * The records of formats 1 and 2 did not say what kind they are, but their keys do.
 * @type {[RegExp, import("./merging.js").Kind][]}
 */
const KINDS = [
  [/^(cat|maze)\/best\//, "lowest"],
  [/^cat\/daily-tries\//, "highest"],
  [/^life\/search\/.*\/\d+$/, "highest"],
  [/^(cat\/own-games|cat\/helped-deals|maze\/own-walks)$/, "marks"],
  [/^(draft|earlier|dungeon|learn\/passed|life\/rule)\/|^(life\/typed|maze\/names)$/, "writing"],
];

/**
 * @param {Record<string, string>} texts The old records' texts, by key.
 * @returns {import("./merging.js").Brought[]}
 */
export function recordsOf(texts) {
  return Object.entries(texts).map(([key, text]) => {
    return { key, text, kind: KINDS.find(([keys]) => keys.test(key))?.[1] ?? "choice" };
  });
}

/**
 * Format 1 kept one save for each toy. Its query stays as it is, for Python to update.
 * @param {string} toy
 * @param {string} query
 * @returns {import("./database.js").Board}
 */
function boardFromSave(toy, query) {
  const name = `My last ${toy === "life" ? "Life pattern" : toy === "cat" ? "cat game" : toy}`;
  const about = { id: newId(), writer: "", changed: Date.now(), named: false, made: true };
  return { ...about, toy, name, query, picture: "", attachments: {} };
}

/** The saves of format 1 that are still in this browser. */
export const savedBoards = () =>
  Object.entries(localItems("save/")).map(([toy, query]) => boardFromSave(toy, query));

export async function moveSavesToShelf() {
  for (const board of savedBoards()) {
    await transact("readwrite", async (shelf) => {
      const isSame = (/** @type {import("./database.js").Entry} */ { toy, query }) =>
        toy === board.toy && query === board.query;
      if (board.query && !(await shelf.entries()).some(isSame)) shelf.add(board);
    });
    keepLocally(`save/${board.toy}`, null);
  }
}

/**
 * The boards and records in a backup of format 1 or 2, still to be checked.
 * @param {any} backup
 * @param {(part: string) => Error} damaged
 */
export function fromOlderBackup({ version, items, boards }, damaged) {
  if (items?.constructor !== Object) throw damaged("items");
  /** @type {Record<string, Record<string, string>>} */
  const folders = { save: {}, record: {} };
  for (const [key, text] of Object.entries(items)) {
    const [, folder, rest] = /^(save|record)\/(.*)/s.exec(key) ?? [];
    if (!folder || typeof text !== "string") throw damaged(key);
    folders[folder][rest] = text;
  }
  const saves = Object.entries(folders.save).map(([toy, query]) => boardFromSave(toy, query));
  return { records: recordsOf(folders.record), boards: version === 1 ? saves : boards };
}

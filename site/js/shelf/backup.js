// Everything that is stored, as one file. Browsers evict storage, and people change devices.

import { byId } from "../dom.js";
import { items, remember } from "../records.js";
import { download, tell } from "../services.js";
import { newId, transact, wholeQuery } from "./database.js";
import { listBoards, readBoard, shelfEvents } from "./saves.js";
import { boardFromSave } from "./version-1.js";

/**
 * @typedef {import("./database.js").Board} Board
 * @typedef {{items: Record<string, string>, boards: Board[]}} Backup
 */

const FORMAT = "gridarium-backup";
const VERSION = 2;
const LARGEST_BACKUP = 500_000_000;

export function bindBackup() {
  byId("export").onclick = byId("rescue").onclick = downloadBackup;
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    try {
      if (file) await restore(await backupIn(file));
    } catch (error) {
      tell(`Nothing was restored. ${/** @type {Error} */ (error).message}`);
    }
    picker.value = "";
  };
}

async function downloadBackup() {
  const boards = await Promise.all((await listBoards()).map(({ id }) => readBoard(id)));
  // Saves of version 1 are still there if the database has never worked.
  const unmoved = Object.entries(items("save/")).map(([toy, query]) => boardFromSave(toy, query));
  const records = Object.entries(items("record/")).map(([key, text]) => [`record/${key}`, text]);
  const contents = {
    items: Object.fromEntries(records),
    boards: [...boards, ...unmoved].filter(Boolean),
  };
  download(
    `${FORMAT}.json`,
    JSON.stringify({ format: FORMAT, version: VERSION, ...contents }, null, 1),
  );
  const unread = boards.filter((board) => !board).length;
  if (unread) tell(`The backup lacks ${unread} of the boards, which could not be read.`);
}

/**
 * A backup of any version, checked and brought up to the current one.
 * @param {File} file
 * @returns {Promise<Backup>}
 */
async function backupIn(file) {
  if (file.size > LARGEST_BACKUP) throw new Error(`${file.name} is too large to be a backup.`);
  let backup = await new Response(file).json().catch(() => {
    throw new Error(`${file.name} is not whole JSON in UTF-8, as a backup is.`);
  });
  if (backup?.format !== FORMAT) throw new Error(`${file.name} is not a Gridarium backup.`);
  if (backup.version > VERSION) throw new Error(`${file.name} is from a newer Gridarium.`);
  /** @param {string} part */
  const damaged = (part) => new Error(`${file.name} is damaged at “${part.slice(0, 40)}”.`);
  if (![1, VERSION].includes(backup.version)) throw damaged("version");
  if (backup.items?.constructor !== Object) throw damaged("items");
  for (const [key, text] of Object.entries(backup.items)) {
    if (!/^(save|record)\//.test(key) || typeof text !== "string") throw damaged(key);
  }
  if (backup.version === 1) backup = fromVersion1(backup.items);
  if (!Array.isArray(backup.boards)) throw damaged("boards");
  const bad = backup.boards.findIndex((/** @type {unknown} */ board) => !isBoard(board));
  if (bad >= 0) throw damaged(`board ${bad + 1}`);
  return backup;
}

/** @param {Record<string, string>} old */
function fromVersion1(old) {
  const saves = Object.keys(old).filter((key) => key.startsWith("save/"));
  return {
    items: Object.fromEntries(Object.entries(old).filter(([key]) => !saves.includes(key))),
    boards: saves.map((key) => boardFromSave(key.slice("save/".length), old[key])),
  };
}

/** @param {any} board */
function isBoard(board) {
  const fields = Object.entries(boardFromSave("", ""));
  return (
    fields.every(([key, value]) => board?.[key]?.constructor === value.constructor) &&
    Object.values(board.attachments).every((packed) => typeof packed === "string") &&
    /^[a-z]+$/.test(board.toy) &&
    /^[\w-]+$/.test(board.id) &&
    /^(data:image\/|$)/.test(board.picture) &&
    !Number.isNaN(new Date(board.changed).getTime())
  );
}

/** @param {Backup} backup */
async function restore(backup) {
  const records = Object.entries(backup.items);
  const here = items("");
  const replaced = records.filter(([key, text]) => (here[key] || text) !== text);
  const question = `The backup replaces ${replaced.length} of the scores and drafts here. Go on?`;
  if (replaced.length && !confirm(question)) return;
  let [boards, kept] = [0, 0];
  for (const board of backup.boards)
    boards += await addBoard(board).then(
      () => 1,
      () => 0,
    );
  for (const [key] of replaced) {
    // The Code panel and the template editor offer these as earlier drafts.
    const draft = /^record\/(draft\/.*|dungeon\/templates)$/.exec(key)?.[1];
    if (draft) remember(`record/earlier/${draft}/${Date.now() * 1000}`, here[key]);
  }
  for (const [key, text] of records) kept += Number(remember(key, text));
  shelfEvents.dispatchEvent(new Event("saved"));
  const counts = `${boards} of ${backup.boards.length} boards and ${kept} of ${records.length} scores and drafts`;
  const whole = boards === backup.boards.length && kept === records.length;
  tell(whole ? "The backup is restored." : `Storage is full or blocked. It took only ${counts}.`);
}

/**
 * A board that is here already is left as it is. One that differs is added beside it.
 * @param {Board} board
 */
function addBoard(board) {
  return transact("readwrite", async (shelf) => {
    const entries = await shelf.entries();
    for (const { id } of entries.filter((it) => it.toy === board.toy && it.query === board.query)) {
      const same = await shelf.board(id);
      const isThisOne = id === board.id || !board.writer || same?.changed === board.changed;
      if (same && isThisOne && wholeQuery(same) === wholeQuery(board)) return;
    }
    await shelf.put({
      ...board,
      id: entries.some(({ id }) => id === board.id) ? newId() : board.id,
      // Otherwise a tab that has since changed the board would take this version for its own.
      writer: newId(),
    });
  });
}

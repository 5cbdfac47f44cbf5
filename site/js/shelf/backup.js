// Everything that is stored, as one file. Browsers evict storage, and people change devices.

import { byId } from "../dom.js";
import { localItems } from "../local.js";
import { admit, allRecords, RECORDS_VERSION, recordsLoaded } from "../records.js";
import { download, tell } from "../services.js";
import { newId, transact, wholeQuery } from "./database.js";
import { isKind } from "./merging.js";
import { flush, readBoards, shelfEvents } from "./saves.js";

/**
 * @typedef {import("./database.js").Board} Board
 * @typedef {{records: import("./merging.js").Brought[], boards: Board[]}} Backup
 */

const FORMAT = "gridarium-backup";
const LARGEST_BACKUP = 500_000_000;
const BOARD_FIELDS = {
  ...{ id: String, toy: String, name: String, writer: String, query: String, picture: String },
  ...{ named: Boolean, made: Boolean, changed: Number, attachments: Object },
};

export function bindBackup() {
  byId("export").onclick = byId("rescue").onclick = downloadBackup;
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    byId("restoring").hidden = false;
    try {
      tell(await restore(await backupIn(file)));
    } catch (error) {
      tell(`Nothing was restored. ${/** @type {Error} */ (error).message}`);
    }
    [byId("restoring").hidden, picker.value] = [true, ""];
  };
}

async function downloadBackup() {
  await recordsLoaded;
  const { boards, whole } = await readBoards();
  // Saves of format 1 are still there if the database has never worked.
  if (Object.keys(localItems("save/")).length)
    boards.push(...(await import("./migrations.js")).savedBoards());
  const records = allRecords().map(({ key, kind, text }) => ({ key, kind, text }));
  const backup = { format: FORMAT, version: RECORDS_VERSION, records, boards };
  download(`${FORMAT}.json`, JSON.stringify(backup, null, 1));
  if (!whole) tell("The shelf could not be read, so the backup has only what this tab holds.");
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
  if (backup.version > RECORDS_VERSION) throw new Error(`${file.name} is from a newer Gridarium.`);
  /** @param {string} part */
  const damaged = (part) => new Error(`${file.name} is damaged at “${part.slice(0, 40)}”.`);
  if ([1, 2].includes(backup.version))
    backup = (await import("./migrations.js")).fromOlderBackup(backup, damaged);
  else if (backup.version !== RECORDS_VERSION) throw damaged("version");
  for (const [name, isSound] of Object.entries({ record: isRecord, board: isBoard })) {
    if (!Array.isArray(backup[`${name}s`])) throw damaged(`${name}s`);
    const bad = backup[`${name}s`].findIndex((/** @type {unknown} */ each) => !isSound(each));
    if (bad >= 0) throw damaged(`${name} ${bad + 1}`);
  }
  return backup;
}

/** @param {any} record */
function isRecord(record) {
  return typeof record?.key === "string" && typeof record.text === "string" && isKind(record.kind);
}

/** @param {any} board */
function isBoard(board) {
  return (
    Object.entries(BOARD_FIELDS).every(([field, type]) => board?.[field]?.constructor === type) &&
    Object.values(board.attachments).every((packed) => typeof packed === "string") &&
    /^[a-z]+$/.test(board.toy) &&
    /^[\w-]+$/.test(board.id) &&
    /^(data:image\/|$)/.test(board.picture) &&
    !Number.isNaN(new Date(board.changed).getTime())
  );
}

/**
 * Stores a backup in one transaction, so a reload or a full disk leaves the shelf as it was.
 * Returns what to tell the visitor.
 * @param {Backup} backup
 */
async function restore({ records, boards }) {
  await Promise.all([recordsLoaded, flush()]);
  let added = 0;
  await admit(records, (changes) =>
    transact("readwrite", async (shelf) => {
      const lacking = newTo(await shelf.boards(), boards);
      for (const board of lacking) shelf.add(board);
      shelf.putRecords(changes);
      added = lacking.length;
    }),
  ).catch(() => {
    throw new Error("Storage is full or blocked.");
  });
  shelfEvents.dispatchEvent(new Event("saved"));
  const counted = `${added.toLocaleString("en")} of its boards ${added === 1 ? "was" : "were"} new`;
  return `The backup is restored: ${counted}, and its scores and drafts are merged with these.`;
}

/**
 * The boards to add. A board that is here already is left out, and a different version goes beside
 * ours.
 * @param {Board[]} here
 * @param {Board[]} brought
 */
function newTo(here, brought) {
  /** @type {Map<string, Board[]>} */
  const alike = new Map();
  const contents = (/** @type {Board} */ board) => `${board.toy}?${wholeQuery(board)}`;
  for (const board of here)
    alike.set(contents(board), [...(alike.get(contents(board)) ?? []), board]);
  const ids = new Set(here.map(({ id }) => id));
  return brought.flatMap((board) => {
    const isThisOne = (/** @type {Board} */ { id, changed }) =>
      id === board.id || changed === board.changed || !board.writer;
    if (alike.get(contents(board))?.some(isThisOne)) return [];
    const id = ids.has(board.id) ? newId() : board.id;
    ids.add(id);
    // With its old writer, a tab that has since changed the board would take it for its own.
    return [{ ...board, id, writer: newId() }];
  });
}

// Records: texts kept between visits that belong to no board, such as scores and drafts. They are
// in the shelf's database. This tab keeps a copy, so that they can be read without waiting.

import { keepLocally, localItems } from "./local.js";
import { newId, transact } from "./shelf/database.js";
import { merged } from "./shelf/merging.js";
import { setUnsaved } from "./unsaved.js";

/** @typedef {import("./shelf/database.js").StoredRecord} StoredRecord */

export const RECORDS_VERSION = 3;
const LEFT_OVER = "left-over-records/";
const LONGEST_LEFT_OVER = 1_000_000;

/** @type {Map<string, StoredRecord>} */
const known = new Map();
/** @type {Set<StoredRecord>} */
const unwritten = new Set();
const otherTabs = new BroadcastChannel("gridarium-records");
const ownLeftOver = LEFT_OVER + newId();

/** Announces "changed", whose `detail` has the `keys`, and whether the change came from `afar`. */
export const recordEvents = new EventTarget();
/** Settles once every stored record is known. */
export const recordsLoaded = load();

otherTabs.onmessage = ({ data }) => learn(data, true);

/**
 * @param {StoredRecord[]} records
 * @param {boolean} afar
 */
function learn(records, afar) {
  const newer = records.filter(({ key, changed }) => changed >= (known.get(key)?.changed ?? 0));
  for (const record of newer) {
    unwritten.delete(/** @type {StoredRecord} */ (known.get(record.key)));
    known.set(record.key, record);
  }
  const detail = { keys: newer.map(({ key }) => key), afar };
  recordEvents.dispatchEvent(new CustomEvent("changed", { detail }));
  return newer;
}

/**
 * A record as it is stored. Its time is after that of the one it replaces, whatever the clock says.
 * @param {import("./shelf/merging.js").Brought} record
 * @returns {StoredRecord}
 */
function stamped({ key, text, kind }) {
  const changed = Math.max(Date.now(), (known.get(key)?.changed ?? 0) + 1);
  return { key, text, kind, changed, version: RECORDS_VERSION };
}

/** @param {StoredRecord[]} records */
function keep(records) {
  for (const record of learn(records, false)) unwritten.add(record);
  otherTabs.postMessage(records);
  return flushRecords();
}

/** Write the records that are waiting. Returns whether every record is stored. */
export async function flushRecords() {
  const records = [...unwritten];
  if (!records.length) return true;
  const stored = await transact("readwrite", async (shelf) => shelf.putRecords(records)).then(
    () => true,
    () => false,
  );
  if (stored) for (const record of records) unwritten.delete(record);
  if (!unwritten.size) keepLocally(ownLeftOver, null);
  setUnsaved("records", !stored);
  return stored;
}

/**
 * @param {string} key
 * @param {string} text An empty record is the same as none.
 * @param {import("./shelf/merging.js").Kind} kind
 */
export function remember(key, text, kind) {
  keep([stamped({ key, text, kind })]);
}

/** @param {string} key */
export const recall = (key) => known.get(key)?.text ?? "";

export const allRecords = () => [...known.values()].filter(({ text }) => text);

/**
 * The texts in one folder, such as "learn/passed/", by the rest of their keys.
 * @param {string} folder
 */
export function recordsIn(folder) {
  const inside = allRecords().filter(({ key }) => key.startsWith(folder));
  return Object.fromEntries(inside.map(({ key, text }) => [key.slice(folder.length), text]));
}

/**
 * The one way in for records from elsewhere: a backup, or an earlier release. Each is merged with
 * the one that is here.
 * @param {import("./shelf/merging.js").Brought[]} brought
 * @param {(records: StoredRecord[]) => Promise<unknown>} [store] Stores them together with
 *   something else. If it fails, nothing changes.
 */
export async function admit(brought, store) {
  const records = merged(brought, allRecords()).map(stamped);
  if (!store) return keep(records);
  await store(records);
  otherTabs.postMessage(learn(records, true));
  return true;
}

async function load() {
  learn(await transact("readonly", (shelf) => shelf.records()).catch(() => []), false);
  for (const [key, text] of Object.entries(localItems(LEFT_OVER))) {
    const records = await new Response(text).json().catch(() => []);
    if (await keep(records)) keepLocally(LEFT_OVER + key, null);
  }
  const older = localItems("record/");
  if (!Object.keys(older).length) return;
  const { recordsOf } = await import("./shelf/migrations.js");
  if (await admit(recordsOf(older))) for (const key in older) keepLocally(`record/${key}`, null);
}

// A page that is closing cannot wait for the database, so it leaves its records for the next one.
addEventListener("pagehide", () => {
  if (unwritten.size) keepLocally(ownLeftOver, JSON.stringify([...unwritten]));
});
addEventListener("beforeunload", (event) => {
  if ([...unwritten].some(({ text }) => text.length > LONGEST_LEFT_OVER)) event.preventDefault();
});

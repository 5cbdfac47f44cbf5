// Everything that is stored, as one file. Browsers evict storage, and people change devices.

import { byId } from "./dom.js";
import { download, keep, tell } from "./services.js";
import { stored } from "./storage.js";

const FORMAT = "gridarium-backup";
const VERSION = 1;
const KEY = /^(save|record)\//;
const LARGEST_BACKUP = 64_000_000;

/** @param {() => void} restored */
export function bindBackup(restored) {
  byId("export").onclick = () => {
    const backup = { format: FORMAT, version: VERSION, items: Object.fromEntries(stored) };
    download(`${FORMAT}.json`, JSON.stringify(backup, null, 1));
  };
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    try {
      if (file && restore(await itemsIn(file))) restored();
    } catch (error) {
      tell(`Nothing was restored. ${/** @type {Error} */ (error).message}`);
    }
    picker.value = "";
  };
}

/**
 * @param {File} file
 * @returns {Promise<[string, string][]>}
 */
async function itemsIn(file) {
  if (file.size > LARGEST_BACKUP) throw new Error(`${file.name} is too large to be a backup.`);
  const backup = await new Response(file).json().catch(() => {
    throw new Error(`${file.name} is not whole JSON in UTF-8, as a backup is.`);
  });
  if (backup?.format !== FORMAT) throw new Error(`${file.name} is not a Gridarium backup.`);
  if (backup.version > VERSION) throw new Error(`${file.name} is from a newer Gridarium.`);
  /** @param {string} part */
  const damaged = (part) => new Error(`${file.name} is damaged at “${part.slice(0, 40)}”.`);
  if (backup.version !== VERSION) throw damaged("version");
  if (backup.items?.constructor !== Object) throw damaged("items");
  const items = Object.entries(backup.items);
  for (const [key, text] of items) {
    if (!KEY.test(key) || typeof text !== "string") throw damaged(key);
  }
  return items;
}

/** @param {[string, string][]} items */
function restore(items) {
  const replaced = items.filter(([key, text]) => (stored.get(key) ?? text) !== text).length;
  const question = `The backup replaces ${replaced} of the boards, scores and drafts here. Go on?`;
  if (replaced && !confirm(question)) return false;
  tell("The backup is restored.");
  for (const [key, text] of items) keep(key, text);
  return true;
}

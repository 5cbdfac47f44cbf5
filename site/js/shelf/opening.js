// Decides what an address opens: a document of the shelf, or a link.

import { tell } from "../services.js";
import { idsOf, listBoards, openBoard } from "./saves.js";

/**
 * The event that has Python open an address.
 * @param {string} toy
 * @param {string} query
 * @param {string[]} ids The ids that the browser's history has for the address's document, if any.
 * @param {string} current The handle of the toy's present document, if it has one.
 * @param {boolean} first Whether the toy has no board yet to keep if this one is refused.
 * @returns {Promise<import("../protocol.js").ToyEvent>}
 */
export async function openEvent(toy, query, ids, current, first) {
  /** @param {string[]} wanted */
  async function open(wanted) {
    for (const id of wanted) {
      const found = await openBoard(id, toy, current);
      if (found) return found;
    }
  }
  async function latest() {
    const boards = (await listBoards()).filter((entry) => entry.toy === toy);
    return open(boards.map(({ id }) => id));
  }

  const named = new URLSearchParams(query).getAll("board");
  let document = await open([...ids, ...named]);
  const missing = named.length > 0 && !document;
  if (missing) tell("That board is not on this browser’s shelf.");
  const address = missing ? "" : query;
  if (!document && /^(code=)?$/.test(address)) {
    // A board with no move in it is on no shelf, but the toy still has it.
    document = (await open(idsOf(current))) ?? (first || current ? await latest() : undefined);
  }
  const last = first && !document ? await latest() : undefined;
  return { type: "open", address, document, last: last ? [last] : [] };
}

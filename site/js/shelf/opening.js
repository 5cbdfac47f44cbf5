// Decides what an address opens: a document of the shelf, or a link.

import { tell } from "../services.js";
import { idOf, listBoards, openBoard } from "./saves.js";

/**
 * The event that has Python open it.
 * @param {string} toy
 * @param {string} query
 * @param {string} id The document that the browser's history has for this address, if any.
 * @param {string} current The handle of the toy's present document, if it has one.
 * @param {boolean} first Whether the toy has no board yet to keep if this one is refused.
 * @returns {Promise<import("../protocol.js").ToyEvent>}
 */
export async function openEvent(toy, query, id, current, first) {
  /** @param {string | undefined} wanted */
  const open = async (wanted) => (wanted ? openBoard(wanted, toy, current) : undefined);
  const latest = async () => open((await listBoards()).find((entry) => entry.toy === toy)?.id);

  const named = new URLSearchParams(query).get("board");
  let document = await open(named ?? id);
  if (named && !document) tell("That board is not on this browser’s shelf.");
  const address = named && !document ? "" : query;
  if (!document && /^(code=)?$/.test(address))
    document = (await open(idOf(current))) ?? (await latest());
  const last = first && !document ? await latest() : undefined;
  return { type: "open", address, document, last: last ? [last] : [] };
}

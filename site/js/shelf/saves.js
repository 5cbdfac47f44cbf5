// This tab's saves. Python names a document by a handle, which stands for one opening of it.
//
// A document that another tab has changed since it was opened here is not written over: this tab's
// version becomes a document of its own.

import { keepLocally, localItems } from "../local.js";
import { setUnsaved } from "../unsaved.js";
import { latestFirst, newId, transact, wholeQuery } from "./database.js";

/**
 * @typedef {import("./database.js").Board} Board
 * @typedef {import("./database.js").Entry} Entry
 *
 * @typedef {object} Slot
 * @property {string} id
 * @property {string} copy The id that it takes if another tab has changed the document.
 * @property {string} writer
 * @property {string} opened The `version` that was opened, if any was.
 * @property {Board} [board] The latest save. It is let go once it is stored and another follows.
 * @property {Record<string, string>} written The attachments that are in the database.
 * @property {string} picture
 */

const PAUSE_MS = 250; // Play saves on every frame, so writes are spaced out.
const LEFT_OVER = "left-over/";
// An attachment with more characters than this is written only when it changes.
const LONG_ATTACHMENT = 100_000;
const LONGEST_LEFT_OVER = 1_000_000;

/** @type {Map<string, Slot>} */
const slots = new Map();
/** @type {Set<Slot>} */
const unwritten = new Set();
/** @type {Promise<unknown>} */
let writing = recover();
let timer = 0;
let lastChange = 0;
let askedToPersist = false;

/** Announces "saved" after each write. */
export const shelfEvents = new EventTarget();

/** @param {Entry} entry */
const version = ({ writer, changed }) => `${writer} ${changed}`;

/**
 * @param {Slot} slot
 * @param {Entry} stored
 */
const isOwn = (slot, stored) => stored.writer === slot.writer || version(stored) === slot.opened;

/** @param {string} id */
function newSlot(id, opened = "") {
  return { id, copy: newId(), writer: newId(), opened, written: {}, picture: "" };
}

/**
 * The ids under which a document may be found later. The first of them that exists is the one.
 * @param {string} handle
 */
export function idsOf(handle) {
  const slot = slots.get(handle);
  return slot ? [slot.copy, slot.id] : [];
}

/** @param {import("../protocol.js").Effect} effect An attachment that has not changed is null. */
export function save({ id: handle, toy, name, made, query, attachments }) {
  /** @type {Slot} */
  const slot = slots.get(handle) ?? newSlot(handle);
  slots.set(handle, slot);
  for (const key in attachments) attachments[key] ??= slot.board?.attachments[key];
  // The device's clock may be put back, and a later save must still count as later.
  lastChange = Math.max(Date.now(), lastChange + 1);
  const about = {
    id: slot.id,
    writer: slot.writer,
    changed: lastChange,
    named: false,
    picture: "",
  };
  slot.board = { ...about, toy, name, made: made || !!slot.board?.made, query, attachments };
  for (const other of slots.values()) {
    if (other !== slot && other.board?.toy === toy && !unwritten.has(other)) {
      [other.board, other.written] = [undefined, {}];
    }
  }
  if (made && !askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist ||= made;
  writeSoon(slot);
}

/**
 * @param {string} handle
 * @param {string} picture
 */
export function setPicture(handle, picture) {
  const slot = slots.get(handle);
  if (!slot?.board) return;
  slot.picture = picture;
  writeSoon(slot);
}

/** @param {Slot} slot */
function writeSoon(slot) {
  unwritten.add(slot);
  if (timer) return;
  queueMicrotask(flush);
  timer = window.setTimeout(() => {
    timer = 0;
    flush();
  }, PAUSE_MS);
}

/** Write all that waits. Returns whether everything is stored. */
export async function flush() {
  const done = writing.then(async () => {
    let failed = false;
    for (const slot of [...unwritten]) {
      const { board, picture } = slot;
      try {
        if (board) await write(slot, board);
        if (slot.board === board && slot.picture === picture) {
          unwritten.delete(slot);
          keepLocally(LEFT_OVER + slot.writer, null);
        }
        shelfEvents.dispatchEvent(new Event("saved"));
      } catch {
        failed = true;
      }
    }
    setUnsaved("boards", failed);
    return !failed;
  });
  writing = done;
  return done;
}

/**
 * @param {Slot} slot
 * @param {Board} board
 */
async function write(slot, board) {
  slot.id = await transact("readwrite", async (shelf) => {
    const stored = await shelf.entry(slot.id);
    const old = stored && isOwn(slot, stored) ? stored : undefined;
    if (old?.writer === slot.writer && old.changed > board.changed) return slot.id;
    const id = stored && !old ? slot.copy : slot.id;
    const attachments = old ? changedAttachments(slot, board) : { ...board.attachments };
    // A closing page leaves out the long attachments that it had already stored.
    if (!old && Object.values(attachments).includes(null)) {
      const source = await shelf.board(slot.id);
      if (!source) return slot.id;
      for (const name in attachments) attachments[name] ??= source.attachments[name];
    }
    const { name, named } = stored?.named ? stored : board;
    const [made, picture] = [board.made || !!stored?.made, slot.picture || stored?.picture || ""];
    await shelf.put({ ...board, id, name, named, made, picture, attachments });
    return id;
  });
  if (slot.id === slot.copy) slot.copy = newId();
  slot.written = board.attachments;
}

/**
 * @param {Slot} slot
 * @param {Board} board
 */
function changedAttachments({ written }, { attachments }) {
  const pairs = Object.entries(attachments).map(([key, it]) => {
    return [key, it?.length > LONG_ATTACHMENT && it === written[key] ? null : it];
  });
  return Object.fromEntries(pairs);
}

/** The boards that could not be stored, which this tab alone has, the last changed first. */
function heldBack() {
  return latestFirst(
    [...unwritten].flatMap(({ id, board, picture }) => (board ? { ...board, id, picture } : [])),
  );
}

/**
 * @template {Entry} T
 * @param {T[]} stored
 */
function withHeldBack(stored) {
  const all = [...stored, ...heldBack().reverse()];
  return latestFirst([...new Map(all.map((it) => [it.id, it])).values()]);
}

/** @returns {Promise<Entry[]>} Every document, the last changed first. */
export async function listBoards() {
  await flush();
  return withHeldBack(await transact("readonly", (shelf) => shelf.entries()).catch(() => []));
}

/** Every document with its attachments, the last changed first, and whether all could be read. */
export async function readBoards() {
  await flush();
  const stored = await transact("readonly", (shelf) => shelf.boards()).catch(() => undefined);
  return { boards: withHeldBack(stored ?? []), whole: Boolean(stored) };
}

/** @param {string} id */
export async function readBoard(id) {
  await flush();
  const held = heldBack().find((board) => board.id === id);
  return held ?? transact("readonly", (shelf) => shelf.board(id)).catch(() => undefined);
}

/**
 * A document as Python opens it.
 * @param {string} id
 * @param {string} toy
 * @param {string} current The handle that the toy has now. It is kept if it is still up to date.
 */
export async function openBoard(id, toy, current) {
  const [board, slot] = [await readBoard(id), slots.get(current)];
  if (board?.toy !== toy) return undefined;
  const handle = slot?.id === id && isOwn(slot, board) ? current : newId();
  if (handle !== current) slots.set(handle, newSlot(id, version(board)));
  return { id: handle, place: id, query: wholeQuery(board) };
}

// A page that is closing cannot wait for the database, so it leaves its saves for the next one.

/** @param {Slot} slot */
function leftOver(slot) {
  const board = slot.board && { ...slot.board, attachments: changedAttachments(slot, slot.board) };
  return JSON.stringify({ ...slot, board, written: {} });
}

async function recover() {
  for (const [key, text] of Object.entries(localItems(LEFT_OVER))) {
    await recoverOne(key, text).catch(() => {}); // A damaged save must not cost the others.
  }
  if (Object.keys(localItems("save/")).length)
    await import("./migrations.js").then((it) => it.moveSavesToShelf()).catch(() => {});
}

/**
 * While the database fails, the board is held back like this tab's own, so it is still listed.
 * @param {string} key
 * @param {string} text
 */
async function recoverOne(key, text) {
  const slot = JSON.parse(text);
  try {
    await write(slot, slot.board);
    keepLocally(LEFT_OVER + key, null);
  } catch {
    if (!Object.values(slot.board.attachments).includes(null)) unwritten.add(slot);
  }
}

addEventListener("pagehide", () => {
  for (const slot of unwritten) keepLocally(LEFT_OVER + slot.writer, leftOver(slot));
});
addEventListener("beforeunload", (event) => {
  if ([...unwritten].some((slot) => leftOver(slot).length > LONGEST_LEFT_OVER))
    event.preventDefault();
});
document.addEventListener("visibilitychange", flush);

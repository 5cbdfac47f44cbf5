// The shelf's page, and Continue on the home page.

import { byId, element, setText } from "../dom.js";
import { download, tell } from "../services.js";
import { icon } from "../widgets/icons.js";
import { latestFirst, newId, transact, wholeQuery } from "./database.js";
import { listBoards, readBoard, shelfEvents } from "./saves.js";
import { showSetAside } from "./set-aside.js";

/**
 * @typedef {import("./database.js").Entry} Entry
 * @typedef {import("./database.js").Transaction} Transaction
 */

const LONGEST_NAME = 100;
const dates = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
/**
 * A deleted board keeps its place in the list, with a button that brings it back.
 * @type {Map<string, import("./database.js").Board>}
 */
const deleted = new Map();
const search = /** @type {HTMLInputElement} */ (byId("shelf-search"));
const filter = /** @type {HTMLSelectElement} */ (byId("shelf-filter"));

export function bindShelf() {
  search.oninput = filter.onchange = showMatches;
  const unlessRenaming = () => document.activeElement?.matches("#boards input") || showShelf();
  shelfEvents.addEventListener("saved", unlessRenaming);
  document.addEventListener("visibilitychange", unlessRenaming);
}

export async function showShelf() {
  const { route } = document.documentElement.dataset;
  if (route !== "shelf") deleted.clear();
  if (route !== "shelf" && route !== "home") return;
  const entries = await listBoards();
  if (route === "home") {
    byId("continue").replaceChildren(...entries.slice(0, 1).map(continueLink));
    return;
  }
  const focused = document.activeElement?.id;
  const rows = latestFirst([...entries, ...deleted.values()]).map((entry) => {
    const row = deleted.get(entry.id) === entry ? deletedItem(entry) : item(entry);
    Object.assign(row.dataset, { of: entry.toy, own: entry.made || entry.named });
    return row;
  });
  byId("boards").replaceChildren(...rows);
  byId("empty-shelf").hidden = entries.length > 0;
  byId("shelf-finder").hidden = !rows.length;
  showMatches();
  if (focused) byId(focused)?.focus();
  await showSetAside();
}

/** Hide the boards that lack a word of the search, or that the filter leaves out. */
function showMatches() {
  const plain = (/** @type {string} */ text) =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(search.value).split(/\s+/);
  const rows = /** @type {HTMLElement[]} */ ([...byId("boards").children]);
  for (const row of rows) {
    const [text, { of, own }] = [plain(row.textContent ?? ""), row.dataset];
    const wanted = ["", of, own === "true" ? "own" : ""].includes(filter.value);
    row.hidden = !wanted || !words.every((word) => text.includes(word));
  }
  byId("no-match").hidden = !rows.length || rows.some((row) => !row.hidden);
}

/**
 * Makes a change to the stored boards, and returns whether that worked.
 * @param {(shelf: Transaction) => Promise<unknown>} work
 */
async function store(work) {
  try {
    await transact("readwrite", work);
    return true;
  } catch {
    tell("Storage is full or blocked, so that was not done.");
    return false;
  }
}

/** @param {(shelf: Transaction) => Promise<unknown>} work */
async function change(work) {
  await store(work);
  await showShelf();
}

/**
 * @param {Entry} entry
 * @param {string} testId
 * @param {(Node | string)[]} words
 */
function link({ id, toy, picture }, testId, ...words) {
  const cover = document.querySelector(`#cards a[href="#/${toy}"] picture`)?.cloneNode(true) ?? "";
  const image = picture ? element("img", { loading: "lazy", src: picture, alt: "" }) : cover;
  const node = element("a", { href: `#/${toy}?board=${id}` }, image, element("span", {}, ...words));
  Object.assign(node.dataset, { testid: testId, toy });
  return node;
}

/** @param {Entry} entry */
function continueLink(entry) {
  return link(entry, "continue", element("b", {}, "Continue"), element("small", {}, entry.name));
}

/** @param {Entry} entry */
function item(entry) {
  const { id, toy, name, changed } = entry;
  const when = element(
    "time",
    { dateTime: new Date(changed).toISOString() },
    dates.format(changed),
  );
  const toyName = document.querySelector(`nav a[href="#/${toy}"]`)?.textContent ?? toy;
  const opener = link(
    entry,
    "shelf-item",
    element("b", {}, name),
    element("small", {}, `${toyName} · `, when),
  );
  const row = element("div", { className: "row" });
  /** @type {[string, string, () => unknown][]} */
  const actions = [
    ["Rename", "pencil", () => rename(entry, row)],
    ["Duplicate", "copy", () => duplicate(id)],
    ["Download", "download", () => save(id)],
    ["Delete", "trash", () => remove(id)],
  ];
  for (const [title, symbol, act] of actions) {
    const onclick = once(act);
    const about = { id: `${title}-${id}`, title, ariaLabel: `${title} ${name}`, onclick };
    const button = element(
      "button",
      { type: "button", className: "compact", ...about },
      icon(symbol),
    );
    button.dataset.testid = `shelf-${title.toLowerCase()}`;
    row.append(button);
  }
  return element("li", {}, opener, row);
}

/**
 * Lets a board be renamed. The name is saved as it is typed. Escape, or an empty name, brings the
 * old one back.
 * @param {Entry} entry
 * @param {HTMLElement} row
 */
function rename(entry, row) {
  const { id, name, named } = entry;
  const field = element("input", {
    type: "text",
    value: name,
    ariaLabel: "Name",
    maxLength: LONGEST_NAME,
  });
  const buttons = [...row.children];
  const keep = () => {
    const typed = field.value.trim();
    const naming = typed ? { name: typed, named: true } : { name, named };
    Object.assign(entry, naming);
    setText(/** @type {Element} */ (row.parentElement?.querySelector("b")), naming.name);
    return store(async (shelf) => {
      const stored = await shelf.entry(id);
      if (stored) shelf.putEntry({ ...stored, ...naming });
    });
  };
  field.dataset.testid = "shelf-name";
  field.oninput = keep;
  field.onkeydown = async (event) => {
    if (event.key === "Escape") field.value = "";
    else if (event.key !== "Enter" || event.isComposing) return;
    await keep();
    field.blur();
    byId(`Rename-${id}`).focus();
  };
  // The list is not built again here, since that would swallow the click that took the focus.
  field.onblur = () => {
    field.onblur = null;
    row.replaceChildren(...buttons);
  };
  row.replaceChildren(field);
  field.focus();
  field.select();
}

/** @param {string} id */
async function duplicate(id) {
  const board = await readBoard(id);
  if (!board) return;
  const copy = { id: newId(), name: `${board.name} (copy)`, named: true, changed: Date.now() };
  await change((shelf) => shelf.put({ ...board, ...copy }));
}

/** @param {string} id */
async function save(id) {
  const board = await readBoard(id);
  if (!board) return;
  const stem =
    board.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? board.toy;
  download(`${stem}.gridarium`, `gridarium:${board.toy}?${wholeQuery(board)}\n`);
}

/** @param {string} id */
async function remove(id) {
  const board = await readBoard(id);
  if (board && (await store(async (shelf) => shelf.delete(id)))) deleted.set(id, board);
  await showShelf();
}

/** @param {string} id */
async function undelete(id) {
  const board = deleted.get(id);
  if (!board) return;
  const restored = await store(async (shelf) =>
    shelf.add({ ...board, id: (await shelf.entry(id)) ? newId() : id }),
  );
  if (restored) deleted.delete(id);
  await showShelf();
}

/** @param {Entry} entry */
function deletedItem({ id, name }) {
  // This button has the id of the Delete button that it replaces, and so takes over that one's
  // focus.
  const about = { id: `Delete-${id}`, className: "primary", onclick: once(() => undelete(id)) };
  const undo = element("button", { type: "button", ...about }, "Undo");
  undo.dataset.testid = "shelf-undo";
  const words = element("p", { role: "status" }, `Deleted “${name}”.`);
  return element("li", { className: "deleted" }, words, undo);
}

/**
 * A handler that ignores the second click of a double click, which may land on another button.
 * @param {() => unknown} act
 */
function once(act) {
  return (/** @type {MouseEvent} */ event) => event.detail > 1 || act();
}

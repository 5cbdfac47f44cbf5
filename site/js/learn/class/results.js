// A class's results: pupils by lessons, the mistakes in groups, and one pupil's code.

import { element, setText } from "../../dom.js";
import { icon } from "../../widgets/icons.js";
import { addressOf, counted, hooked } from "../course.js";

/**
 * @typedef {import("./roster.js").Roster} Roster
 * @typedef {import("./roster.js").Pupil} Pupil
 * @typedef {import("./roster.js").Column} Column
 * @typedef {import("./roster.js").Piece} Piece
 */

const SYMBOLS = { passed: "✓", failed: "✗", waiting: "·" };
const MOST_LINES = 2000;

/** @param {Piece} piece */
export const resultOf = ({ mark }) => (mark ? (mark.passed ? "passed" : "failed") : "waiting");

/**
 * The table of pupils by lessons. `update` shows the marks that have arrived since.
 * @param {Roster} roster
 * @param {(pupil: Pupil) => void} remove
 */
export function resultsTable({ pupils, columns }, remove) {
  /** @type {(() => void)[]} */
  const updates = [];
  /** @param {(Piece | undefined)[]} pieces */
  const total = (pieces) => {
    const cell = element("td", { className: "total" });
    updates.push(() => setText(cell, `${pieces.filter((it) => it?.mark?.passed).length}`));
    return cell;
  };
  /** @type {(pupil: Pupil, column: Column) => HTMLElement} */
  const cell = (pupil, column) => {
    const piece = pupil.pieces.get(column.key);
    if (!piece) return element("td");
    const button = element("button", {
      type: "button",
      onclick: () => showCode(pupil, column, piece),
    });
    Object.assign(hooked(button, "class-cell").dataset, { pupil: pupil.name, lesson: column.name });
    button.classList.toggle("helped", piece.answer === true);
    updates.push(() => {
      const result = resultOf(piece);
      if (button.dataset.result === result) return;
      button.dataset.result = result;
      button.textContent = SYMBOLS[result];
      button.ariaLabel = `${pupil.name}, ${column.title}: ${result}`;
      button.title = [column.title, piece.mark?.words, effortOf(piece)].filter(Boolean).join("\n");
    });
    return element("td", {}, button);
  };
  const rows = pupils.map((pupil) => {
    const label = `Take ${pupil.name} out of the class`;
    const about = { type: "button", title: label, ariaLabel: label, onclick: () => remove(pupil) };
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, element("bdi", {}, pupil.name)),
      total([...pupil.pieces.values()]),
      ...columns.map((column) => cell(pupil, column)),
      element("td", {}, hooked(element("button", about, icon("close")), "class-remove")),
    );
  });
  const heading = (/** @type {string} */ words) => element("th", { scope: "col" }, words);
  const titles = columns.map(({ label, title }) =>
    element(
      "th",
      { scope: "col", className: "lesson", title },
      element("span", {}, `${label}. ${title}`),
    ),
  );
  const totals = columns.map(({ key }) => total(pupils.map(({ pieces }) => pieces.get(key))));
  const table = element(
    "table",
    {},
    element(
      "thead",
      {},
      element("tr", {}, heading("Pupil"), heading("Passed"), ...titles, element("td")),
    ),
    element("tbody", {}, ...rows),
    element(
      "tfoot",
      {},
      element("tr", {}, element("th", { scope: "row" }, "Passed"), element("td"), ...totals),
    ),
  );
  const update = () => {
    for (const each of updates) each();
  };
  update();
  return { table, update };
}

/**
 * The pupils who made each mistake, the commonest mistake first.
 * @param {Roster} roster
 */
export function mistakeGroups({ pupils, columns }) {
  const groups = columns.flatMap((column) => {
    /** @type {Map<string, {pupil: Pupil, piece: Piece}[]>} */
    const made = new Map();
    for (const pupil of pupils) {
      const piece = pupil.pieces.get(column.key);
      if (piece?.mark && !piece.mark.passed)
        made.set(piece.mark.group, [...(made.get(piece.mark.group) ?? []), { pupil, piece }]);
    }
    return [...made.values()].map((members) => ({ column, members }));
  });
  groups.sort((one, other) => other.members.length - one.members.length);
  return groups.map(({ column, members }) => {
    const names = members.map(({ pupil, piece }) =>
      element(
        "button",
        { type: "button", onclick: () => showCode(pupil, column, piece) },
        pupil.name,
      ),
    );
    const heading = `${column.label}. ${column.title}: ${counted(members.length, "pupil")}`;
    const words = element("p", {}, members[0].piece.mark?.words ?? "");
    return hooked(
      element("li", {}, element("h3", {}, heading), words, element("div", {}, ...names)),
      "class-mistake",
    );
  });
}

/** @param {Piece} piece */
function effortOf({ tries, hints, answer }) {
  if (tries === undefined) return "";
  const help = `${counted(hints ?? 0, "hint")}${answer ? " and the answer" : ""}`;
  return `${counted(tries, "try", "tries")}, with ${help} opened.`;
}

/** @type {(pupil: Pupil, column: Column, piece: Piece) => void} */
function showCode(pupil, column, piece) {
  const { mark, code, lesson: name, task } = piece;
  const lines = code
    .trimEnd()
    .split(/\r\n?|\n/)
    .slice(0, MOST_LINES);
  const items = lines.map((text, index) =>
    element("li", { className: index + 1 === mark?.line ? "wrong" : "" }, text),
  );
  const verdict = mark?.passed
    ? "✓ Passed"
    : mark
      ? `✗ ${mark.line ? `Line ${mark.line}: ` : ""}${mark.words}`
      : "Not checked yet.";
  const claim = piece.passed && mark && !mark.passed ? " The link says that this passed." : "";
  const close = element("button", { className: "compact", ariaLabel: "Close" }, icon("close"));
  const title = `${pupil.name}: ${column.title}`;
  const href = addressOf({ name, task }, pupil.packed);
  const dialog = element(
    "dialog",
    { ariaLabel: title },
    element("form", { method: "dialog" }, element("h2", {}, title), close),
    element("p", { className: resultOf(piece) }, verdict),
    element("p", {}, effortOf(piece) + claim),
    element("ol", { tabIndex: 0, ariaLabel: "The code" }, ...items),
    element("a", { href, target: "_blank" }, "Open it in the lesson, to run it or step through it"),
  );
  dialog.onclose = () => dialog.remove();
  dialog.onclick = ({ target, offsetX: x, offsetY: y }) => {
    const outside = x < 0 || y < 0 || x > dialog.offsetWidth || y > dialog.offsetHeight;
    if (target === dialog && outside) dialog.close();
  };
  document.getElementById("learn")?.append(hooked(dialog, "class-code"));
  dialog.showModal();
}

// The class view: hand-in links go in, and every piece of work in them is run and marked.

import { element, setText } from "../../dom.js";
import { download } from "../../services.js";
import { listBoards } from "../../shelf/saves.js";
import { counted, hooked } from "../course.js";
import { asCsv } from "./csv.js";
import { countLinks, handInsIn } from "./links.js";
import { markAll } from "./marking.js";
import { mistakeGroups, resultOf, resultsTable } from "./results.js";
import { Roster } from "./roster.js";

const LEAD =
  "Paste any text that holds your pupils’ hand-in links, such as a chat or a column of a spreadsheet. Their code runs here, cut off from the network and from each other’s. Nothing is uploaded.";
const KEY =
  "✓ passed, ✗ failed, · not checked yet. A dot in the corner: the answer was opened. Press a result to read the code.";
const PICTURED = { passed: "#1d6b73", failed: "#b93d1a", waiting: "#d6ccb8" };
const SAVE_EVERY_MS = 2000;

/** @type {(id: string, words: string, onclick: () => unknown) => HTMLButtonElement} */
const button = (id, words, onclick) =>
  hooked(element("button", { type: "button", onclick }, words), id);

export class ClassView {
  #kept;
  #roster;
  /** @type {AbortController | undefined} */
  #marking;
  #saving = Promise.resolve();
  #hadPupils = false;
  #updateTable = () => {};
  #links = hooked(
    element("textarea", { rows: 3, spellcheck: false, ariaLabel: "Hand-in links" }),
    "class-links",
  );
  #check = button("class-check", "", () => this.#checkAll());
  #stop = button("class-stop", "Stop", () => this.#marking?.abort());
  #csv = button("class-csv", "Save as CSV", () => this.#saveCsv());
  #bar = hooked(element("progress", { ariaLabel: "Work checked" }), "class-progress");
  #status = hooked(element("span", { role: "status" }), "class-status");
  #notes = hooked(element("ul", { className: "notes", ariaLive: "polite" }), "class-notes");
  #table = element("div", {
    className: "marks",
    tabIndex: 0,
    role: "region",
    ariaLabel: "Results",
  });
  #mistakes = element("ul", { className: "mistakes" });
  #results = element(
    "div",
    {},
    this.#table,
    element("p", { className: "key" }, KEY),
    this.#mistakes,
  );

  /**
   * @param {import("../document.js").TeachersDocument} kept
   * @param {import("../course.js").Lesson[]} lessons
   */
  constructor(kept, lessons) {
    this.#kept = kept;
    this.#roster = new Roster(lessons);
    kept.name ||= `Class of ${new Date().toLocaleDateString("en-GB", { dateStyle: "medium" })}`;
    this.#check.className = "primary";
    this.#links.placeholder = "Paste the links here";
    this.#links.oninput = () => this.#showStanding();
  }

  /** @param {HTMLElement} place */
  async show(place) {
    await this.#roster.read(this.#kept.stored);
    const name = hooked(element("input", { value: this.#kept.name, maxLength: 100 }), "class-name");
    name.oninput = () => name.value.trim() && this.#kept.rename(name.value.trim());
    const file = hooked(element("input", { type: "file", multiple: true }), "class-file");
    file.onchange = async () => {
      for (const each of file.files ?? []) this.#links.value += `\n${await each.text()}`;
      file.value = "";
      this.#showStanding();
    };
    const opener = element("label", { className: "button" }, "Open a text file", file);
    place.replaceChildren(
      element("a", { href: "#/learn" }, "All lessons"),
      element(
        "div",
        { className: "title" },
        element("h1", {}, "Mark a class"),
        element("label", {}, "Its name", name),
      ),
      element("p", { className: "lead" }, LEAD),
      this.#links,
      element(
        "div",
        { className: "standing" },
        this.#check,
        this.#stop,
        opener,
        this.#csv,
        this.#bar,
        this.#status,
      ),
      this.#notes,
      this.#results,
      await otherClasses(),
    );
    this.#hadPupils = this.#roster.pupils.length > 0;
    this.#showResults();
    addEventListener("popstate", () => this.#marking?.abort(), { once: true });
  }

  /** Take in the pasted links, and mark what has no mark. If everything has one, mark it again. */
  async #checkAll() {
    if (this.#marking) return;
    const marking = new AbortController();
    this.#marking = marking;
    const saver = setInterval(() => this.#save(), SAVE_EVERY_MS);
    try {
      const pasted = await this.#takeLinks();
      const { pieces, pupils } = this.#roster;
      if (!pasted && pieces.every(({ mark }) => mark))
        for (const piece of pieces) piece.mark = undefined;
      this.#showResults();
      this.#save();
      await markAll(
        pupils.map((pupil) => this.#jobsOf(pupil)),
        marking.signal,
      );
    } catch (error) {
      marking.abort();
      this.#notes.append(
        element("li", { className: "problem" }, /** @type {Error} */ (error).message),
      );
    }
    clearInterval(saver);
    this.#marking = undefined;
    this.#showStanding();
    this.#save();
  }

  /**
   * Adds the pasted links, and returns whether there was any text. The text stays in the field if
   * some of it could not be read.
   */
  async #takeLinks() {
    const text = this.#links.value;
    const { found, problems } = await handInsIn(text);
    const earlier = await this.#roster.add(found);
    if (!found.length && !problems.length && (text.trim() || !this.#roster.pupils.length))
      problems.push(
        "There is no hand-in link here. Pupils copy theirs under “Hand in your work”, on the list of lessons. From a spreadsheet, copy the cells or save it as CSV.",
      );
    this.#notes.replaceChildren(
      ...problems.map((words) => element("li", { className: "problem" }, words)),
    );
    const names = [...new Set(earlier.map(({ name }) => name))].join(", ");
    if (names)
      this.#offerBack(
        earlier,
        `Handed in again, so the latest link counts: ${names}.`,
        "Show both",
      );
    if (!problems.length) this.#links.value = "";
    return Boolean(text.trim());
  }

  /** @param {import("./roster.js").Pupil} pupil */
  #jobsOf({ pieces }) {
    return [...pieces.values()]
      .filter(({ mark }) => !mark)
      .map((piece) => ({
        ...{ lesson: piece.lesson, task: piece.task, source: piece.code },
        done: (/** @type {import("./marking.js").Mark} */ mark) => {
          piece.mark = mark;
          this.#updateTable();
          if (!mark.passed) this.#mistakes.replaceChildren(...mistakeGroups(this.#roster));
          this.#showStanding();
        },
      }));
  }

  #showResults() {
    const { table, update } = resultsTable(this.#roster, (pupil) => this.#remove(pupil));
    this.#updateTable = update;
    this.#table.replaceChildren(table);
    this.#mistakes.replaceChildren(...mistakeGroups(this.#roster));
    this.#showStanding();
  }

  #showStanding() {
    const { pupils, pieces } = this.#roster;
    const [busy, pasted] = [Boolean(this.#marking), countLinks(this.#links.value)];
    const marked = pieces.filter(({ mark }) => mark);
    const left = pieces.length - marked.length;
    const words = left ? "Check the rest" : pupils.length ? "Check it all again" : "Check the work";
    setText(this.#check, pasted ? `Check ${counted(pasted, "link")}` : words);
    this.#check.disabled = busy;
    this.#stop.hidden = this.#bar.hidden = !busy;
    this.#results.hidden = this.#csv.hidden = !pupils.length;
    Object.assign(this.#bar, { max: pieces.length || 1, value: marked.length });
    const passed = marked.filter(({ mark }) => mark?.passed).length;
    const standing = left
      ? `${marked.length} of ${pieces.length} checked`
      : `${passed} of ${counted(pieces.length, "piece")} of work passed`;
    this.#status.ariaBusy = String(busy);
    setText(this.#status, pupils.length ? `${counted(pupils.length, "pupil")}: ${standing}.` : "");
  }

  /** @param {import("./roster.js").Pupil} pupil */
  async #remove(pupil) {
    this.#offerBack([pupil], `${pupil.name} is out of the class.`, "Undo");
    await this.#roster.remove(pupil);
    this.#showResults();
    this.#save();
  }

  /**
   * Say that some work has left the class, with a button that brings it back.
   * @param {import("./roster.js").Pupil[]} pupils
   * @param {string} words
   * @param {string} label
   */
  #offerBack(pupils, words, label) {
    const note = element("li", {}, `${words} `);
    const bringBack = async () => {
      note.remove();
      await this.#roster.restore(pupils);
      this.#showResults();
      this.#save();
    };
    note.append(button("class-undo", label, bringBack));
    this.#notes.append(note);
  }

  /** Stores the class, once it has had a pupil. Saves keep their order. */
  #save() {
    const { pupils, columns } = this.#roster;
    this.#hadPupils ||= pupils.length > 0;
    if (!this.#hadPupils) return;
    this.#saving = this.#saving.then(async () => {
      this.#kept.save(...(await this.#roster.written()));
      const colour = (/** @type {import("./roster.js").Piece | undefined} */ it) =>
        it ? PICTURED[resultOf(it)] : "";
      this.#kept.picture(
        pupils.map(({ pieces }) => columns.map(({ key }) => colour(pieces.get(key)))),
      );
    });
  }

  #saveCsv() {
    const stem =
      this.#kept.name
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "class";
    download(`${stem}.csv`, asCsv(this.#roster));
  }
}

/** Links to the classes on the shelf, and to a new one. */
async function otherClasses() {
  const classes = (await listBoards()).filter(
    ({ toy, query }) => toy === "learn" && query.startsWith("class"),
  );
  const links = classes.map(({ id, name }) =>
    element("a", { href: `#/learn?class&board=${id}` }, name),
  );
  const fresh = element("a", { href: "#/learn?class" }, "A new class");
  const guide = element("a", { href: "manual/teaching.html" }, "The teacher’s guide");
  return element("footer", {}, ...links, fresh, guide);
}

// A class: its pupils, their work and its marks.
//
// On the shelf a class is just its hand-in links, so its file can be pasted like any other text.

import { pack, unpack } from "../../packing.js";
import { unpackWork } from "../hand-in.js";
import { taskAsLesson } from "../tasks/link.js";
import { markFrom } from "./marking.js";

/**
 * @typedef {import("./marking.js").Mark} Mark
 * @typedef {import("../course.js").Piece & {lesson: string, mark?: Mark}} Piece
 *
 * @typedef {object} Pupil
 * @property {string} packed
 * @property {import("../hand-in.js").Work} work
 * @property {string} name A name that no other pupil has.
 * @property {Map<string, Piece>} pieces By the `key` of their column.
 *
 * @typedef {object} Column
 * @property {string} key A lesson's name, or the whole of a task, so that an altered one stands apart.
 * @property {string} name
 * @property {string} label
 * @property {string} title
 */

const MOST_PUPILS = 500;
const LONGEST_NAME = 60;
const MOST_BYTES = 50_000_000;
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

export class Roster {
  /** @type {Pupil[]} */
  pupils = [];
  /** @type {Column[]} */
  columns = [];
  #lessons;

  /** @param {import("../course.js").Lesson[]} lessons */
  constructor(lessons) {
    this.#lessons = lessons;
  }

  /** @param {URLSearchParams} stored */
  async read(stored) {
    const marks = await unpack(stored.get("with-marks") ?? "", MOST_BYTES)
      .then(JSON.parse)
      .catch(() => []);
    for (const [index, packed] of stored.getAll("work").entries()) {
      const pupil = pupilOf({ packed, work: await unpackWork(packed) });
      for (const [place, piece] of [...pupil.pieces.values()].entries())
        if (marks?.[index]?.[place]) piece.mark = markFrom(marks[index][place]);
      this.pupils.push(pupil);
    }
    await this.#arrange();
  }

  /** The class as the shelf stores it: a query and its attachments. */
  async written() {
    const query = ["class", ...this.pupils.map(({ packed }) => `work=${packed}`)].join("&");
    const marks = this.pupils.map(({ pieces }) => [...pieces.values()].map(({ mark }) => mark));
    return /** @type {const} */ ([query, { marks: await pack(JSON.stringify(marks)) }]);
  }

  /**
   * Adds pupils. A later link with the same name from the same browser replaces the earlier.
   * Namesakes both stay.
   * Returns the earlier hand-ins that were left out.
   * @param {import("./links.js").HandIn[]} handIns
   */
  async add(handIns) {
    const pupils = [...this.pupils];
    /** @type {Pupil[]} */
    const earlier = [];
    for (const pupil of handIns.map(pupilOf)) {
      if (pupils.some(({ packed }) => packed === pupil.packed)) continue;
      const { from, time = 0 } = pupil.work;
      const old = pupils.find(
        ({ work }) => from && work.from === from && ownName(work) === pupil.name,
      );
      if (!old) pupils.push(pupil);
      else if (time < (old.work.time ?? 0)) earlier.push(pupil);
      else earlier.push(...pupils.splice(pupils.indexOf(old), 1, withMarksOf(old, pupil)));
    }
    if (pupils.length > MOST_PUPILS)
      throw new Error(`A class holds at most ${MOST_PUPILS} pupils.`);
    this.pupils = pupils;
    await this.#arrange();
    return earlier;
  }

  /** @param {Pupil} pupil */
  remove(pupil) {
    this.pupils = this.pupils.filter((other) => other !== pupil);
    return this.#arrange();
  }

  /** @param {Pupil[]} pupils Pupils to bring back, who were removed or left out. */
  restore(pupils) {
    for (const pupil of pupils)
      if (!this.pupils.some(({ packed }) => packed === pupil.packed)) this.pupils.push(pupil);
    return this.#arrange();
  }

  get pieces() {
    return this.pupils.flatMap(({ pieces }) => [...pieces.values()]);
  }

  /** Sort the pupils, and list the lessons that any of them has begun: ours first, then tasks. */
  async #arrange() {
    const distinct = numbering();
    this.pupils.sort((one, other) => byName(ownName(one.work), ownName(other.work)));
    for (const pupil of this.pupils) pupil.name = distinct(ownName(pupil.work));
    const begun = new Map(this.pupils.flatMap(({ pieces }) => [...pieces]));
    const columns = this.#lessons
      .map(({ name, title }, index) => ({ key: name, name, title, label: `${index + 1}` }))
      .filter(({ key }) => begun.delete(key));
    const titled = numbering();
    for (const [index, [key, { lesson, task }]] of [...begun].entries()) {
      const known = task ? await taskAsLesson(task).catch(() => undefined) : undefined;
      const title = titled(known?.title ?? lesson.slice(0, LONGEST_NAME));
      columns.push({ key, name: lesson, title, label: `T${index + 1}` });
    }
    this.columns = columns;
  }
}

/** @param {import("../hand-in.js").Work} work */
const ownName = (work) => work.name.trim().slice(0, LONGEST_NAME) || "No name";

/** Gives each name back, with a number after it if it has been given before. */
function numbering() {
  const taken = new Set();
  return (/** @type {string} */ name) => {
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${name} (${number})`;
    taken.add(free);
    return free;
  };
}

/**
 * @param {import("./links.js").HandIn} handIn
 * @returns {Pupil}
 */
function pupilOf({ packed, work }) {
  const pieces = new Map();
  // Only the known fields are taken, so that a link cannot bring a mark of its own.
  for (const [lesson, { code, passed, tries, hints, answer, task }] of Object.entries(work.lessons))
    pieces.set(task ? `task=${task}` : lesson, {
      lesson,
      code,
      passed,
      tries,
      hints,
      answer,
      task,
    });
  return { packed, work, name: ownName(work), pieces };
}

/**
 * A pupil's new hand-in, in which code that has not changed keeps its old mark.
 * @param {Pupil} old
 * @param {Pupil} pupil
 */
function withMarksOf(old, pupil) {
  for (const [key, piece] of pupil.pieces) {
    const before = old.pieces.get(key);
    if (before?.code === piece.code) piece.mark = before.mark;
  }
  return pupil;
}

// The lessons, and how far the learner has got with each.

import { recall, recordsIn, remember } from "../records.js";

/**
 * @typedef {object} Lesson As publish/lessons.py writes it, or as tasks/link.js reads it.
 * @property {string} name
 * @property {string} toy
 * @property {string} part
 * @property {string} title
 * @property {string} text
 * @property {string} goal
 * @property {string[]} hints
 * @property {string} answer
 * @property {string} [task] A teacher's own task, packed. Its `text` is plain, and not HTML.
 *
 * @typedef {object} Piece The work on one lesson.
 * @property {string} code
 * @property {boolean} passed
 * @property {number} [tries] How often changed code was checked, up to the first pass.
 * @property {number} [hints] How many hints were opened before then.
 * @property {boolean} [answer] Whether the answer was opened before then.
 * @property {string} [task]
 *
 * @typedef {Record<string, Piece>} Progress Of the lessons that are begun.
 */

/** @returns {Promise<Lesson[]>} */
export async function fetchLessons() {
  const response = await fetch(new URL("../../lessons.json", import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error("The lessons did not arrive. Check your connection.");
  return response.json();
}

/**
 * The learner's work on each lesson. The code is the latest that passed, or else the draft.
 * toys/learn/code_panel.py stores both.
 * @returns {Progress}
 */
export function ownProgress() {
  /** @type {(folder: string, passed: boolean) => [string, Piece][]} */
  const from = (folder, passed) =>
    Object.entries(recordsIn(folder))
      .filter(([, code]) => code.trim())
      .map(([name, code]) => {
        const task = recall(`learn/task/${name}`) || undefined;
        return [name, { code, passed, task, ...effort(name) }];
      });
  return Object.fromEntries([...from("draft/learn.", false), ...from("learn/passed/", true)]);
}

/**
 * A lesson's tries and hints. Work from an earlier release has none counted.
 * @param {string} name
 */
function effort(name) {
  const [tries, opened] = [Number(recall(`learn/tries/${name}`)), helpOpened(name)];
  const hints = opened.filter((id) => id !== "answer").length;
  return tries || opened.length ? { tries, hints, answer: opened.includes("answer") } : {};
}

/** @param {string} name */
const helpOpened = (name) => recall(`learn/hints/${name}`).split(" ").filter(Boolean);

/**
 * Counts a hint or an answer that was opened, unless the lesson has been passed already.
 * @param {string} name
 * @param {string} id "hint-1" and so on, or "answer".
 */
export function noteHelp(name, id) {
  const opened = helpOpened(name);
  if (!opened.includes(id) && !recall(`learn/passed/${name}`))
    remember(`learn/hints/${name}`, [...opened, id].join(" "), "marks");
}

/**
 * @param {Pick<Lesson, "name" | "task"> | undefined} lesson With no lesson, the list's address.
 * @param {string} work Handed-in work that is being looked through, packed.
 */
export function addressOf(lesson, work = "") {
  const parts = Object.entries({ lesson: lesson?.name, task: lesson?.task, work });
  const query = parts.flatMap(([key, value]) =>
    value ? `${key}=${encodeURIComponent(value)}` : [],
  );
  return query.length ? `#/learn?${query.join("&")}` : "#/learn";
}

/**
 * @template {HTMLElement} T
 * @param {T} node
 * @param {string} id
 */
export function hooked(node, id) {
  node.dataset.testid = id;
  return node;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

// The lessons, and how far the learner has got with each.

import { recordsIn } from "../records.js";

/**
 * @typedef {object} Lesson As publish/lessons.py writes it.
 * @property {string} name
 * @property {string} toy
 * @property {string} title
 * @property {string} text
 * @property {string} goal
 * @property {string[]} hints
 * @property {string} answer
 *
 * @typedef {Record<string, {code: string, passed: boolean}>} Progress Of the lessons that are begun.
 */

/** @returns {Promise<Lesson[]>} */
export async function fetchLessons() {
  const response = await fetch(new URL("../../lessons.json", import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error("The lessons did not arrive. Check your connection.");
  return response.json();
}

/**
 * The code is the latest that passed, or else the draft. toys/learn/code_panel.py stores both.
 * @returns {Progress}
 */
export function ownProgress() {
  /** @type {(folder: string, passed: boolean) => [string, Progress[string]][]} */
  const from = (folder, passed) =>
    Object.entries(recordsIn(folder))
      .filter(([, code]) => code.trim())
      .map(([name, code]) => [name, { code, passed }]);
  return Object.fromEntries([...from("draft/learn.", false), ...from("learn/passed/", true)]);
}

/**
 * @param {Lesson | undefined} lesson Without one, the list.
 * @param {string} work Handed-in work that is being looked through, packed.
 */
export function addressOf(lesson, work) {
  const query = [lesson && `lesson=${lesson.name}`, work && `work=${work}`].filter(Boolean);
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

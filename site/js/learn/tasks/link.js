// A teacher's own task, packed for a link. learn/task.py reads the same links.

import { pack, unpack } from "../../packing.js";
import { isText } from "../hand-in.js";

/** @typedef {{kind: string, title: string, text: string, start: string, answer: string}} Task */

const VERSION = 1;
const MOST_BYTES = 800_000;
export const LONGEST_TITLE = 80;

/** For each kind of task: what it is called, its toy, and the code that it begins as. */
export const KINDS = new Map(
  [
    ["dungeon", "Dig tiles", "generate(site, settings, chance)", 'site[1, 1] = "."'],
    ["maze", "Make a maze", "generate(maze, chance)", "maze.link(0, 1)"],
    ["solver", "Solve a maze", "solve(maze)", "return [maze.entrance]"],
    ["cat", "Move the cat", "choose(board, chance)", "return board.open_neighbours(board.cat)[0]"],
    ["life", "A rule for Life", "lives(nw, n, ne, w, alive, e, sw, s, se)", "return alive"],
  ].map(([kind, label, signature, body]) => [
    kind,
    { label, toy: kind === "solver" ? "maze" : kind, code: `def ${signature}:\n    ${body}\n` },
  ]),
);

/** @param {Task} task */
export const packTask = (task) => pack(JSON.stringify({ version: VERSION, ...task }));

/**
 * Packed text ends with its checksum, so two tasks do not share a name, or their drafts.
 * @param {string} packed
 */
export const nameOf = (packed) => `task-${packed.slice(-12)}`;

/**
 * @param {string} packed A packed task from a link, which is not trusted.
 * @returns {Promise<Task>}
 */
export async function unpackTask(packed) {
  const task = await unpack(packed, MOST_BYTES)
    .then(JSON.parse)
    .catch(() => null);
  if (task?.version > VERSION)
    throw new Error("This task is from a newer Gridarium. Reload to look for an update.");
  const { version, kind, title, text, start, answer } = task ?? {};
  if (version !== VERSION || !KINDS.has(kind) || ![title, text, start, answer].every(isText))
    throw new Error("This task’s link is damaged, perhaps cut short. Ask for it again.");
  return { kind, title, text, start, answer };
}

/**
 * @param {string} packed
 * @returns {Promise<import("../course.js").Lesson>}
 */
export async function taskAsLesson(packed) {
  const { kind, title, text } = await unpackTask(packed);
  return {
    name: nameOf(packed),
    task: packed,
    toy: KINDS.get(kind)?.toy ?? "",
    part: "From your teacher",
    title: title.trim().slice(0, LONGEST_TITLE) || "A task",
    ...{ text, goal: "", hints: [], answer: "" },
  };
}

/**
 * The tasks that some work holds. A damaged task is left out.
 * @param {import("../course.js").Progress} progress
 */
export async function tasksIn(progress) {
  const read = Object.values(progress).map(({ task }) =>
    task ? taskAsLesson(task).catch(() => []) : [],
  );
  return (await Promise.all(read)).flat();
}

// The link that hands in a learner's work.

import { pack, unpack } from "../packing.js";

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {import("./course.js").Progress} lessons
 * @property {string} [from] A random name for the learner's browser, which tells namesakes apart.
 * @property {number} [time] When the link was made, in milliseconds since 1970.
 */

const VERSION = 1; // Fields that may be left out have been added to it since its first release.
// JSON can hold half a character, but Python's files cannot.
const HALF_A_CHARACTER = /\p{Surrogate}/u;
const MOST_BYTES = 8_000_000;
const MOST_LESSONS = 200;

/** @param {Work} work */
export const packWork = (work) => pack(JSON.stringify({ version: VERSION, ...work }));

/** @param {unknown} value */
export const isText = (value) => typeof value === "string" && !HALF_A_CHARACTER.test(value);

/**
 * @param {string} packed Packed work from a link, which is not trusted.
 * @returns {Promise<Work>}
 */
export async function unpackWork(packed) {
  const work = await unpack(packed, MOST_BYTES)
    .then(JSON.parse)
    .catch(() => null);
  if (work?.version > VERSION)
    throw new Error("This work is from a newer Gridarium. Reload to look for an update.");
  /** @type {(value: unknown, type: string) => boolean} */
  const optional = (value, type) => [type, "undefined"].includes(typeof value);
  const pieces = Object.entries(work?.lessons ?? {});
  const whole =
    work?.version === VERSION &&
    typeof work.name === "string" &&
    optional(work.from, "string") &&
    optional(work.time, "number") &&
    work.lessons?.constructor === Object &&
    pieces.length <= MOST_LESSONS &&
    pieces.every(
      ([name, it]) =>
        isText(name) &&
        isText(it?.code) &&
        optional(it.task, "string") &&
        [it.tries, it.hints].every((count) => optional(count, "number")),
    );
  if (!whole) throw new Error("This link is damaged, perhaps cut short. Ask for it again.");
  return work;
}

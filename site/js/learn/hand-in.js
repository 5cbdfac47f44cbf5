// The link that hands in a learner's work.

import { pack, unpack } from "../packing.js";

/** @typedef {{name: string, lessons: import("./course.js").Progress}} Work */

const VERSION = 1;
const HALF_A_CHARACTER = /\p{Surrogate}/u; // JSON can hold one, which Python's files cannot.
const MOST_BYTES = 8_000_000;

/** @param {Work} work */
export const packWork = (work) => pack(JSON.stringify({ version: VERSION, ...work }));

/**
 * @param {string} packed It may be anyone's.
 * @returns {Promise<Work>}
 */
export async function unpackWork(packed) {
  const work = await unpack(packed, MOST_BYTES)
    .then(JSON.parse)
    .catch(() => null);
  if (work?.version > VERSION)
    throw new Error("This work is from a newer Gridarium. Reload to look for an update.");
  const whole =
    work?.version === VERSION &&
    typeof work.name === "string" &&
    work.lessons?.constructor === Object &&
    Object.values(work.lessons).every(
      (it) => typeof it?.code === "string" && !HALF_A_CHARACTER.test(it.code),
    );
  if (!whole) throw new Error("This link is damaged, perhaps cut short. Ask for it again.");
  return work;
}

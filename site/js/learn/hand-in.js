// The link that hands in a learner's work. It is packed as by core/snapshot.py, and
// toys/learn/hand_in.py reads it too.

/** @typedef {{name: string, lessons: import("./course.js").Progress}} Work */

const VERSION = 1;
const MOST_BYTES = 8_000_000;

/** @param {Work} work */
export const packWork = (work) => pack(JSON.stringify({ version: VERSION, ...work }));

/** @param {string} words */
export async function pack(words) {
  const text = new Blob([words]).stream();
  const packed = await new Response(
    text.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const letters = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} packed It may be anyone's.
 * @returns {Promise<Work>}
 */
export async function unpackWork(packed) {
  const work = await parsed(packed).catch(() => null);
  if (work?.version > VERSION)
    throw new Error("This work is from a newer Gridarium. Reload to look for an update.");
  const whole =
    work?.version === VERSION &&
    typeof work.name === "string" &&
    work.lessons?.constructor === Object &&
    Object.values(work.lessons).every((it) => typeof it?.code === "string");
  if (!whole) throw new Error("This link is damaged, perhaps cut short. Ask for it again.");
  return work;
}

/** @param {string} packed */
async function parsed(packed) {
  const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      onward.enqueue(chunk);
    },
  });
  const bytes = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
  return new Response(
    bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).json();
}

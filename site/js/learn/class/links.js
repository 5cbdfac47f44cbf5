// Finds the hand-in links in any text: a chat, e-mails, or the cells of a spreadsheet.

import { unpackWork } from "../hand-in.js";

/** @typedef {{packed: string, work: import("../hand-in.js").Work}} HandIn */

// A mail filter may have put the link inside one of its own, or a mail program broken it into lines.
const HAND_IN = /(?:[?&;]|%3F|%26)work(?:=|%3D)([\w-]*)((?:=?\r?\n[> ]*[\w-]+)*)/gi;
const ONE_LESSON = /#\/learn\?(?!\S*work=)\S*code=/g;
const LONGEST_GLIMPSE = 40;

/** @param {string} text */
export const countLinks = (text) => [...text.matchAll(HAND_IN)].length;

/**
 * The hand-ins in a text. `problems` say, by line, which links could not be read.
 * @param {string} text
 */
export async function handInsIn(text) {
  /** @type {HandIn[]} */
  const found = [];
  /** @type {string[]} */
  const problems = [];
  for (const { 1: first, 2: rest, index } of text.matchAll(HAND_IN)) {
    try {
      found.push(await joined([first, ...(rest.match(/[\w-]+/g) ?? [])]));
    } catch (error) {
      problems.push(`${whereIs(text, index)}: ${/** @type {Error} */ (error).message}`);
    }
  }
  for (const { index } of text.matchAll(ONE_LESSON))
    problems.push(
      `${whereIs(text, index)}: This link has one lesson’s code and no name. Ask for the one under “Hand in your work”.`,
    );
  return { found, problems };
}

/**
 * The work in as many of a link's lines as make it whole.
 * @param {string[]} lines
 * @returns {Promise<HandIn>}
 */
async function joined([first, ...others]) {
  let packed = first;
  for (const line of others) {
    const work = await unpackWork(packed).catch(() => undefined);
    if (work) return { packed, work };
    packed += line;
  }
  return { packed, work: await unpackWork(packed) };
}

/**
 * A line's number, and the words on it before the link, which often name the sender.
 * @param {string} text
 * @param {number} index
 */
function whereIs(text, index) {
  const lines = text.slice(0, index).split("\n");
  const words = lines[lines.length - 1]
    .replace(/(https?:\S*|[^\s,;]*)$/, "")
    .replace(/[\s,;:"]+/g, " ");
  const glimpse = words.trim().slice(-LONGEST_GLIMPSE);
  return `Line ${lines.length}${glimpse && ` (${glimpse})`}`;
}

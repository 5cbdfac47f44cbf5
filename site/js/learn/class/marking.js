// Runs handed-in work. Each pupil gets an isolated Python of their own, which is then thrown away,
// so that nothing which one pupil's code does is there when another's runs.

import { Sandbox } from "../../code/sandbox.js";

/**
 * @typedef {{passed: boolean, words: string, line: number, group: string}} Mark A mark, as
 * learn/marking.py makes it.
 * @typedef {{lesson: string, task?: string, source: string, done: (mark: Mark) => void}} Job
 */

const LANES = Math.min(Math.max(navigator.hardwareConcurrency || 0, 2), 6);
const SLOW_AFTER_MS = 2000;
// Python stops an endless loop by itself. This ends what it cannot, such as `9 ** 9 ** 9`.
const STUCK_AFTER_MS = 12_000;
const LONGEST_WORDS = 600;
const STUCK = "This code did not end, so it was stopped.";
const CRASHED = "This code brought its Python down.";

/**
 * Marks every pupil's work. Fails only if Python cannot be started, and leaves the rest unmarked
 * once `signal` is aborted.
 * @param {Job[][]} pupils
 * @param {AbortSignal} signal
 */
export async function markAll(pupils, signal) {
  const waiting = pupils.filter((jobs) => jobs.length);
  /** @type {Promise<void>[]} */
  const begun = [];
  // A pupil whose code is slow carries on by themselves, and their lane takes the next.
  const lane = async () => {
    for (let jobs = waiting.shift(); jobs && !signal.aborted; jobs = waiting.shift()) {
      const own = jobs;
      await new Promise((leave, fail) => {
        const marking = markPupil(own, signal, () => leave(null));
        begun.push(marking);
        marking.then(leave, fail);
      });
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  await Promise.all(begun);
}

/**
 * @param {Job[]} jobs
 * @param {AbortSignal} signal
 * @param {() => void} isSlow
 */
async function markPupil(jobs, signal, isSlow) {
  const sandbox = new Sandbox();
  const stop = () => sandbox.stop();
  signal.addEventListener("abort", stop);
  try {
    for (const { done, ...piece } of jobs) {
      const mark = signal.aborted || (await markPiece(sandbox, piece, isSlow));
      if (mark === true || signal.aborted) return;
      done(mark);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

/**
 * @param {Sandbox} sandbox The sandbox starts another Python if the last was stopped.
 * @param {Omit<Job, "done">} piece
 * @param {() => void} isSlow
 * @returns {Promise<Mark>}
 */
async function markPiece(sandbox, piece, isSlow) {
  const python = await sandbox.prepare(
    /\bnumpy\b|gridarium\.life/.test(piece.source) ? "life" : "maze",
  );
  let words = CRASHED;
  const giveUp = () => {
    words = STUCK;
    sandbox.stop();
  };
  const timers = [setTimeout(isSlow, SLOW_AFTER_MS), setTimeout(giveUp, STUCK_AFTER_MS)];
  try {
    const request = { events: [piece], elapsed: 0, epoch: 0, screen: {}, address: "", records: {} };
    return markFrom(/** @type {any} */ (await python.exchange({ ...request, toy: "marker" })).mark);
  } catch {
    await sandbox.stop();
    return { passed: false, words, line: 0, group: words };
  } finally {
    timers.forEach(clearTimeout);
  }
}

/**
 * @param {any} found A mark, from what a pupil's Python or a backup says. Neither is trusted.
 * @returns {Mark}
 */
export function markFrom({ passed, words, line, group }) {
  const text = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value.slice(0, LONGEST_WORDS) : "";
  return {
    passed: passed === true,
    words: text(words),
    line: Number.isInteger(line) ? line : 0,
    group: text(group),
  };
}

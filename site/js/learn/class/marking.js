// Runs handed-in work. Each pupil gets an isolated Python of their own, which is then thrown away,
// so that nothing which one pupil's code does is there when another's runs. Code can still make
// its own Python say that it passed, so a judge checks what it produced in yet another.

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
const MOST_JUDGES = 4;
const LONGEST_RESULTS = 2_000_000;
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
  const judge = new Judge(signal);
  /** @type {Promise<void>[]} */
  const begun = [];
  // A pupil whose code is slow carries on by themselves, and their lane takes the next.
  const lane = async () => {
    for (let jobs = waiting.shift(); jobs && !signal.aborted; jobs = waiting.shift()) {
      const own = jobs;
      await new Promise((leave, fail) => {
        const marking = markPupil(own, signal, () => leave(null), judge);
        begun.push(marking);
        marking.then(leave, fail);
      });
    }
  };
  try {
    await Promise.all(Array.from({ length: LANES }, lane));
    await Promise.all(begun);
    await judge.finished;
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    judge.stop();
  }
}

/**
 * Marks a teacher's own code, whose passes need no judge.
 * @param {Job[]} jobs
 */
export function markOwn(jobs) {
  return markPupil(jobs, new AbortController().signal, () => {});
}

/**
 * @param {Job[]} jobs
 * @param {AbortSignal} signal
 * @param {() => void} isSlow
 * @param {Judge} [judge]
 */
async function markPupil(jobs, signal, isSlow, judge) {
  const sandbox = new Sandbox();
  const stop = () => sandbox.stop();
  signal.addEventListener("abort", stop);
  try {
    for (const job of jobs) {
      if (signal.aborted) return;
      const { mark, results } = await markPiece(sandbox, job, { source: job.source }, isSlow);
      if (signal.aborted) return;
      if (mark.passed && judge) judge.confirm(job, results);
      else job.done(mark);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

/**
 * Checks the results of work that says it has passed, one piece at a time. A task's model answer
 * comes in a pupil's link and has to run, so each task is judged in a Python of its own.
 */
class Judge {
  /** It settles when every piece that was given so far has its mark. */
  finished = Promise.resolve();
  /**
   * The Python of each task, the last used last. The course's lessons share that of "".
   * @type {Map<string, Sandbox>}
   */
  #sandboxes = new Map();
  #stopped = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.stop());
  }

  /**
   * @param {Job} job
   * @param {string} results
   */
  confirm(job, results) {
    this.finished = this.finished.then(async () => {
      if (this.#stopped) return;
      const { mark } = await markPiece(this.#sandboxFor(job.task ?? ""), job, { results });
      if (!this.#stopped) job.done(mark);
    });
    this.finished.catch(() => {}); // `markAll` reports it.
  }

  stop() {
    this.#stopped = true;
    for (const sandbox of this.#sandboxes.values()) sandbox.stop();
  }

  /** @param {string} task */
  #sandboxFor(task) {
    const sandbox = this.#sandboxes.get(task) ?? new Sandbox();
    this.#sandboxes.delete(task);
    this.#sandboxes.set(task, sandbox);
    for (const [oldest, unused] of [...this.#sandboxes].slice(0, -MOST_JUDGES)) {
      unused.stop();
      this.#sandboxes.delete(oldest);
    }
    return sandbox;
  }
}

/**
 * @param {Sandbox} sandbox The sandbox starts another Python if the last was stopped.
 * @param {Job} job
 * @param {{source: string} | {results: string}} work
 * @param {() => void} isSlow
 * @returns {Promise<{mark: Mark, results: string}>}
 */
async function markPiece(sandbox, { lesson, task, source }, work, isSlow = () => {}) {
  const python = await sandbox.prepare(/\bnumpy\b|gridarium\.life/.test(source) ? "life" : "maze");
  let words = CRASHED;
  const giveUp = () => {
    words = STUCK;
    sandbox.stop();
  };
  const timers = [setTimeout(isSlow, SLOW_AFTER_MS), setTimeout(giveUp, STUCK_AFTER_MS)];
  try {
    const events = [{ lesson, task, ...work }];
    const request = { events, elapsed: 0, epoch: 0, screen: {}, address: "", records: {} };
    const { mark } = await python.exchange({ ...request, toy: "marker" });
    return { mark: markFrom(mark), results: String(mark.results).slice(0, LONGEST_RESULTS) };
  } catch {
    await sandbox.stop();
    return { mark: { passed: false, words, line: 0, group: words }, results: "" };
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

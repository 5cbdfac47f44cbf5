// More Pythons, one for each core, which search the batches of soups that Life hands out.

import { Python, partsFor } from "./python.js";

/** The most searchers to start. Each takes about 100 MB. */
const MOST = 16;
const PER_GIGABYTE = 2;
const IDLE_MS = 20_000;

/** @type {Python[]} */
let pythons = [];
/** @type {Python[]} */
let idle = [];
/** @type {((python: Python) => void)[]} */
const waiting = [];
let timer = 0;

/** Start the searchers. Gives how many there are, or 0 if Life is to search alone. */
export async function startSearchers() {
  const gigabytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? 4;
  const count = Math.min(navigator.hardwareConcurrency, PER_GIGABYTE * gigabytes, MOST);
  if (!(count >= 2)) return 0;
  clearTimeout(timer);
  if (!pythons.length) {
    pythons = Array.from({ length: count }, () => new Python());
    idle = [...pythons];
  }
  try {
    await Promise.all(pythons.map((python) => python.prepare(partsFor("life"))));
  } catch {
    stop();
  }
  stopWhenIdle();
  return pythons.length;
}

/** @param {unknown} batch */
export async function searchBatch(batch) {
  // The searchers were stopped while the computer slept.
  if (!pythons.length) await startSearchers();
  if (!pythons.length) throw new Error("No searcher could be started.");
  /** @type {Python} */
  const python = idle.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
  const request = { toy: "searcher", events: [batch], elapsed: 0, epoch: 0 };
  try {
    const answer = await python.exchange({ ...request, screen: {}, address: "", records: {} });
    return answer.found;
  } finally {
    const next = waiting.shift();
    if (next) next(python);
    else idle.push(python);
    stopWhenIdle();
  }
}

function stopWhenIdle() {
  clearTimeout(timer);
  timer = window.setTimeout(() => idle.length === pythons.length && stop(), IDLE_MS);
}

function stop() {
  for (const python of pythons) python.kill("The search is over.");
  [pythons, idle] = [[], []];
}

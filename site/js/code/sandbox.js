// A second Python, for visitors' code. Its worker comes from a data: URL, so it has no origin and
// with that no storage; and from the frame sandbox.html, whose policy allows it no network.

import { element } from "../dom.js";
import { Python, partsForCode } from "../python.js";

const STUCK_AFTER_MS = 500;
const MOST_TRIALS = 10;
const TRIAL_MS = 500;

export class Sandbox {
  /** @type {Promise<{python: Python, frame: HTMLElement}> | undefined} */
  #started;
  #askedAt = Infinity;

  /**
   * Start Python if need be, and get it ready for a toy.
   * @param {string} toy
   */
  async prepare(toy) {
    this.#started ??= start();
    const { python } = await this.#started;
    await python.prepare(partsForCode(toy));
    return python;
  }

  /**
   * @param {Python} python
   * @param {object} request
   */
  async exchange(python, request) {
    const askedAt = performance.now();
    this.#askedAt = askedAt;
    const frame = await python.exchange({ ...request, toy: "sandbox", records: {} });
    if (this.#askedAt === askedAt) this.#askedAt = Infinity;
    return frame;
  }

  /** Whether Python has taken so long over a request that the next should not wait for it. */
  get stuck() {
    return performance.now() - this.#askedAt > STUCK_AFTER_MS;
  }

  async stop() {
    const started = this.#started;
    [this.#started, this.#askedAt] = [undefined, Infinity];
    const running = await started?.catch(() => undefined);
    running?.python.kill("Stopped.");
    running?.frame.remove();
  }
}

async function start() {
  const scripts = await Promise.all(["confine.js", "../worker.js"].map(textOf));
  const src = new URL("../../sandbox.html", import.meta.url).href;
  const frame = document.body.appendChild(element("iframe", { src, hidden: true }));
  await new Promise((loaded) => frame.addEventListener("load", loaded));
  const { Worker } = /** @type {typeof globalThis & Window} */ (frame.contentWindow);
  await untilWorkersStart(Worker);
  const script = `data:text/javascript,${encodeURIComponent(`{${scripts.join("}{")}}`)}`;
  return { python: new Python(new Worker(script, { type: "module" })), frame };
}

/**
 * On a busy machine, Chromium may refuse or ignore a worker from a frame that has only just loaded.
 * No event says when that is over, so a small worker is tried until one answers.
 * @param {typeof Worker} FrameWorker
 */
async function untilWorkersStart(FrameWorker) {
  for (let trials = 0; trials < MOST_TRIALS; trials++) {
    const trial = new FrameWorker("data:text/javascript,postMessage(0)");
    const answered = await new Promise((resolve) => {
      trial.onmessage = () => resolve(true);
      setTimeout(resolve, TRIAL_MS, false);
    });
    trial.terminate();
    if (answered) return;
  }
}

/** @param {string} path */
async function textOf(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`Could not load ${path}.`);
  return response.text();
}

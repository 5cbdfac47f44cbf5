// Holds the page's Python, notices when it dies or hangs, and starts another when told to.

import { firstPython } from "./first-python.js";
import { Python } from "./python.js";
import { allRecords, recall, recordEvents, recordsLoaded } from "./records.js";
import { offer } from "./services.js";

const HUNG_AFTER_MS = 30_000;
const CRASH_LOOP_MS = 45_000;

export class Supervisor {
  #python = this.#watched(firstPython);
  /**
   * The keys of the records that have changed since this Python was last told.
   * @type {Set<string> | undefined}
   */
  #untold;
  #lastCrash = -Infinity;
  #onCrash;

  /** @param {(again: boolean) => void} onCrash Is told whether the last crash was a moment ago. */
  constructor(onCrash) {
    this.#onCrash = onCrash;
    offer("package", () => this.prepare(["core", "package"]).then(() => null));
    recordEvents.addEventListener("changed", (event) => {
      for (const key of /** @type {CustomEvent} */ (event).detail.keys) this.#untold?.add(key);
    });
  }

  /** @param {Parameters<Python["prepare"]>[0]} parts */
  prepare(parts) {
    return Promise.all([this.#python.prepare(parts), recordsLoaded]);
  }

  /**
   * Run one tick in Python. There is no frame if Python died.
   * @param {object} request
   * @returns {Promise<import("./protocol.js").Frame | undefined>}
   */
  async exchange(request) {
    const python = this.#python;
    const watchdog = setTimeout(() => python.kill("Python stopped answering."), HUNG_AFTER_MS);
    try {
      return await python.exchange({ ...request, records: this.#changedRecords() });
    } catch (error) {
      if (python !== this.#python) return undefined;
      console.warn(error);
      this.#crashed();
    } finally {
      clearTimeout(watchdog);
    }
  }

  get isDead() {
    return this.#python.isDead;
  }

  restart() {
    this.#python.kill("Restarted.");
    [this.#python, this.#untold] = [this.#watched(new Python()), undefined];
  }

  /** @param {Python} python */
  #watched(python) {
    python.watch(() => this.#crashed());
    return python;
  }

  #crashed() {
    const again = performance.now() - this.#lastCrash < CRASH_LOOP_MS;
    this.#lastCrash = performance.now();
    this.#onCrash(again);
  }

  #changedRecords() {
    const keys = [...(this.#untold ?? allRecords().map(({ key }) => key))];
    this.#untold = new Set();
    return Object.fromEntries(keys.map((key) => [key, recall(key)]));
  }
}

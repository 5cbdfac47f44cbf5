// The page's handle on one Python worker.

import { pack, unpack } from "./protocol.js";
import { fetchPart } from "./runtime.js";

/** @typedef {Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">} WorkerLike */

/** @typedef {import("./runtime.js").Part} Part */

/**
 * What a toy needs. The core is Python itself, and the package is what all toys share. The cat
 * starts sooner from a small part of its own, which the other pages fetch in advance.
 * @param {string} toy
 * @returns {Part[]}
 */
export function partsFor(toy) {
  if (toy === "maze" || toy === "dungeon") return ["core", "package", toy];
  if (toy === "life") return ["core", "package", "life", "numpy"];
  return toy === "learn" ? partsForCode("") : ["core", "cat"];
}

/**
 * What a lesson or a visitor's code needs, which may import any engine.
 * @param {string} toy
 * @returns {Part[]}
 */
export function partsForCode(toy) {
  /** @type {Part[]} */
  const engines = ["core", "package", "maze", "dungeon", "life"];
  return toy === "life" ? [...engines, "numpy"] : engines;
}

export class Python {
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #calls = new Map();
  #nextId = 0;
  #worker;
  /** @type {Error | undefined} */
  #death;
  /** @type {Map<Part, Promise<unknown>>} */
  #installed = new Map();

  /** @param {WorkerLike} worker */
  constructor(worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" })) {
    this.#worker = worker;
    worker.onerror = () => this.kill("Python’s worker stopped.");
    worker.onmessage = ({ data: { id, result, error } }) => {
      // An answer to no call is from a visitor's code, which could otherwise flood the page.
      if (error || !this.#calls.has(id)) this.kill(error ?? "Python spoke out of turn.");
      this.#calls.get(id)?.resolve(result);
      this.#calls.delete(id);
    };
  }

  get isDead() {
    return Boolean(this.#death);
  }

  /**
   * Install each of these parts that the worker lacks. They are fetched together.
   * @param {Part[]} parts The core comes first.
   */
  async prepare(parts) {
    const downloads = parts.map(fetchPart);
    for (const download of downloads) download.catch(() => {}); // A failure is reported below.
    for (const [index, part] of parts.entries()) {
      const files = await downloads[index];
      if (!this.#installed.has(part)) this.#installed.set(part, this.#call(part, files));
      await this.#installed.get(part);
    }
  }

  /**
   * Call back if the worker ends without having been killed, where the browser can tell.
   * @param {() => void} died
   */
  async watch(died) {
    if (!navigator.locks) return;
    const name = `gridarium-worker-${crypto.randomUUID()}`;
    try {
      await this.#call("hold", name);
      await navigator.locks.request(name, () => {});
    } catch {
      return; // Locks are blocked, or the worker failed to start, which `prepare` reports.
    }
    if (this.#death) return;
    this.kill("Python’s worker was closed.");
    died();
  }

  /**
   * @param {object} request
   * @returns {Promise<any>} A frame, if it is a toy that is asked.
   */
  async exchange(request) {
    return unpack(await this.#call("exchange", pack(request)));
  }

  /**
   * Stop the worker, and fail every call to it from now on.
   * @param {string} reason
   */
  kill(reason) {
    this.#death ??= new Error(reason);
    this.#worker.terminate();
    for (const call of this.#calls.values()) call.reject(this.#death);
    this.#calls.clear();
  }

  /**
   * @param {string} command
   * @param {unknown} argument
   * @returns {Promise<any>}
   */
  #call(command, argument) {
    if (this.#death) return Promise.reject(this.#death);
    const id = this.#nextId++;
    this.#worker.postMessage({ id, command, argument });
    return new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject }));
  }
}

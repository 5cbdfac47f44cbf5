// The page's handle on one Python worker.

import { pack, unpack } from "./protocol.js";
import { fetchPart } from "./runtime.js";

/** @typedef {Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">} WorkerLike */

/** @param {string} toy */
export function needsNumpy(toy) {
  return toy === "life";
}

export class Python {
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #calls = new Map();
  #nextId = 0;
  #worker;
  /** @type {Error | undefined} */
  #death;
  /** @type {Promise<unknown> | undefined} */
  #booted;
  /** @type {Promise<unknown> | undefined} */
  #numpyInstalled;

  /** @param {WorkerLike} worker */
  constructor(worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" })) {
    this.#worker = worker;
    worker.onerror = () => this.kill("Python’s worker stopped.");
    worker.onmessage = ({ data: { id, result, error } }) => {
      if (error) this.kill(error);
      this.#calls.get(id)?.resolve(result);
      this.#calls.delete(id);
    };
  }

  /**
   * Get ready to run a toy. NumPy is fetched after the rest, and installed only when it is needed.
   * @param {string} toy
   */
  async prepare(toy) {
    const core = fetchPart("core");
    this.#booted ??= core.then((files) => this.#call("boot", files));
    const numpy = core.then(() => (needsNumpy(toy) ? fetchPart("numpy") : null));
    const [wheels] = await Promise.all([numpy, this.#booted]);
    if (!wheels) return;
    this.#numpyInstalled ??= this.#call("install", wheels);
    await this.#numpyInstalled;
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
      return; // Locks are blocked, or it failed to start, which `prepare` reports.
    }
    if (this.#death) return;
    this.kill("Python’s worker was closed.");
    died();
  }

  /** @param {object} request */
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

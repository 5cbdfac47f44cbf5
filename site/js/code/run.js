// One run of a visitor's code. Nothing that comes back from it is trusted.

import { serve } from "../services.js";
import { newId, wholeQuery } from "../shelf/database.js";
import { Ticker } from "../ticker.js";

/**
 * @typedef {import("../protocol.js").Frame} Frame
 * @typedef {import("../protocol.js").ToyEvent} ToyEvent
 *
 * @typedef {object} Audience
 * @property {() => object} screen
 * @property {(frame: Frame) => void} show
 * @property {(message: string) => void} waiting
 * @property {(board: {id: string, query: string}) => void} made
 * @property {(message: string) => void} ended
 */

const SLOW_AFTER_MS = 1200;
const HARMLESS = ["tell", "png", "rasterise", "decode", "font"];
const ONCE_A_PRESS = ["download", "copy", "show-board"];

export class Run {
  #ticker = new Ticker((events, elapsed) => this.#tick(events, elapsed));
  #sandbox;
  #audience;
  #steps;
  /** @type {Promise<import("../python.js").Python>} */
  #python;
  #epoch = 0;
  #pressed = false;
  #over = false;
  /** The board that the visitor last worked on in this run: its name there, and on the shelf. */
  #made = { handle: "", id: "", attachments: /** @type {Record<string, string>} */ ({}) };

  /**
   * @param {import("./sandbox.js").Sandbox} sandbox
   * @param {import("../protocol.js").Effect} order
   * @param {Audience} audience
   * @param {import("./steps.js").Steps} steps
   */
  constructor(sandbox, order, audience, steps) {
    this.#steps = steps;
    this.#sandbox = sandbox;
    this.#audience = audience;
    // Life is the toy that brings NumPy with it.
    this.#python = sandbox.prepare(/\bnumpy\b/.test(order.source) ? "life" : order.toy);
    audience.waiting("Starting…");
    this.#ticker.send({ ...order, type: "run" });
    this.#ticker.start();
  }

  /** @param {ToyEvent} event */
  send(event) {
    this.#pressed ||= event.type === "act" || event.type === "key" || event.phase === "down";
    this.#ticker.send(event);
  }

  redraw() {
    this.#epoch++;
    this.#ticker.wake();
  }

  abandon() {
    this.#over = true;
    this.#steps.hide();
    this.#ticker.suspend();
  }

  /**
   * @param {ToyEvent[]} events
   * @param {number} elapsed
   * @returns {Promise<Pick<Frame, "pace" | "changing">>}
   */
  async #tick(events, elapsed) {
    const audience = this.#audience;
    const complain = () => this.#over || audience.waiting("Still running. Stop ends it.");
    let slow;
    try {
      const python = await this.#python;
      if (this.#over) return { pace: "idle" };
      slow = setTimeout(complain, SLOW_AFTER_MS);
      const [epoch, screen] = [this.#epoch, audience.screen()];
      const request = { events, elapsed, epoch, screen, address: "" };
      const frame = await this.#sandbox.exchange(python, request);
      if (this.#over) return { pace: "idle" };
      for (const effect of frame.effects) this.#serve(effect);
      // A cursor can be a URL, which the page would fetch.
      if (!/^[a-z-]+$/.test(frame.cursor)) frame.cursor = "default";
      if (epoch === this.#epoch || !frame.picture) audience.show(frame);
      if ("steps" in frame)
        this.#steps.show(/** @type {any} */ (frame.steps), (event) => this.send(event));
      if (!frame.picture && !("working" in frame)) audience.ended("");
      return frame;
    } catch (error) {
      if (this.#over) return { pace: "idle" };
      this.#sandbox.stop();
      audience.ended(`The code’s Python stopped. ${/** @type {Error} */ (error).message}`);
      return { pace: "idle" };
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {import("../protocol.js").Effect} effect */
  #serve(effect) {
    if (effect.service === "save") return this.#keep(effect);
    const askedFor = this.#pressed && ONCE_A_PRESS.includes(effect.service);
    if (askedFor) this.#pressed = false;
    if (askedFor || HARMLESS.includes(effect.service)) serve(effect, (event) => this.send(event));
  }

  /**
   * What the visitor writes or draws during a run goes on the shelf, by way of the real toy.
   * @param {import("../protocol.js").Effect} effect
   */
  #keep({ id: handle, made, query, attachments }) {
    const last = this.#made;
    const same = handle === last.handle;
    for (const name in attachments) attachments[name] ??= last.attachments[name];
    // Each new document needs a press by the visitor, so the code cannot flood the shelf.
    const wanted = made && ((same && last.id) || this.#pressed);
    this.#made = { handle, id: wanted ? (same && last.id) || newId() : "", attachments };
    if (!wanted) return;
    this.#pressed = false;
    this.#audience.made({ id: this.#made.id, query: wholeQuery({ query, attachments }) });
  }
}

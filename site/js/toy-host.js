// Connects the open toy to Python, and brings it back if Python dies.

import { Address } from "./address.js";
import { CodePanel } from "./code/panel.js";
import { showFailure, showLoading, showReady } from "./loading.js";
import { Python, partsFor } from "./python.js";
import { items } from "./records.js";
import { serve, tell } from "./services.js";
import { openEvent } from "./shelf/opening.js";
import { flush, idsOf, save, setPicture } from "./shelf/saves.js";
import { Stage } from "./stage.js";
import { Ticker } from "./ticker.js";

/**
 * @typedef {import("./protocol.js").ToyEvent} ToyEvent
 * @typedef {import("./protocol.js").Frame} Frame
 */

const HUNG_AFTER_MS = 30_000;
const CRASH_LOOP_MS = 45_000;
const SLOW_TO_OPEN_MS = 2000;
const BETWEEN_PICTURES_MS = 2000;
const AT_REST_AFTER_MS = 300;

export class ToyHost {
  /** The open toy; empty on the other pages. */
  toy = "";
  stage = new Stage(
    (event) => this.send(event),
    () => this.#redraw(),
  );
  /** Whether the toy is in another page's frame, where it always starts as that page set it. */
  embedded = false;
  #code = new CodePanel(
    this.stage,
    (event) => this.#tickers.get(this.toy)?.send(event),
    () => this.#redraw(),
  );
  #address = new Address(() => this.#untakenTyping());
  /**
   * The event that opened the dialog, while there is one.
   * @type {ToyEvent[]}
   */
  #opener = [];
  #python = this.#startPython();
  /**
   * The toys that this Python has opened.
   * @type {Map<string, Ticker>}
   */
  #tickers = new Map();
  /**
   * The handle of each toy's document, if its board is on the shelf.
   * @type {Map<string, string>}
   */
  #handles = new Map();
  /**
   * What opens the board on screen again.
   * @type {{query: string, ids: string[]}}
   */
  #reopen = { query: "", ids: [] };
  /** The document that has changed since its picture was taken. */
  #picture = { handle: "", takenAt: -Infinity };
  /** The document that was last pictured, and the timer for its next picture. */
  #pictured = { handle: "", timer: 0 };
  /** @type {Record<string, string>} */
  #recordsSent = {};
  /** Frames are changes to the frame before; one from an earlier epoch does not apply. */
  #epoch = 0;
  #visit = 0;
  #askedAt = 0;
  #lastCrash = -Infinity;

  /**
   * @param {string} toy
   * @param {string} query A link's; empty for the visitor's last board.
   * @param {string[]} ids Of the document that the link stands for, if there is one.
   */
  async open(toy, query, ids) {
    const [visit, typed] = [++this.#visit, this.#address.arrive()];
    if (this.#pictured.timer) this.#storePicture(this.#picture.handle, true);
    this.#tickers.get(this.toy)?.finish();
    this.#code.halt();
    if (toy !== this.toy) this.stage.clear();
    [this.toy, this.#reopen] = [toy, { query, ids }];
    this.#epoch++;
    showLoading(toy, partsFor(toy));
    try {
      await this.#python.prepare(partsFor(toy));
    } catch (error) {
      if (visit === this.#visit) this.#fail(/** @type {Error} */ (error).message);
      return;
    }
    if (!toy) return visit === this.#visit && showReady();
    const event = this.embedded
      ? { type: "open", address: query }
      : await openEvent(toy, query, ids, this.#handles.get(toy) ?? "", !this.#tickers.has(toy));
    if (visit !== this.#visit) return;
    const ticker = this.#tickers.get(toy) ?? new Ticker(this.#tick.bind(this, this.#python, toy));
    this.#tickers.set(toy, ticker);
    this.#epoch++;
    this.#askedAt = performance.now();
    ticker.send({ ...event, typed });
    ticker.start();
  }

  /** @param {ToyEvent} event */
  send(event) {
    if (this.#code.onStage) return this.#code.run?.send(event);
    this.stage.anticipate(event);
    this.#tickers.get(this.toy)?.send(event);
  }

  /** Wait until all that the visitor has done is stored, as far as it can be. */
  async saveAll() {
    await Promise.all([...this.#tickers.values()].map((ticker) => ticker.answered()));
    await flush();
    this.#address.write();
  }

  /** What to send after a reload, for the last keystrokes to reach their field. */
  #untakenTyping() {
    const typed = this.#tickers.get(this.toy)?.unanswered.filter((it) => it.typed) ?? [];
    return typed.length ? [...this.#opener, ...typed] : [];
  }

  #startPython() {
    const python = new Python();
    python.watch(() => this.#recover());
    return python;
  }

  #redraw() {
    this.#epoch++;
    this.#tickers.get(this.toy)?.wake();
    this.#code.run?.redraw();
  }

  /**
   * @param {Python} python
   * @param {string} toy
   * @param {ToyEvent[]} events
   * @param {number} elapsed
   * @returns {Promise<Pick<Frame, "pace" | "changing">>}
   */
  async #tick(python, toy, events, elapsed) {
    const [epoch, screen, records] = [this.#epoch, this.stage.screen, this.#changedRecords()];
    const address = location.origin + location.pathname;
    const watchdog = setTimeout(() => python.kill("Python stopped answering."), HUNG_AFTER_MS);
    const frame = await python
      .exchange({ toy, events, elapsed, epoch, screen, records, address })
      .catch((error) => (python === this.#python ? this.#recover(error) : undefined));
    clearTimeout(watchdog);
    this.stage.answered(events);
    if (!frame) return { pace: "idle" };

    for (const effect of frame.effects) this.#serve(toy, effect);
    if (frame.document !== undefined) this.#handles.set(toy, frame.document);
    if (epoch !== this.#epoch || toy !== this.toy) return frame;
    if (frame.regions.dialog?.length === 0) this.#opener = [];
    else if (frame.regions.dialog && !this.#opener.length)
      this.#opener = events.filter(({ type }) => type === "act" || type === "key").slice(0, 1);
    this.#show(frame);
    return frame;
  }

  /**
   * @param {string} toy
   * @param {import("./protocol.js").Effect} effect
   */
  #serve(toy, effect) {
    if (effect.service === "run") toy === this.toy && this.#code.start(effect);
    else if (effect.service === "halt") this.#code.halt();
    else if (effect.service !== "save")
      serve(effect, (event) => this.#tickers.get(toy)?.send(event));
    else if (!this.embedded) {
      save(effect);
      if (effect.id !== this.#picture.handle)
        this.#picture = { handle: effect.id, takenAt: -Infinity };
    }
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.#code.show(frame);
    if (!this.#code.onStage) this.stage.show(frame);
    // A frame has no link while another board is being opened.
    if (frame.link !== undefined) {
      this.#reopen = { query: frame.link, ids: idsOf(frame.document ?? "") };
      if (!this.embedded) this.#address.follow(this.toy, frame);
    }
    this.#takePicture(frame);
    // Only a board that is slow to open is shown before it has, so that it can be stopped.
    if (frame.link !== undefined || performance.now() - this.#askedAt > SLOW_TO_OPEN_MS)
      showReady();
  }

  /**
   * A board's picture is what the canvas shows when it first comes to rest after a change.
   * @param {Frame} frame
   */
  #takePicture({ document, pace, busy }) {
    const { handle, takenAt } = this.#picture;
    clearTimeout(this.#pictured.timer);
    this.#pictured.timer = 0;
    const due = pace === "idle" || performance.now() - takenAt > BETWEEN_PICTURES_MS;
    if (!handle || busy || !due || (handle !== document && !this.#code.onStage)) return;
    // A picture takes longer than a move, so a run of moves has one at its end.
    if (pace === "idle" && handle === this.#pictured.handle) {
      const store = () => this.#storePicture(handle, true);
      this.#pictured.timer = window.setTimeout(store, AT_REST_AFTER_MS);
    } else this.#storePicture(handle, pace === "idle");
  }

  /**
   * @param {string} handle
   * @param {boolean} atRest
   */
  #storePicture(handle, atRest) {
    clearTimeout(this.#pictured.timer);
    setPicture(handle, this.stage.thumbnail());
    this.#pictured = { handle, timer: 0 };
    this.#picture = { handle: atRest ? "" : handle, takenAt: performance.now() };
  }

  #changedRecords() {
    const [before, records] = [this.#recordsSent, items("record/")];
    this.#recordsSent = records;
    return Object.fromEntries(
      Object.entries(records).filter(([key, text]) => before[key] !== text),
    );
  }

  /** @param {Error} [error] */
  #recover(error) {
    if (error) console.warn(error);
    const again = performance.now() - this.#lastCrash < CRASH_LOOP_MS;
    this.#lastCrash = performance.now();
    if (again) {
      this.#reopen = { query: "v=1", ids: [] };
      this.#fail("Python stopped again, perhaps because of this board. Retry starts a new one.");
    } else {
      this.#restart();
      tell("Python stopped and was restarted. Your board is as it was last saved.");
    }
  }

  /** @param {string} message */
  #fail(message) {
    this.#tickers.get(this.toy)?.suspend();
    showFailure(message, () => this.#restart());
  }

  #restart() {
    for (const ticker of this.#tickers.values()) ticker.suspend();
    this.#tickers.clear();
    this.stage.answered();
    this.#python.kill("Restarted.");
    [this.#python, this.#recordsSent] = [this.#startPython(), {}];
    this.open(this.toy, this.#reopen.query, this.#reopen.ids);
  }
}

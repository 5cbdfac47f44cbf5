// Connects the open toy to Python, and brings it back if Python dies.

import { showFailure, showLoading, showReady } from "./curtain.js";
import { needsNumpy, Python } from "./python.js";
import { keep, serve, tell } from "./services.js";
import { Stage } from "./stage.js";
import { stored, storedUnder } from "./storage.js";
import { isIdle, Ticker } from "./ticker.js";
import { Workshop } from "./workshop/workshop.js";

/**
 * @typedef {import("./protocol.js").ToyEvent} ToyEvent
 * @typedef {import("./protocol.js").Frame} Frame
 */

const HUNG_AFTER_MS = 30_000;
const CRASH_LOOP_MS = 45_000;

export class Cabinet {
  /** The open toy; empty on the home page. */
  toy = "";
  /** The address that is being shown. */
  hash = "";
  stage = new Stage(
    (event) => this.send(event),
    () => this.#redraw(),
  );
  /** Whether the toy is in another page's frame, where it always starts as that page set it. */
  embedded = false;
  #workshop = new Workshop(
    this.stage,
    (event) => this.#tickers.get(this.toy)?.send(event),
    () => this.#redraw(),
  );
  #python = this.#startPython();
  /**
   * The toys that this Python has opened.
   * @type {Map<string, Ticker>}
   */
  #tickers = new Map();
  /**
   * This tab's own snapshots. Storage may hold newer ones from another tab.
   * @type {Map<string, string>}
   */
  #snapshots = new Map();
  /**
   * Toys that show a link's board, untouched. Only looking at one does not replace a saved board.
   * @type {Set<string>}
   */
  #browsing = new Set();
  /** @type {Record<string, string>} */
  #recordsSent = {};
  /** Frames are changes to the frame before; one from an earlier epoch does not apply. */
  #epoch = 0;
  #visit = 0;
  #lastCrash = -Infinity;

  /**
   * @param {string} toy
   * @param {string} query A link's settings and state; empty to carry on where the toy was.
   */
  async open(toy, query) {
    const visit = ++this.#visit;
    this.#tickers.get(this.toy)?.suspend();
    this.#workshop.halt();
    if (toy !== this.toy) this.stage.clear();
    this.toy = toy;
    this.#epoch++;
    showLoading(toy, needsNumpy(toy) ? ["core", "numpy"] : ["core"]);
    try {
      await this.#python.prepare(toy);
    } catch (error) {
      if (visit === this.#visit)
        this.#fail(/** @type {Error} */ (error).message, () => this.#restart(query));
      return;
    }
    if (visit !== this.#visit) return;
    if (!toy) return showReady();
    const ticker = this.#tickers.get(toy) ?? new Ticker(this.#tick.bind(this, this.#python, toy));
    this.#tickers.set(toy, ticker);
    const saved = this.#saved(toy);
    if (query && query !== saved) this.#browsing.add(toy);
    this.#epoch++;
    ticker.send({ type: "open", query, saved });
    ticker.start();
  }

  /** @param {ToyEvent} event */
  send(event) {
    if (this.#workshop.onStage) return this.#workshop.run?.send(event);
    if (!isIdle(event)) this.#browsing.delete(this.toy);
    this.stage.anticipate(event);
    this.#tickers.get(this.toy)?.send(event);
  }

  /** Forget this tab's boards in favour of the stored ones. */
  reopenFromStorage() {
    this.#snapshots.clear();
    this.#restart("");
  }

  #startPython() {
    const python = new Python();
    python.watch(() => this.#recover());
    return python;
  }

  #redraw() {
    this.#epoch++;
    this.#tickers.get(this.toy)?.wake();
    this.#workshop.run?.redraw();
  }

  /**
   * @param {Python} python
   * @param {string} toy
   * @param {ToyEvent[]} events
   * @param {number} elapsed
   * @returns {Promise<Frame["pace"]>}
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
    if (!frame) return "idle";

    for (const effect of frame.effects) {
      if (effect.service === "run") toy === this.toy && this.#workshop.start(effect);
      else if (effect.service === "halt") this.#workshop.halt();
      else serve(effect, (event) => this.#tickers.get(toy)?.send(event));
    }
    if (frame.snapshot) this.#remember(toy, frame.snapshot, frame.link);
    if (epoch === this.#epoch) {
      this.#workshop.show(frame);
      if (!this.#workshop.onStage) this.stage.show(frame);
      showReady();
    }
    return frame.pace;
  }

  #changedRecords() {
    const [before, records] = [this.#recordsSent, storedUnder("record/")];
    this.#recordsSent = records;
    return Object.fromEntries(
      Object.entries(records).filter(([key, text]) => before[key] !== text),
    );
  }

  /**
   * @param {string} toy
   * @param {string} snapshot
   */
  #remember(toy, snapshot, link = "") {
    this.#snapshots.set(toy, snapshot);
    if (this.embedded) return;
    if (!(link && this.#browsing.has(toy))) keep(`save/${toy}`, snapshot);
    const hash = link ? `#/${toy}?${link}` : `#/${toy}`;
    // The visitor may have followed a link that the router has not heard of yet.
    if (toy === this.toy && location.hash === this.hash && hash !== this.hash) {
      history.replaceState(null, "", hash);
      this.hash = location.hash;
    }
  }

  /** @param {Error} [error] */
  #recover(error) {
    if (error) console.warn(error);
    const again = performance.now() - this.#lastCrash < CRASH_LOOP_MS;
    this.#lastCrash = performance.now();
    if (!again) {
      this.#restart("");
      tell("Python stopped and was restarted. Your board is as it was last saved.");
      return;
    }
    const { toy } = this;
    this.#fail(
      "Python stopped again, perhaps because of this board. Retry starts a new one.",
      () => {
        keep(`record/${toy}/unreadable-save`, this.#saved(toy));
        this.#snapshots.set(toy, "");
        this.#restart("");
      },
    );
  }

  /** @param {string} toy */
  #saved(toy) {
    return this.#snapshots.get(toy) ?? ((!this.embedded && stored.get(`save/${toy}`)) || "");
  }

  /**
   * @param {string} message
   * @param {() => void} retry
   */
  #fail(message, retry) {
    this.#tickers.get(this.toy)?.suspend();
    showFailure(message, retry);
  }

  /** @param {string} query */
  #restart(query) {
    for (const ticker of this.#tickers.values()) ticker.suspend();
    this.#tickers.clear();
    this.stage.answered();
    this.#python.kill("Restarted.");
    [this.#python, this.#recordsSent] = [this.#startPython(), {}];
    this.open(this.toy, query);
  }
}

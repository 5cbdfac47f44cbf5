// Connects the open toy to Python: events go in, and frames go to the stage, the address and the shelf.

import { Address } from "./address.js";
import { CodePanel } from "./code/panel.js";
import { Back } from "./frame/back.js";
import { clearNotice, placeNotice } from "./frame/messages.js";
import { showFailure, showLoading, showReady } from "./loading.js";
import { partsFor, partsForCode } from "./python.js";
import { flushRecords, recordEvents } from "./records.js";
import { serve, tell } from "./services.js";
import { openEvent } from "./shelf/opening.js";
import { ShelfPictures } from "./shelf/pictures.js";
import { flush, idsOf, save } from "./shelf/saves.js";
import { Stage } from "./stage.js";
import { Supervisor } from "./supervisor.js";
import { Ticker } from "./ticker.js";

/**
 * @typedef {import("./protocol.js").ToyEvent} ToyEvent
 * @typedef {import("./protocol.js").Frame} Frame
 * @typedef {() => Promise<{toy: string, handedIn?: string}>} SetUp Puts up a page of the lessons.
 *   It gives the toy of the lesson, and any code that was handed in for it.
 */

const SLOW_TO_OPEN_MS = 2000;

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
  #address = new Address(() => this.#tickers.get(this.toy)?.unanswered ?? []);
  back = new Back(
    () => this.#closeTopmost(),
    () => this.#address.stay(),
  );
  /** What the visitor last did since the toy opened. Back is held up only after they have acted. */
  #lastEvent = "";
  #ledHere = false;
  #pictures = new ShelfPictures(() => this.stage.thumbnail());
  #python = new Supervisor((again) => this.#recover(again));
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
  /** @type {SetUp | undefined} */
  #setUp;
  /** Frames are changes to the frame before; one from an earlier epoch does not apply. */
  #epoch = 0;
  #visit = 0;
  #askedAt = 0;

  constructor() {
    // What another tab has typed or scored is shown at once, not at the next keystroke.
    recordEvents.addEventListener("changed", (event) => {
      if (/** @type {CustomEvent} */ (event).detail.afar) this.#tickers.get(this.toy)?.wake();
    });
  }

  /**
   * @param {string} toy
   * @param {string} query The query of a link; empty for the visitor's last board.
   * @param {string[]} ids The ids of the document that the link stands for, if there is one.
   * @param {SetUp} [setUp]
   */
  async open(toy, query, ids, setUp) {
    const [visit, typed] = [++this.#visit, this.#address.arrive()];
    this.#pictures.leave();
    this.#lastEvent = "";
    this.stage.find.close();
    placeNotice();
    this.#tickers.get(this.toy)?.finish();
    this.#code.halt();
    if (toy !== this.toy) this.stage.clear();
    // A notice is about the board that is being left, unless the toy itself led here.
    if (toy && this.toy && !this.#ledHere) clearNotice();
    this.#ledHere = false;
    [this.toy, this.#reopen, this.#setUp] = [toy, { query, ids }, setUp];
    this.#epoch++;
    showLoading(toy, partsFor(toy));
    let lesson;
    try {
      lesson = await setUp?.();
      await this.#python.prepare(lesson?.toy ? partsForCode(lesson.toy) : partsFor(toy));
    } catch (error) {
      if (visit === this.#visit) this.#fail(/** @type {Error} */ (error).message);
      return;
    }
    if (!toy) return visit === this.#visit && showReady();
    const event = this.embedded
      ? { type: "open", address: query, embedded: true }
      : await openEvent(toy, query, ids, this.#handles.get(toy) ?? "", !this.#tickers.has(toy));
    if (visit !== this.#visit) return;
    const ticker = this.#tickers.get(toy) ?? new Ticker(this.#tick.bind(this, toy));
    this.#tickers.set(toy, ticker);
    this.#epoch++;
    this.#askedAt = performance.now();
    ticker.send({ ...event, typed, handedIn: lesson?.handedIn });
    ticker.start();
  }

  /** @param {ToyEvent} event */
  send(event) {
    if (["act", "key", "leave", "find"].includes(event.type)) this.#lastEvent = event.type;
    if (this.#code.onStage) return this.#code.run?.send(event);
    this.stage.anticipate(event);
    this.#tickers.get(this.toy)?.send(event);
  }

  /** Wait until all that the visitor has done is stored, as far as it can be. */
  async saveAll() {
    await Promise.all([...this.#tickers.values()].map((ticker) => ticker.answered()));
    await Promise.all([flush(), flushRecords()]);
    this.#address.write();
  }

  #closeTopmost() {
    const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
    if (dialog) dialog.close();
    else if (this.stage.leavable) this.send({ type: "leave" });
    return Boolean(dialog || this.stage.leavable);
  }

  #redraw() {
    this.#epoch++;
    this.#tickers.get(this.toy)?.wake();
    this.#code.run?.redraw();
  }

  /**
   * @param {string} toy
   * @param {ToyEvent[]} events
   * @param {number} elapsed
   * @returns {Promise<Pick<Frame, "pace" | "changing">>}
   */
  async #tick(toy, events, elapsed) {
    const [epoch, screen] = [this.#epoch, this.stage.screen];
    const address = location.origin + location.pathname;
    const frame = await this.#python.exchange({ toy, events, elapsed, epoch, screen, address });
    this.stage.answered(events);
    if (!frame) return { pace: "idle" };

    // An earlier notice would lie over the title of a dialog that is opening.
    if (frame.regions.dialog?.length && !document.querySelector("dialog[open]")) clearNotice();
    for (const effect of frame.effects) this.#attempt(() => this.#serve(toy, effect));
    if (frame.document !== undefined) this.#handles.set(toy, frame.document);
    if (epoch !== this.#epoch || toy !== this.toy) return frame;
    this.#attempt(() => {
      this.#address.noteDialog(events, frame);
      this.#show(frame);
    });
    return frame;
  }

  /**
   * A fault in one part of a frame's work must not keep the rest, such as a save, from being done.
   * The new epoch makes the next frame a whole one, since this one may be half shown.
   * @param {() => void} work
   */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      this.#epoch++;
      reportError(error);
      tell("Part of the page could not be shown. If it looks wrong, reload it.");
    }
  }

  /**
   * @param {string} toy
   * @param {import("./protocol.js").Effect} effect
   */
  #serve(toy, effect) {
    if (effect.service === "run") toy === this.toy && this.#code.start(effect);
    else if (effect.service === "halt") this.#code.halt();
    else if (effect.service === "go") this.#go(toy, effect.address);
    else if (effect.back) tell(effect.message, () => this.#go(toy, effect.back));
    else if (effect.service !== "save")
      serve(effect, (event) => this.#tickers.get(toy)?.send(event));
    else {
      save(effect);
      if (toy === this.toy) this.#pictures.changed(effect.id);
    }
  }

  /**
   * @param {string} toy
   * @param {string} query
   */
  #go(toy, query) {
    this.#ledHere = true;
    if (this.embedded) this.open(toy, query, []);
    else if (this.#lastEvent === "leave") location.replace(`#/${toy}?${query}`);
    else location.hash = `#/${toy}?${query}`;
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
    const closable = this.stage.leavable || document.querySelector("dialog[open]");
    if (closable && !this.embedded && !["", "leave"].includes(this.#lastEvent)) this.back.guard();
    this.#pictures.shown(frame, this.#code.onStage);
    // A toy's first controls take room from its board, which is not ready until it has been refitted.
    if (document.documentElement.dataset.state !== "ready" && this.stage.noticeResize()) return;
    // Only a board that is slow to open is shown before it has, so that it can be stopped.
    if (frame.link !== undefined || performance.now() - this.#askedAt > SLOW_TO_OPEN_MS)
      showReady();
    if (frame.regions.tabs) placeNotice();
  }

  /** @param {boolean} again */
  #recover(again) {
    if (again) {
      this.#reopen = { query: "v=3", ids: [] };
      this.#fail("Python stopped again, perhaps because of this board. Retry starts a new one.");
    } else {
      this.#restart();
      tell("Python stopped and was restarted. Your board is as it was last saved.");
    }
  }

  /** @param {string} message */
  #fail(message) {
    this.#tickers.get(this.toy)?.suspend();
    // After a download that failed, Python is still sound, and holds the other toys' Undo.
    showFailure(message, () => (this.#python.isDead ? this.#restart() : this.#openAgain()));
  }

  #restart() {
    for (const ticker of this.#tickers.values()) ticker.suspend();
    this.#tickers.clear();
    this.stage.answered();
    this.#python.restart();
    this.#openAgain();
  }

  #openAgain() {
    this.open(this.toy, this.#reopen.query, this.#reopen.ids, this.#setUp);
  }
}

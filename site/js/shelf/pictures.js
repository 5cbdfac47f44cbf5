// A board's picture on the shelf is what the canvas shows when it first comes to rest after a change.

import { setPicture } from "./saves.js";

const BETWEEN_PICTURES_MS = 2000;
const AT_REST_AFTER_MS = 300;

export class ShelfPictures {
  /** The handle of the document that has changed since its picture was taken, if any has. */
  #stale = "";
  /** Whether that document changed on this page. A run on another page is no picture of it. */
  #changedHere = false;
  #takenAt = -Infinity;
  #lastPictured = "";
  #timer = 0;
  #thumbnail;

  /** @param {() => string} thumbnail Gives the canvas as a data: URL. */
  constructor(thumbnail) {
    this.#thumbnail = thumbnail;
  }

  /** @param {string} handle The handle of a document that has just been saved. */
  changed(handle) {
    this.#changedHere = true;
    if (handle !== this.#stale) [this.#stale, this.#takenAt] = [handle, -Infinity];
  }

  /**
   * Call this when a frame has been painted.
   * @param {import("../protocol.js").Frame} frame
   * @param {boolean} ofOwnCode Whether the canvas shows a run, whose document no frame names.
   */
  shown({ document, pace, busy }, ofOwnCode) {
    this.#cancel();
    if (!this.#stale || busy || (this.#stale !== document && !(ofOwnCode && this.#changedHere)))
      return;
    if (pace !== "idle") {
      if (performance.now() - this.#takenAt > BETWEEN_PICTURES_MS) this.#take();
    } else if (this.#stale === this.#lastPictured) {
      // A picture takes longer than a move, so a run of moves has one at its end.
      this.#timer = window.setTimeout(() => this.#takeLast(), AT_REST_AFTER_MS);
    } else this.#takeLast();
  }

  /** Call this before the canvas shows something else. */
  leave() {
    if (this.#timer) this.#takeLast();
    this.#changedHere = false;
  }

  #take() {
    setPicture(this.#stale, this.#thumbnail());
    [this.#lastPictured, this.#takenAt] = [this.#stale, performance.now()];
  }

  #takeLast() {
    this.#cancel();
    this.#take();
    this.#stale = "";
  }

  #cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}

// Keeps the address bar in step with the board.
//
// An entry of the browser's history also names its document. So Back and Reload open that document
// as it now is, and not as it was when the address was written.

import { idOf, shelfEvents } from "./shelf/saves.js";

/** @typedef {import("./protocol.js").ToyEvent} ToyEvent */

// Browsers refuse to change the address many times a second.
const WAIT_AT_REST_MS = 110;
const WAIT_IN_PLAY_MS = 2000;
const HANDOVER = "gridarium/reload";

export class Address {
  /** The hash that the page is showing. The visitor may since have followed a link. */
  #shown = "";
  /** @type {{toy: string, link: string, whole: boolean, handle: string} | undefined} */
  #latest;
  #writtenAt = -Infinity;
  #timer = 0;
  /** @type {ToyEvent[]} */
  #typed = [];

  /** @param {() => ToyEvent[]} unanswered Typing that Python has not taken yet. */
  constructor(unanswered) {
    shelfEvents.addEventListener(
      "saved",
      () => this.#board !== history.state?.board && this.write(),
    );
    try {
      const left = JSON.parse(sessionStorage.getItem(HANDOVER) ?? "null");
      sessionStorage.removeItem(HANDOVER);
      if (left?.from === location.hash) {
        if (left.to) history.replaceState({ board: left.board }, "", left.to);
        this.#typed = left.typed;
      }
      addEventListener("pagehide", () => {
        const latest = { from: this.#shown, to: this.#hash, board: this.#board };
        sessionStorage.setItem(HANDOVER, JSON.stringify({ ...latest, typed: unanswered() }));
      });
    } catch {
      // Storage is blocked, so a reload has the address alone.
    }
  }

  /** Begin to follow the address that is now in the bar. Returns any typing from before a reload. */
  arrive() {
    [this.#shown, this.#latest] = [location.hash, undefined];
    return this.#typed.splice(0);
  }

  /**
   * @param {string} toy
   * @param {import("./protocol.js").Frame} frame
   */
  follow(toy, { link, whole = false, document: handle = "", pace }) {
    if (link === undefined) return;
    this.#latest = { toy, link, whole, handle };
    if (this.#hash === this.#shown && this.#board === history.state?.board) return;
    const wait = pace === "idle" ? WAIT_AT_REST_MS : WAIT_IN_PLAY_MS;
    const left = this.#writtenAt + wait - performance.now();
    clearTimeout(this.#timer);
    if (left <= 0 || this.#board !== history.state?.board) this.write();
    else this.#timer = window.setTimeout(() => this.write(), left);
  }

  write() {
    if (!this.#hash || location.hash !== this.#shown) return;
    history.replaceState({ board: this.#board }, "", this.#hash);
    [this.#shown, this.#writtenAt] = [location.hash, performance.now()];
  }

  get #board() {
    return idOf(this.#latest?.handle ?? "");
  }

  /** Empty for a board that is too long for a link and is not on the shelf either. */
  get #hash() {
    const { toy, link, whole } = this.#latest ?? {};
    return whole ? `#/${toy}?${link}` : this.#board && `#/${toy}?board=${this.#board}&${link}`;
  }
}

// Keeps the address bar in step with the board.
//
// An entry of the browser's history also names its document. So Back and Reload open that document
// as it now is, and not as it was when the address was written.

import { idsOf, shelfEvents } from "./shelf/saves.js";
import { unfinishedTyping } from "./widgets/field.js";

/** @typedef {import("./protocol.js").ToyEvent} ToyEvent */

// Browsers refuse to change the address many times a second.
const WAIT_AT_REST_MS = 110;
const WAIT_IN_PLAY_MS = 2000;
// A long address costs the browser more than a move does, so a run of moves writes one at its end.
const LONG_LINK = 4000;
const PAUSE_FOR_A_LONG_LINK_MS = 400;
const HANDOVER = "gridarium/reload";

function isReload() {
  const [visit] = performance.getEntriesByType("navigation");
  return visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}

export class Address {
  /** The hash that the page is showing. The visitor may since have followed a link. */
  #shown = "";
  /** @type {{toy: string, link: string, whole: boolean, handle: string} | undefined} */
  #latest;
  #writtenAt = -Infinity;
  #timer = 0;
  /** @type {ToyEvent[]} */
  #typed = [];
  /**
   * The event that opened the dialog, while there is one.
   * @type {ToyEvent[]}
   */
  #opener = [];

  /** @param {() => ToyEvent[]} unanswered The events that Python has not taken yet. */
  constructor(unanswered) {
    shelfEvents.addEventListener("saved", () => this.#moved && this.write());
    try {
      const left = JSON.parse(sessionStorage.getItem(HANDOVER) ?? "null");
      sessionStorage.removeItem(HANDOVER);
      // A reload that was asked for just before the address changed arrives at the older one.
      if (left && (isReload() || left.from === location.hash)) {
        if (left.to) history.replaceState({ ...history.state, ids: left.ids }, "", left.to);
        this.#typed = left.typed;
      }
    } catch {
      // Storage is blocked, so a reload has the address alone.
    }
    addEventListener("pagehide", () => {
      const latest = { from: this.#shown, to: this.#hash, ids: this.#ids };
      const keystrokes = [...unanswered().filter((event) => event.typed), ...unfinishedTyping()];
      const typed = keystrokes.length ? [...this.#opener, ...keystrokes] : [];
      try {
        sessionStorage.setItem(HANDOVER, JSON.stringify({ ...latest, typed }));
      } catch {
        // Storage is blocked, so a reload has the address alone.
      }
    });
  }

  /** Begin to follow the address that is now in the bar. Returns any typing from before a reload. */
  arrive() {
    [this.#shown, this.#latest] = [location.hash, undefined];
    return this.#typed.splice(0);
  }

  /**
   * Keystrokes in a dialog reach their field after a reload only if the dialog is opened again.
   * @param {ToyEvent[]} events
   * @param {import("./protocol.js").Frame} frame Python's answer to the events.
   */
  noteDialog(events, { regions: { dialog } }) {
    if (dialog?.length === 0) this.#opener = [];
    else if (dialog && !this.#opener.length)
      this.#opener = events.filter(({ type }) => type === "act" || type === "key").slice(0, 1);
  }

  /**
   * @param {string} toy
   * @param {import("./protocol.js").Frame} frame
   */
  follow(toy, { link, whole = false, document: handle = "", pace }) {
    if (link === undefined) return;
    this.#latest = { toy, link, whole, handle };
    if (this.#hash === this.#shown && !this.#moved) return;
    const wait = pace === "idle" ? WAIT_AT_REST_MS : WAIT_IN_PLAY_MS;
    const awaitsPause = handle && pace === "idle" && link.length > LONG_LINK;
    const left = awaitsPause
      ? PAUSE_FOR_A_LONG_LINK_MS
      : this.#writtenAt + wait - performance.now();
    clearTimeout(this.#timer);
    if (left <= 0 || this.#moved) this.write();
    else this.#timer = window.setTimeout(() => this.write(), left);
  }

  /** The history has moved to another entry, which is to stand for the board on screen. */
  stay() {
    history.replaceState({ ...history.state, ids: this.#ids }, "", this.#shown);
    this.write();
  }

  write() {
    if (!this.#hash || location.hash !== this.#shown) return;
    history.replaceState({ ...history.state, ids: this.#ids }, "", this.#hash);
    [this.#shown, this.#writtenAt] = [location.hash, performance.now()];
  }

  get #ids() {
    return idsOf(this.#latest?.handle ?? "");
  }

  /** Whether the browser's history names another document than the one on screen. */
  get #moved() {
    return String(this.#ids) !== String(history.state?.ids ?? "");
  }

  /** The board's hash; empty if the board is too long for a link and is not on the shelf. */
  get #hash() {
    const { toy, link, whole } = this.#latest ?? {};
    const id = this.#ids.at(-1) ?? "";
    return whole ? `#/${toy}?${link}` : id && `#/${toy}?board=${id}&${link}`;
  }
}

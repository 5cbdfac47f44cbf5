// Find's box. It opens at once, so that no letter meant for it is taken as a toy's shortcut.
// toys/common/finding.py does the search, and its results arrive as widgets.

import { byId } from "../dom.js";
import { closeOnBackdrop } from "../widgets/dialog.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("finder"));
const box = /** @type {HTMLInputElement} */ (byId("find-text"));
const results = () =>
  /** @type {HTMLElement[]} */ ([...byId("found").querySelectorAll("button, input")]);

export class Find {
  /** @type {string | null} */
  #answered = null;
  #entered = false;
  #send;

  /** @param {import("../input.js").Send} send */
  constructor(send) {
    this.#send = send;
    box.oninput = () => send({ type: "find", text: box.value });
    dialog.onkeydown = (event) => this.#onKey(event);
    // Python knows a result only while Find is open, so it must hear of the choice first.
    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("#found button")) this.close();
    });
    dialog.addEventListener("file-sent", () => this.close());
    dialog.onclose = () => dialog.open || send({ type: "find", text: null });
    closeOnBackdrop(dialog);
  }

  open() {
    [box.value, this.#entered, this.#answered] = ["", false, null];
    dialog.showModal();
    this.#send({ type: "find", text: "" });
  }

  close() {
    if (!dialog.open) return;
    dialog.close();
    byId("board").focus({ preventScroll: true });
  }

  /** @param {string | null} text What the results on show are for. */
  show(text) {
    this.#answered = text;
    if (!this.#entered || text !== box.value) return;
    this.#entered = false;
    results()[0]?.click();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way) {
      const all = [box, ...results()];
      const place = all.indexOf(/** @type {HTMLElement} */ (event.target));
      // The first result is already marked as the one that Enter takes.
      all.at(place === 0 && way > 0 ? 2 % all.length : (place + way) % all.length)?.focus();
    } else if (event.key === "Enter" && event.target === box) {
      this.#entered = true;
      this.show(this.#answered);
    } else {
      if (/^(\S|Backspace)$/.test(event.key)) box.focus();
      return;
    }
    event.preventDefault();
  }
}

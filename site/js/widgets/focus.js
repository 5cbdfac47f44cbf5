// Where the keyboard's focus goes when a control has been used, or has gone.

import { byId, isVisible } from "../dom.js";

const QUIETLY = { preventScroll: true, focusVisible: false };
const CONTROLS = ":is(button, input, select, textarea, summary):not(:disabled)";

/**
 * After a pointer has used a control, the keys should reach the toy and not that control.
 * @param {Element} control
 */
export function focusBoardAfter(control) {
  if (!control.closest("dialog")) byId("board").focus(QUIETLY);
}

/** @param {Element} control */
const isUsable = (control) => isVisible(control) && !control.matches(":disabled");

/**
 * Change the page. If that takes away the focused control, the nearest one left gets the focus.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const around = [];
  for (let node = focused?.parentElement; node; node = node.parentElement) around.push(node);
  change();
  if (!focused || focused === document.body || isUsable(focused)) return;
  if (![focused, document.body].includes(document.activeElement ?? focused)) return;
  const near = around
    .filter((node) => node.isConnected && node.closest("dialog, #code, #toy > * > *"))
    .flatMap((node) => /** @type {HTMLElement[]} */ ([...node.querySelectorAll(CONTROLS)]));
  const fallbacks = [byId("board"), ...document.querySelectorAll("a")];
  [...near, ...fallbacks].find(isUsable)?.focus({ preventScroll: true });
}

/** If nothing on show has the focus, give it to the board, or else to the page's heading. */
export function recoverFocus() {
  const focused = document.activeElement;
  if (focused && focused !== document.body && isUsable(focused)) return;
  const target = [byId("board"), ...document.querySelectorAll("h1")].find(isVisible);
  if (target?.matches("h1")) target.tabIndex = -1;
  target?.focus(QUIETLY);
}

// The panel's tabs, and the sheet that the panel is on a phone.

import { byId, isVisible } from "../dom.js";

const [panel, grip] = [byId("panel"), byId("grip")];
const pages = /** @type {HTMLElement[]} */ ([...panel.querySelectorAll(".tab")]);
const SWIPE_PIXELS = 24;

/** @type {{tab: number, leavable: boolean} | undefined} */
let shown;

/** @param {boolean} raised */
export function raiseSheet(raised) {
  grip.ariaExpanded = String(raised);
}

const toggleSheet = () => raiseSheet(grip.ariaExpanded !== "true");

/**
 * A tab of settings raises the sheet. A tab for a mode, used on the board, lowers it.
 * @param {{tab: number, leavable: boolean}} [frame] Left out when the toy has gone.
 */
export function showTab(frame) {
  const [before, { tab = 0, leavable = false } = {}] = [shown, frame];
  shown = frame && { tab, leavable };
  if (before?.tab === tab && before.leavable === leavable) return;
  for (const [place, page] of pages.entries()) page.hidden = place !== tab;
  byId("pages").scrollTop = 0;
  raiseSheet(Boolean(frame && before && !before.leavable && !leavable));
}

/**
 * Bring a control into view, out of its More and its sheet.
 * @param {HTMLElement} control
 */
export function uncover(control) {
  control.closest("details")?.setAttribute("open", "");
  if (!isVisible(control) && control.closest(".tab:not([hidden])")) raiseSheet(true);
}

/** @param {string} name The name of the field to point out. */
export function pointOut(name) {
  const control = document.getElementById(`field-${name}`);
  if (!control) return;
  uncover(control);
  control.scrollIntoView({ block: "center" });
  const target = /** @type {HTMLElement | null} */ (control.querySelector("input:checked"));
  (target ?? control).focus({ focusVisible: true });
  if (control instanceof HTMLInputElement) control.select();
}

grip.onclick = toggleSheet;
panel.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest(".card")) raiseSheet(false);
  else if (target.matches("[role=tab][aria-selected=true]")) toggleSheet();
});
for (const bar of [grip, byId("tabs")]) {
  let from = 0;
  bar.addEventListener("touchstart", ({ touches }) => {
    from = touches[0].clientY;
  });
  bar.addEventListener("touchmove", ({ touches: [{ clientY }] }) => {
    if (Math.abs(clientY - from) > SWIPE_PIXELS) raiseSheet(clientY < from);
  });
}

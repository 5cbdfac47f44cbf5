// The builder of `Dialog` in toys/common/widgets.py.

import { element } from "../dom.js";
import { icon } from "./icons.js";

/**
 * Close a dialog when its backdrop is clicked, since Safari has no `closedby`.
 * @param {HTMLDialogElement} dialog
 */
export function closeOnBackdrop(dialog) {
  dialog.onpointerdown = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
    dialog.onclick = outside ? () => dialog.close() : null;
  };
}

/** @type {import("./reconcile.js").Builder} */
export function buildDialog({ name }, send) {
  const [title, inside] = [element("h2"), element("div", { className: "stack", tabIndex: 0 })];
  const close = element("button", { className: "compact", ariaLabel: "Close" }, icon("close"));
  const heading = element("div", { className: "dialog-title" }, title, close);
  const node = element("dialog", {}, heading, element("div", { className: "messages" }), inside);
  close.onclick = () => node.close();
  closeOnBackdrop(node);
  node.onclose = () => send({ type: "act", name, value: null });
  return {
    node,
    inside,
    update({ label }) {
      title.textContent = node.ariaLabel = label;
      if (!node.open) node.showModal();
    },
  };
}

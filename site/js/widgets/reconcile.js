// Keeps a container's children in step with a list of widgets, matching them by name.

import { buildField } from "./field.js";
import { keepingFocus } from "./focus.js";
import { BUILDERS } from "./kinds.js";

/**
 * @typedef {import("../protocol.js").Widget} Widget
 * @typedef {{node: HTMLElement, hook?: HTMLElement, inside?: HTMLElement, update: (widget: Widget) => void}} Built
 *   `hook` carries the test id if `node` does not; `inside` holds the children.
 * @typedef {(widget: Widget, send: import("../input.js").Send) => Built} Builder
 */

/** @type {WeakMap<HTMLElement, Map<string, Built & {shown?: string}>>} */
const builtIn = new WeakMap();

/**
 * @param {HTMLElement} container
 * @param {Widget[]} widgets
 * @param {import("../input.js").Send} send
 */
export function reconcile(container, widgets, send) {
  keepingFocus(() => update(container, widgets, send));
}

/** @type {typeof reconcile} */
function update(container, widgets, send) {
  const before = builtIn.get(container) ?? new Map();
  const now = new Map(
    widgets.map((widget) => {
      const key = [widget.kind, widget.style, widget.name].join();
      return [key, before.get(key) ?? build(widget, send)];
    }),
  );
  builtIn.set(container, now);
  for (const [key, { node }] of before) if (!now.has(key)) node.remove();

  /** @type {HTMLElement | undefined} */
  let previous;
  for (const [index, built] of [...now.values()].entries()) {
    // Moving a node would take away its focus, so one that is in place is left there.
    let next = previous ? previous.nextElementSibling : container.firstElementChild;
    if (next?.id === "problem") next = next.nextElementSibling; // A refusal is not a widget.
    if (next !== built.node) container.insertBefore(built.node, next);
    previous = built.node;

    const { children, ...own } = widgets[index];
    const shown = JSON.stringify(own);
    if (built.inside) update(built.inside, children, send);
    if (shown !== built.shown) built.update(widgets[index]);
    built.shown = shown;
  }
}

/** @type {Builder} */
function build(widget, send) {
  const built = (widget.kind === "Field" ? buildField : BUILDERS[widget.kind])(widget, send);
  (built.hook ?? built.node).dataset.testid = widget.name;
  return built;
}

// One builder for each class of widget in toys/common/widgets.py, but for Field: see field.js.

import { expectCopy } from "../clipboard.js";
import { byId, element, setText, touchOnly } from "../dom.js";
import { sendFile, sendFolder } from "../input.js";
import { buildDialog } from "./dialog.js";
import { focusBoardAfter } from "./focus.js";
import { icon } from "./icons.js";
import { withLinks } from "./links.js";

/** @param {string} svg */
const imageSource = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {string} symbol */
const copies = (symbol) => symbol === "copy" || symbol === "link";

const DOUBLE_TAP_MS = 350;
const FINGER_PIXELS = 30;
let lastPress = { label: "", time: -Infinity, x: 0, y: 0 };

/**
 * Whether this is the second half of a double tap, on a button that the first half put there.
 * @param {PointerEvent} event
 * @param {string} label
 */
function isStrayTap({ detail, pointerType, timeStamp: time, clientX: x, clientY: y }, label) {
  const last = lastPress;
  const near = Math.hypot(x - last.x, y - last.y) < FINGER_PIXELS;
  const double = detail > 1 || (pointerType === "touch" && time - last.time < DOUBLE_TAP_MS);
  const stray = near && double && label !== last.label;
  lastPress = { label, time, x, y };
  return stray;
}

/**
 * @param {string} name
 * @param {import("../input.js").Send} send
 */
function button(name, send) {
  const node = element("button", { type: "button" });
  node.onclick = (event) => {
    if (isStrayTap(event, node.textContent)) return;
    if ("copies" in node.dataset) expectCopy();
    send({ type: "act", name, value: null });
    if (event.detail) focusBoardAfter(node);
  };
  return node;
}

/** @type {Record<string, import("./reconcile.js").Builder>} */
export const BUILDERS = {
  Button({ name }, send) {
    const node = button(name, send);
    return {
      node,
      update({ label, icon: symbol, swatch, keys, compact, primary, enabled, pressed }) {
        const text = element("span", { className: compact ? "unseen" : "" }, label);
        const patch = swatch && element("span", { className: "swatch" });
        if (patch) patch.style.background = swatch;
        node.replaceChildren(patch || (symbol && icon(symbol)), text);
        node.className = `${compact ? "compact" : ""} ${primary ? "primary" : ""}`;
        node.title = keys.length && !touchOnly.matches ? `${label} (${keys[0]})` : label;
        node.disabled = !enabled;
        node.toggleAttribute("data-copies", copies(symbol));
        node.ariaPressed = pressed === null ? null : String(pressed);
      },
    };
  },

  Card({ name }, send) {
    const node = Object.assign(button(name, send), { className: "card" });
    return {
      node,
      update({ label, text, svg, pressed, focused }) {
        node.autofocus = focused;
        const picture = svg && element("img", { src: imageSource(svg), alt: "" });
        node.replaceChildren(picture, element("b", {}, label), element("small", {}, text));
        node.ariaPressed = pressed === null ? null : String(pressed);
      },
    };
  },

  FilePicker({ name }, send) {
    const [hook, text] = [element("input", { type: "file" }), element("span")];
    hook.onchange = async () => {
      if (hook.webkitdirectory) await sendFolder([...(hook.files ?? [])], send);
      else for (const file of hook.files ?? []) await sendFile(file, send, name);
      hook.value = "";
      hook.dispatchEvent(new Event("file-sent", { bubbles: true }));
    };
    return {
      node: element("label", { className: "button" }, icon("open"), text, hook),
      hook,
      update({ label, accept, several, folder }) {
        hook.webkitdirectory = folder;
        [text.textContent, hook.accept, hook.multiple] = [label, accept, several];
      },
    };
  },

  Readout() {
    const [caption, hook] = [element("span"), element("b")];
    return {
      node: element("div", { className: "readout" }, caption, hook),
      hook,
      update({ label, text, value }) {
        setText(caption, label);
        setText(hook, text);
        hook.dataset.value = hook.title = value || text;
      },
    };
  },

  Note({ name }, send) {
    const node = element("p");
    return {
      node,
      update({ text, tone, links }) {
        node.className = `note ${tone}`;
        node.replaceChildren(
          ...withLinks(text, links, (value) => send({ type: "act", name, value })),
        );
      },
    };
  },

  Verbatim() {
    const node = element("pre", { className: "verbatim", tabIndex: 0, role: "img" });
    return {
      node,
      update({ text, label, size, full_width }) {
        node.classList.toggle("full-width", full_width);
        setText(node, text);
        node.ariaLabel = label;
        node.style.fontSize = `${size}px`;
      },
    };
  },

  Table({ name }, send) {
    const node = element("dl", { className: "table" });
    const press = (/** @type {string} */ value) => send({ type: "act", name, value });
    return {
      node,
      update({ rows, links }) {
        const cells = (/** @type {string[]} */ [term, meaning]) => [
          element("dt", {}, term),
          element("dd", {}, ...withLinks(meaning, links, press)),
        ];
        node.replaceChildren(...rows.flatMap(cells));
      },
    };
  },

  Figure() {
    const node = element("img", { className: "figure" });
    return {
      node,
      update({ svg, label }) {
        const board = /** @type {HTMLCanvasElement} */ (byId("board"));
        [node.src, node.alt] = [svg ? imageSource(svg) : board.toDataURL("image/jpeg"), label];
      },
    };
  },

  Progress() {
    const [caption, bar] = [element("span"), element("progress")];
    return {
      node: element("label", { className: "progress" }, caption, bar),
      update({ label, share }) {
        setText(caption, label);
        if (share === null) bar.removeAttribute("value");
        else bar.value = share;
      },
    };
  },

  Row({ style }) {
    const node = element("div", { className: `row ${style}` });
    return { node, inside: node, update() {} };
  },

  Section() {
    const [hook, inside] = [element("h2"), element("div", { className: "stack" })];
    const node = element("div", { className: "section" }, hook, inside);
    return { node, hook, inside, update: ({ label }) => setText(hook, label) };
  },

  More() {
    const [hook, inside] = [element("summary"), element("div", { className: "stack" })];
    const node = element("details", {}, hook, inside);
    return { node, hook, inside, update: ({ label }) => setText(hook, label) };
  },

  Match({ name }, send) {
    const node = button(name, send);
    return {
      node,
      update({ label, place, key, icon: symbol }) {
        const words = [element("span", {}, label), element("small", {}, place)];
        node.replaceChildren(icon(symbol), ...words, key && element("kbd", {}, key));
        node.toggleAttribute("data-copies", copies(symbol));
      },
    };
  },

  Dialog: buildDialog,
};

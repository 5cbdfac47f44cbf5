// Form fields, in each of the styles of `Field` in toys/common/widgets.py.

import { element, setText } from "../dom.js";
import { focusBoardAfter } from "./focus.js";
import { lineNumbers } from "./line-numbers.js";

/**
 * @typedef {import("../protocol.js").Widget} Widget
 * @typedef {{control: HTMLElement, read: () => string, write: (widget: Widget) => void}} Control
 */

const TYPED = ["text", "prose", "lines"];

/** @type {import("../protocol.js").ToyEvent[]} */
let unfinished = [];

/** The event that leaving the field in hand would send, if anything has been typed there. */
export const unfinishedTyping = () => unfinished;

/** @type {import("./reconcile.js").Builder} */
export function buildField({ name, style, live }, send) {
  const { control, read, write } = (CONTROLS[style] ?? typed)(name, style);
  const [label, reading] = [element("label", { id: `label-${name}` }), element("output")];
  label.htmlFor = control.id = `field-${name}`;
  control.setAttribute("aria-labelledby", label.id);
  reading.ariaLive = "off";

  // While someone is typing, a frame that repeats the old value must not take their text away.
  let edited = false;
  const commit = () => {
    [edited, unfinished] = [false, []];
    send({ type: "act", name, value: read(), typed: live && TYPED.includes(style) });
  };
  control.oninput = () => {
    edited = true;
    if (live) commit();
    else if ([...TYPED, "number"].includes(style))
      unfinished = [{ type: "act", name, value: read(), typed: true }];
  };
  control.addEventListener("blur", () => {
    unfinished = [];
  });
  if (style === "command") {
    control.onkeydown = ({ key }) => {
      if (key !== "Enter") return;
      commit();
      // Enter repeats the command, and typing replaces it.
      if (control instanceof HTMLInputElement) control.select();
    };
  } else if (!live) control.onchange = commit;

  if (CONTROLS[style]) {
    let pointed = false;
    control.onpointerdown = control.onkeydown = (/** @type {Event} */ { type }) => {
      pointed = type === "pointerdown";
    };
    control.addEventListener("change", () => pointed && focusBoardAfter(control));
  }

  const numbers = style === "lines" ? lineNumbers(control, read) : null;
  const parts = style === "switch" ? [label, control] : [label, reading, numbers?.node ?? control];
  const node = element("div", { className: `field ${style}` }, ...parts);
  return {
    node,
    hook: control,
    update(widget) {
      setText(label, widget.label);
      setText(reading, widget.reading);
      node.title = widget.about;
      control.autofocus = widget.focused;
      const typing =
        document.activeElement === control && (edited || (live && TYPED.includes(style)));
      if (!typing) write(widget);
      numbers?.update();
    },
  };
}

/** @type {(name: string, style: string) => Control} */
function typed(_name, style) {
  // Numbers are typed as text too: Python judges them, and explains itself better.
  const tall = style === "lines" || style === "prose";
  const control = tall ? element("textarea") : element("input", { type: "text" });
  Object.assign(control, { spellcheck: false, autocomplete: "off", autocapitalize: "off" });
  if (style === "number") control.inputMode = "decimal";
  return {
    control,
    read: () => control.value,
    write: ({ value, placeholder }) => Object.assign(control, { value, placeholder }),
  };
}

/** @type {Record<string, (name: string, style: string) => Control>} */
const CONTROLS = {
  switch() {
    const control = element("input", { type: "checkbox", role: "switch" });
    return {
      control,
      read: () => String(control.checked),
      write: ({ value }) => Object.assign(control, { checked: value === "true" }),
    };
  },

  slider() {
    const control = element("input", { type: "range" });
    return {
      control,
      read: () => control.value,
      write({ low: min, high: max, step, value, reading }) {
        Object.assign(control, {
          min,
          max,
          step: step ?? 1,
          value,
          ariaValueText: reading || null,
        });
      },
    };
  },

  select() {
    const control = element("select");
    return {
      control,
      read: () => control.value,
      write({ choices, value }) {
        const option = (/** @type {string[]} */ [choice, label]) => new Option(label, choice);
        control.replaceChildren(...choices.map(option));
        control.value = value;
      },
    };
  },

  tabs() {
    const control = element("div", { role: "tablist" });
    const tabs = () => [...control.querySelectorAll("button")];
    let [offered, chosen] = ["", ""];
    const tab = (/** @type {string[]} */ [value, label], /** @type {number} */ place) => {
      const node = element("button", { type: "button", role: "tab", value }, label);
      node.dataset.testid = `tab-${value}`;
      node.setAttribute("aria-controls", `tab-${place}`);
      node.onclick = () => {
        chosen = value;
        if (node.ariaSelected !== "true") control.dispatchEvent(new Event("change"));
      };
      return node;
    };
    control.addEventListener("keydown", (event) => {
      const way = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
      if (!way) return;
      event.stopPropagation();
      const place = tabs().indexOf(/** @type {HTMLButtonElement} */ (event.target));
      const next = tabs().at((place + way) % tabs().length);
      next?.focus();
      next?.click();
    });
    return {
      control,
      read: () => chosen,
      write({ choices, value }) {
        if (offered !== choices.join()) control.replaceChildren(...choices.map(tab));
        offered = choices.join();
        for (const each of tabs()) each.ariaSelected = String(each.value === value);
      },
    };
  },

  segments(name) {
    const control = element("div", { role: "radiogroup" });
    const radios = () => [...control.querySelectorAll("input")];
    const segment = (/** @type {string[]} */ [value, label]) =>
      element("label", {}, element("input", { type: "radio", name, value }), label);
    let offered = "";
    return {
      control,
      read: () => radios().find((radio) => radio.checked)?.value ?? "",
      write({ choices, value }) {
        if (offered !== choices.join()) control.replaceChildren(...choices.map(segment));
        offered = choices.join();
        for (const radio of radios()) radio.checked = radio.value === value;
      },
    };
  },
};

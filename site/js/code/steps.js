// The line stepper's controls and its list of variables. toys/sandbox/stepper holds the recording.

import { element, setText } from "../dom.js";
import { icon } from "../widgets/icons.js";

/**
 * @typedef {object} Variable
 * @property {string} name
 * @property {string} value
 * @property {string} size
 * @property {boolean} changed Whether the line that has just run changed it.
 * @property {string} mark The name of its shape on the board; empty if it has none.
 * @property {string} form
 * @property {string} colour
 *
 * @typedef {{at: number, count: number, wrong: number | null, variables: Variable[], printed: string}} Shown
 */

const MOST_VARIABLES = 40;
const SHORT = 11; // Variables of up to this many characters share a row.
/** @type {Record<string, string>} */
const SYMBOLS = {
  ring: "◯",
  rope: "●‑●",
  ropes: "≈",
  tint: "▇",
  numbers: "12",
  arrows: "→",
  box: "▭",
};

export class Steps {
  /** @type {(event: import("../protocol.js").ToyEvent) => void} */
  #send = () => {};
  #slider = element("input", { type: "range", min: 0, ariaLabel: "Step" });
  #place = element("output", { ariaLive: "off" });
  #back = this.#button("step-back", "Back a line", "back", () => this.#at - 1);
  #forward = this.#button("step-forward", "Next line", "step", () => this.#at + 1);
  #toMistake = this.#button("step-to-mistake", "Where it went wrong", "search", () => this.#wrong);
  #list = element("ul", { ariaLabel: "Variables" });
  #printed = element("pre", { ariaLabel: "Printed so far", tabIndex: 0 });
  /** @type {Map<string, ReturnType<typeof variableRow>>} */
  #rows = new Map();
  #wrong = 0;
  /** The variable that was pressed, which stays lit when the pointer has left it. */
  #held = "";
  #close = element("button", { type: "button", className: "compact" }, icon("close"));
  node = element(
    "section",
    { id: "steps", ariaLabel: "Step through the code", hidden: true },
    element(
      "div",
      {},
      this.#back,
      this.#forward,
      this.#slider,
      this.#place,
      this.#toMistake,
      this.#close,
    ),
    this.#list,
    this.#printed,
  );

  /** @param {() => void} close */
  constructor(close) {
    Object.assign(this.#close, {
      title: "Stop stepping",
      ariaLabel: "Stop stepping",
      onclick: close,
    });
    this.#close.dataset.testid = "step-close";
    this.#slider.dataset.testid = "step-slider";
    this.#place.dataset.testid = "step-place";
    this.#slider.oninput = () => this.#go(this.#at);
    this.#forward.className = "primary";
    // The toys' own keys must not take the arrows away.
    this.node.onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      this.#go(this.#at + by);
    };
  }

  /**
   * @param {Shown} shown The step comes from the isolated Python, so all of it goes in as text.
   * @param {(event: import("../protocol.js").ToyEvent) => void} send
   */
  show({ at, count, wrong, variables, printed }, send) {
    const opening = this.node.hidden;
    [this.#send, this.#wrong, this.node.hidden] = [send, wrong ?? 0, false];
    // Once the stepper is open the slider leads, and may be ahead of what Python has answered.
    if (opening) Object.assign(this.#slider, { max: count - 1, value: at });
    if (opening) this.#forward.focus({ preventScroll: true });
    const place = `${(at + 1).toLocaleString("en")} of ${count.toLocaleString("en")}`;
    setText(this.#place, place);
    this.#place.style.minWidth = `${2 * count.toLocaleString("en").length + 3}ch`;
    this.#slider.ariaValueText = `Step ${place}`;
    this.#back.ariaDisabled = String(at === 0);
    this.#forward.ariaDisabled = String(at === count - 1);
    this.#toMistake.hidden = wrong === null;
    this.#showVariables(variables.slice(0, MOST_VARIABLES));
    setText(this.#printed, printed);
    this.#printed.hidden = !printed;
    this.#printed.scrollTop = printed ? this.#printed.scrollHeight : 0;
  }

  hide() {
    [this.node.hidden, this.#held] = [true, ""];
  }

  get #at() {
    return this.#slider.valueAsNumber;
  }

  /** @param {number} step */
  #go(step) {
    this.#slider.valueAsNumber = step;
    this.#send({ type: "step", to: this.#at });
  }

  /**
   * @param {string} id
   * @param {string} title
   * @param {string} symbol
   * @param {() => number} step
   */
  #button(id, title, symbol, step) {
    const about = { type: "button", className: "compact", title, ariaLabel: title };
    const button = element("button", { ...about, onclick: () => this.#go(step()) }, icon(symbol));
    button.dataset.testid = id;
    return button;
  }

  /**
   * Lists the variables. A row that stays is left in its place, under the pointer.
   * @param {Variable[]} variables
   */
  #showVariables(variables) {
    const before = this.#rows;
    this.#rows = new Map(variables.map(({ name }) => [name, before.get(name) ?? this.#row(name)]));
    for (const [name, { node }] of before) if (!this.#rows.has(name)) node.remove();
    for (const [index, variable] of variables.entries()) {
      const row = this.#rows.get(variable.name);
      row?.update(variable, this.#held);
      const there = this.#list.children[index] ?? null;
      if (row && row.node !== there) this.#list.insertBefore(row.node, there);
    }
  }

  /** @param {string} name */
  #row(name) {
    const row = variableRow(name);
    const { button } = row;
    const light = (/** @type {string} */ mark) => this.#send({ type: "light", name: mark });
    button.onpointerenter = button.onfocus = () => light(button.value || this.#held);
    button.onpointerleave = button.onblur = () => light(this.#held);
    button.onclick = () => {
      this.#held = this.#held === button.value ? "" : button.value;
      light(this.#held);
    };
    return row;
  }
}

/** @param {string} name */
function variableRow(name) {
  const [symbol, text, count] = [
    element("i", { ariaHidden: "true" }),
    element("span"),
    element("small"),
  ];
  const button = element("button", { type: "button" }, symbol, element("b", {}, name), text, count);
  Object.assign(button.dataset, { testid: "variable", name });
  const node = element("li", {}, button);
  return {
    node,
    button,
    /** @type {(variable: Variable, held: string) => void} */
    update({ value, size, changed, mark, form, colour }, held) {
      setText(symbol, SYMBOLS[form] ?? "");
      setText(text, value);
      setText(count, size);
      symbol.style.color = colour;
      // A row that has been wide stays wide, so that the list does not jump about.
      if (name.length + value.length > SHORT) node.className = "wide";
      button.value = mark;
      button.ariaPressed = mark ? String(mark === held) : null;
      button.classList.toggle("changed", changed);
    },
  };
}

// Shows frames: the canvas, the headline and the controls.

import { byId, setText } from "./dom.js";
import { Painter } from "./painter.js";
import { showProblem } from "./widgets/problem.js";
import { reconcile } from "./widgets/reconcile.js";

const REGIONS = ["status", "tools", "drawer", "sheet", "dialog"];
const dark = matchMedia("(prefers-color-scheme: dark)");
// Chromium sends no "change" to a query whose `matches` has already been read since the change.
const themeWatcher = matchMedia(dark.media);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
  /** @type {string[]} */
  keys = [];
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #painter = new Painter();
  #painted = "";
  #size = { width: 800, height: 600 };
  #send;

  /**
   * @param {import("./input.js").Send} send
   * @param {() => void} screenChanged
   */
  constructor(send, screenChanged) {
    this.#send = send;
    themeWatcher.addEventListener("change", screenChanged);
    new ResizeObserver(() => this.#measure() && screenChanged()).observe(this.canvas);
  }

  get screen() {
    const preferences = { dark: dark.matches, reduced_motion: reducedMotion.matches };
    return { ...this.#size, density: devicePixelRatio, ...preferences };
  }

  /** Take down one toy's controls before another's go up. */
  clear() {
    for (const region of REGIONS) reconcile(byId(region), [], this.#send);
    this.keys = [];
    this.#measure();
  }

  /** @param {import("./protocol.js").Frame} frame */
  show(frame) {
    for (const region of REGIONS) {
      if (frame.regions[region]) reconcile(byId(region), frame.regions[region], this.#send);
    }
    setText(byId("headline"), frame.headline);
    showProblem(frame.problem);
    this.keys = frame.keys;
    this.canvas.style.cursor = frame.cursor;
    this.#paint(frame);
  }

  /** @param {import("./protocol.js").Frame} frame */
  #paint({ picture, view }) {
    const [width, height] = Object.values(this.#size).map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const look = [picture.order, picture.background, view, width, height].join(";");
    if (look === this.#painted && !Object.keys(picture.added).length) return;
    this.#painted = look;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    const [scale, x, y] = view.map((value) => value * devicePixelRatio);
    this.#painter.accept(picture);
    this.#painter.paint(this.#context, [scale, x, y]);
    this.canvas.ariaLabel = picture.title || "The board";
    this.canvas.dataset.view = view.join();
  }

  /** Returns whether the board is on screen. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width && height) this.#size = { width, height };
    return width && height;
  }
}

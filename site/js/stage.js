// Shows frames: the canvas, the headline and the controls.

import { byId, element, setText, touchOnly } from "./dom.js";
import { Find } from "./frame/find.js";
import { placeNotice, showProblem } from "./frame/messages.js";
import { pointOut, showTab } from "./frame/panel.js";
import { Glide } from "./glide.js";
import { Painter } from "./painter.js";
import { keepingFocus } from "./widgets/focus.js";
import { reconcile } from "./widgets/reconcile.js";

const ON_THE_BOARD = ["status", "tools", "options", "corner", "history", "main", "zoom", "sheet"];
const IN_THE_PANEL = ["tabs", "properties", "tab-0", "tab-1", "tab-2", "tab-3"];
const REGIONS = [...ON_THE_BOARD, ...IN_THE_PANEL, "dialog", "found"];
const THUMBNAIL_SIDE = 400;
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
  #glide = new Glide();
  /** @type {import("./protocol.js").Frame | undefined} */
  #frame;
  #scheduled = 0;
  #size = { width: 800, height: 600 };
  #covered = { beside: 0, below: 0 };
  #measured = "";
  #send;
  #screenChanged;

  /**
   * @param {import("./input.js").Send} send
   * @param {() => void} screenChanged
   */
  constructor(send, screenChanged) {
    this.#send = send;
    this.find = new Find(send);
    themeWatcher.addEventListener("change", screenChanged);
    this.#screenChanged = screenChanged;
    const observer = new ResizeObserver(() => this.noticeResize());
    for (const id of ["board", "tools", "dock"]) observer.observe(byId(id));
  }

  get screen() {
    const preferences = { dark: dark.matches, reduced_motion: reducedMotion.matches };
    const device = { density: devicePixelRatio, touch: touchOnly.matches };
    return { ...this.#size, ...this.#covered, ...device, ...preferences };
  }

  /** Whether the toy is in a mode that Back should end. */
  get leavable() {
    return Boolean(this.#frame?.leavable);
  }

  /** Ask for another frame if the board's room has changed, and say whether it has. */
  noticeResize() {
    const [shown, before] = [this.#measure(), this.#measured];
    this.#measured = JSON.stringify([shown, this.#size, this.#covered]);
    if (!shown || this.#measured === before) return false;
    this.canvas.ariaBusy = "true";
    this.#screenChanged();
    return true;
  }

  /** Take down one toy's controls before another's go up. */
  clear() {
    for (const region of REGIONS) reconcile(byId(region), [], this.#send);
    showTab();
    this.keys = [];
    this.#frame = undefined;
    this.#measure();
  }

  /**
   * Show a pan or a zoom before Python has answered it, if the toy allows that.
   * @param {import("./protocol.js").ToyEvent} event
   */
  anticipate(event) {
    if (!this.#frame?.headroom || !["pan", "zoom"].includes(event.type)) return;
    this.#glide.add(event);
    this.#paintSoon();
  }

  /** @param {import("./protocol.js").ToyEvent[]} [events] Without any, stop waiting for all. */
  answered(events) {
    this.#glide.forget(events);
  }

  /** @param {import("./protocol.js").Frame} frame */
  show(frame) {
    for (const region of REGIONS) {
      if (frame.regions[region]) reconcile(byId(region), frame.regions[region], this.#send);
    }
    if (frame.tab !== this.#frame?.tab || frame.leavable !== this.leavable)
      keepingFocus(() => showTab(frame));
    setText(byId("headline"), frame.headline);
    if (frame.regions.dialog) placeNotice();
    showProblem(frame.problem);
    this.find.show(frame.finding);
    if (frame.focus) pointOut(frame.focus);
    this.keys = frame.keys;
    this.canvas.ariaBusy = null;
    this.canvas.style.cursor = frame.cursor;
    this.#frame = frame;
    this.#painter.accept(frame.picture);
    if (Object.keys(frame.picture.added).length) this.#painted = "";
    if (this.#glide.underWay) this.#paintSoon();
    else this.#paint();
  }

  /** The board as it is on screen, small, as a data: URL. */
  thumbnail() {
    const { box = [0, 0, 1, 1], view: [scale, x, y] = [1, 0, 0] } = this.#frame ?? {};
    /** @type {(start: number, length: number, most: number) => number[]} */
    const seen = (start, length, most) =>
      [start, start + length].map((end) => Math.min(Math.max(end * devicePixelRatio, 0), most));
    const [left, right] = seen(box[0] * scale + x, box[2] * scale, this.canvas.width);
    const [top, bottom] = seen(box[1] * scale + y, box[3] * scale, this.canvas.height);
    const shrink = THUMBNAIL_SIDE / Math.max(right - left, bottom - top, 1);
    const [width, height] = [right - left, bottom - top].map(
      (side) => Math.ceil(side * shrink) || 1,
    );
    const small = element("canvas", { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (small.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(this.canvas, left, top, right - left, bottom - top, 0, 0, width, height);
    return small.toDataURL("image/jpeg", 0.85);
  }

  #paintSoon() {
    this.#scheduled ||= requestAnimationFrame(() => {
      this.#scheduled = 0;
      this.#paint();
    });
  }

  #paint() {
    if (!this.#frame) return;
    const { picture, view: drawnFor, headroom } = this.#frame;
    const view = headroom ? this.#glide.ahead(drawnFor, headroom) : drawnFor;
    const [width, height] = Object.values(this.#size).map((side) =>
      Math.round(side * devicePixelRatio),
    );
    const look = [picture.order, picture.background, view, width, height].join(";");
    if (look === this.#painted) return;
    this.#painted = look;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    const [scale, x, y] = view.map((value) => value * devicePixelRatio);
    this.#painter.paint(this.#context, [scale, x, y]);
    this.canvas.ariaLabel = picture.title || "The board";
    this.canvas.dataset.view = view.join();
  }

  /** Measure the board, and return whether it is on screen. */
  #measure() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return false;
    this.#size = { width, height };
    const [board, tools, dock] = [this.canvas, byId("tools"), byId("dock")].map((node) =>
      node.getBoundingClientRect(),
    );
    const beside = tools.width && tools.top < board.bottom ? tools.right - board.left : 0;
    const below = dock.height ? Math.max(0, board.bottom - dock.top) : 0;
    this.#covered = { beside: Math.min(beside, width / 4), below: Math.min(below, height / 4) };
    return true;
  }
}

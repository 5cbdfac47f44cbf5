// The players' window. It paints what link.js sends, and runs no Python.

import { byId } from "../dom.js";
import { Painter } from "../painter.js";

const CALL_EVERY_MS = 1000;
const RESTING_AFTER_MS = 4000;
const CSS_PIXELS_TO_AN_INCH = 96;
// The side of a square in CSS pixels: the range for a fitted map, and for one too large to fit.
const [SMALLEST_SQUARE, LARGEST_SQUARE, FOLLOWING_SQUARE] = [13, 72, 26];
const STORED = "gridarium-players";

const canvas = /** @type {HTMLCanvasElement} */ (byId("map"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const scaling = /** @type {HTMLSelectElement} */ (byId("scale"));
const diagonal = /** @type {HTMLInputElement} */ (byId("diagonal"));
const painter = new Painter();
let box = [0, 0, 1, 1];
let focus = [0, 0];
/** The point of the map that is in the middle of the window. */
let middle = [0, 0];
let restTimer = 0;

const windowSize = () => [canvas.clientWidth, canvas.clientHeight];

/** The side of a square in CSS pixels. A browser does not know how large its screen really is. */
function square() {
  if (scaling.value === "inch") {
    const known = diagonal.value && diagonal.validity.valid;
    const pixels = Math.hypot(screen.width, screen.height);
    return known ? pixels / diagonal.valueAsNumber : CSS_PIXELS_TO_AN_INCH;
  }
  const fitting = Math.min(...windowSize().map((side, axis) => side / box[2 + axis]));
  return fitting < SMALLEST_SQUARE ? FOLLOWING_SQUARE : Math.min(fitting, LARGEST_SQUARE);
}

/** Figures may be standing on the screen, so a map that is not fitted moves only when it must. */
function follow() {
  middle = windowSize().map((side, axis) => {
    const span = side / square();
    if (scaling.value === "fit" && box[2 + axis] <= span + 0.01)
      return box[axis] + box[2 + axis] / 2;
    return Math.abs(focus[axis] - middle[axis]) > 0.4 * span ? focus[axis] : middle[axis];
  });
  paint();
}

function paint() {
  const [width, height] = windowSize().map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const scale = square() * devicePixelRatio;
  const [x, y] = [width / 2 - middle[0] * scale, height / 2 - middle[1] * scale];
  painter.paint(context, [scale, x, y]);
  canvas.dataset.view = [scale, x, y].map((value) => value / devicePixelRatio).join();
}

function wake() {
  document.body.classList.remove("resting");
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => document.body.classList.add("resting"), RESTING_AFTER_MS);
}

function rescale() {
  byId("screen").hidden = scaling.value !== "inch";
  follow();
  try {
    localStorage.setItem(STORED, `${scaling.value} ${diagonal.value}`);
  } catch {
    // Storage is blocked, so the scale lasts as long as the window.
  }
}

/** @param {"new" | "waiting"} state */
function call(state) {
  opener?.postMessage({ players: state }, location.origin);
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== opener || origin !== location.origin) return;
  ({ box, focus } = data);
  painter.accept(data.picture);
  byId("waiting").hidden = data.picture.order.length > 0;
  follow();
});
canvas.onpointermove = ({ buttons, movementX, movementY }) => {
  if (!buttons) return;
  middle = [middle[0] - movementX / square(), middle[1] - movementY / square()];
  paint();
};
for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, wake);
addEventListener("resize", follow);
scaling.onchange = diagonal.oninput = rescale;
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen();

try {
  [scaling.value, diagonal.value] = (localStorage.getItem(STORED) ?? "fit ").split(" ");
} catch {
  // Storage is blocked, so the scale lasts as long as the window.
}
if (!opener) byId("waiting").textContent = "Open this window from a dungeon, under Play.";
rescale();
wake();
call("new");
setInterval(() => call("waiting"), CALL_EVERY_MS);

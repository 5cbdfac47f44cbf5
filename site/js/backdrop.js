// Keeps the pixels of a picture's lowest shape, such as a map under its tokens, in square tiles.
// Panning then only copies tiles, and an edit repaints only the patch that it touches.

/**
 * @typedef {import("./protocol.js").Shape} Shape
 * @typedef {import("./protocol.js").View} View
 * @typedef {import("./painter.js").Context} Context
 */

const SIDE = 384;
const SPARE_TILES = 40; // How many tiles are kept besides those on the screen.

export class Backdrop {
  /** @type {Shape | undefined} */
  #shape;
  /** @type {Shape[]} */
  #parts = [];
  #look = "";
  /** @type {Map<string, OffscreenCanvas>} */
  #tiles = new Map();
  /** Where the picture's origin lies in the first tile. It is less than a pixel from the corner. */
  #origin = [0, 0];
  /**
   * The left, top, right and bottom of the pixels that have changed since the last painting.
   * @type {number[] | undefined}
   */
  #stale;

  /**
   * Take note of the lowest shape, and say whether it has stayed the same for long enough to keep.
   * @param {Shape | undefined} shape
   * @param {Shape[]} parts The shapes inside it.
   * @param {View} view
   * @param {string | null | undefined} background
   */
  holds(shape, parts, [scale, x, y], background) {
    const look = [scale, background, shape?.x, shape?.y, shape?.scale, shape?.clip].join();
    const kept =
      shape?.kind === "group" &&
      look === this.#look &&
      (shape === this.#shape || this.#noteChanges(shape, parts, scale));
    if (!kept) {
      this.#tiles.clear();
      this.#stale = undefined;
      this.#origin = [x - Math.floor(x), y - Math.floor(y)];
    }
    [this.#shape, this.#parts, this.#look] = [shape, parts, look];
    return kept;
  }

  /**
   * @param {Context} context
   * @param {View} view
   * @param {(context: Context, view: View) => void} paintTiles
   */
  paint(context, [scale, x, y], paintTiles) {
    const [left, top] = [Math.round(x - this.#origin[0]), Math.round(y - this.#origin[1])];
    const { width, height } = context.canvas;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (this.#stale) this.#patch(this.#stale, scale, paintTiles);
    this.#stale = undefined;
    const shown = [...tilesOver([-left, -top, width - 1, height - 1])];
    const missing = shown.filter((place) => !this.#tiles.has(place.join(" ")));
    if (missing.length) this.#make(missing, scale, paintTiles);
    for (const [across, down] of shown) {
      const key = `${across} ${down}`;
      const tile = /** @type {OffscreenCanvas} */ (this.#tiles.get(key));
      // A Map keeps its order, so the tile that was shown longest ago comes first.
      this.#tiles.delete(key);
      this.#tiles.set(key, tile);
      context.drawImage(tile, left + across * SIDE, top + down * SIDE);
    }
    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size > shown.length + SPARE_TILES) this.#tiles.delete(key);
    }
  }

  /**
   * Paint some tiles in one piece and cut it up, since each drawing of a long path is slow.
   * @param {number[][]} places
   * @param {number} scale
   * @param {(context: Context, view: View) => void} paintTiles
   */
  #make(places, scale, paintTiles) {
    const [left, top] = [0, 1].map((axis) => SIDE * Math.min(...places.map((it) => it[axis])));
    const [right, bottom] = [0, 1].map((axis) => SIDE * Math.max(...places.map((it) => it[axis])));
    const piece = new OffscreenCanvas(right - left + SIDE, bottom - top + SIDE);
    const context = /** @type {Context} */ (piece.getContext("2d"));
    paintTiles(context, [scale, this.#origin[0] - left, this.#origin[1] - top]);
    for (const [across, down] of places) {
      const tile = new OffscreenCanvas(SIDE, SIDE);
      tile.getContext("2d")?.drawImage(piece, left - across * SIDE, top - down * SIDE);
      this.#tiles.set(`${across} ${down}`, tile);
    }
  }

  /**
   * Paint a small area afresh in the tiles that are kept. Those under a large one are dropped.
   * @param {number[]} area
   * @param {number} scale
   * @param {(context: Context, view: View) => void} paintTiles
   */
  #patch([left, top, right, bottom], scale, paintTiles) {
    const [width, height] = [right - left, bottom - top];
    const places = [...tilesOver([left, top, width - 1, height - 1])];
    if (width * height > 2 * SIDE ** 2) {
      for (const place of places) this.#tiles.delete(place.join(" "));
      return;
    }
    const piece = new OffscreenCanvas(width, height);
    const context = /** @type {Context} */ (piece.getContext("2d"));
    paintTiles(context, [scale, this.#origin[0] - left, this.#origin[1] - top]);
    for (const [across, down] of places) {
      const tile = this.#tiles.get(`${across} ${down}`)?.getContext("2d");
      tile?.clearRect(left - across * SIDE, top - down * SIDE, width, height);
      tile?.drawImage(piece, left - across * SIDE, top - down * SIDE);
    }
  }

  /**
   * Note where the parts that have come or gone lie. That needs a clip round each of them.
   * @param {Shape} shape
   * @param {Shape[]} parts
   * @param {number} scale
   */
  #noteChanges(shape, parts, scale) {
    const [before, after] = [new Set(this.#parts), new Set(parts)];
    const changed = [...before, ...after].filter((it) => !(before.has(it) && after.has(it)));
    /** @param {Shape} it */
    const inPlace = (it) => it.x === 0 && it.y === 0 && it.scale === 1;
    if (!changed.length || !inPlace(shape) || !changed.every((it) => it.clip && inPlace(it))) {
      return false;
    }
    for (const { clip } of changed) {
      const [x, y, width, height] = clip.map((/** @type {number} */ side) => side * scale);
      const [left, top, right, bottom] = this.#stale ?? [x, y, x, y];
      this.#stale = [
        Math.floor(Math.min(left, x - 1)),
        Math.floor(Math.min(top, y - 1)),
        Math.ceil(Math.max(right, x + width + 2)),
        Math.ceil(Math.max(bottom, y + height + 2)),
      ];
    }
    return true;
  }
}

/** @param {number[]} box In pixels. */
function* tilesOver([x, y, width, height]) {
  for (let down = Math.floor(y / SIDE); down * SIDE <= y + height; down++) {
    for (let across = Math.floor(x / SIDE); across * SIDE <= x + width; across++) {
      yield [across, down];
    }
  }
}

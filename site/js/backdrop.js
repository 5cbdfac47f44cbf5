// Keeps the pixels of a picture's lowest shape, such as a map under its tokens, in square tiles.
// Panning then only copies tiles, and an edit repaints only those that it touches.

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
      (shape === this.#shape || this.#forgetChanges(shape, parts, scale));
    if (!kept) {
      this.#tiles.clear();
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
   * Drop the tiles under the parts that have come or gone. That needs a clip round each of them.
   * @param {Shape} shape
   * @param {Shape[]} parts
   * @param {number} scale
   */
  #forgetChanges(shape, parts, scale) {
    const [before, after] = [new Set(this.#parts), new Set(parts)];
    const changed = [...before, ...after].filter((it) => !(before.has(it) && after.has(it)));
    /** @param {Shape} it */
    const inPlace = (it) => it.x === 0 && it.y === 0 && it.scale === 1;
    if (!changed.length || !inPlace(shape) || !changed.every((it) => it.clip && inPlace(it))) {
      return false;
    }
    for (const { clip } of changed) {
      const [x, y, width, height] = clip.map((/** @type {number} */ side) => side * scale);
      for (const tile of tilesOver([x - 1, y - 1, width + 3, height + 3])) {
        this.#tiles.delete(tile.join(" "));
      }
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

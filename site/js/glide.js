// Moves the last picture with the visitor's hand while Python is still drawing the next one.

/**
 * @typedef {import("./protocol.js").ToyEvent} ToyEvent
 * @typedef {import("./protocol.js").View} View
 */

const PAUSE_MS = 100;

export class Glide {
  /**
   * Pans and zooms that no frame has answered yet.
   * @type {ToyEvent[]}
   */
  #moves = [];
  #lastMove = -Infinity;

  get underWay() {
    return performance.now() - this.#lastMove < PAUSE_MS;
  }

  /** @param {ToyEvent} move */
  add(move) {
    this.#moves.push(move);
    this.#lastMove = performance.now();
  }

  /** @param {ToyEvent[]} [answered] */
  forget(answered) {
    this.#moves = this.#moves.filter((move) => answered && !answered.includes(move));
  }

  /**
   * Where a view will be once Python has caught up.
   * @param {View} view
   * @param {number} headroom The most that it may be magnified.
   * @returns {View}
   */
  ahead([scale, x, y], headroom) {
    const largest = scale * headroom;
    for (const { by: [right, down] = [0, 0], pixel = [0, 0], factor = 1 } of this.#moves) {
      const growth = Math.min(factor, largest / scale);
      scale *= growth;
      x = pixel[0] + (x + right - pixel[0]) * growth;
      y = pixel[1] + (y + down - pixel[1]) * growth;
    }
    return [scale, x, y];
  }
}

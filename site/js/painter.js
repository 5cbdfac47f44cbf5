// Paints the pictures that draw/canvas.py writes.

import { Backdrop } from "./backdrop.js";

/**
 * @typedef {import("./protocol.js").Picture} Picture
 * @typedef {import("./protocol.js").Shape} Shape
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context
 */

export class Painter {
  /** @type {Map<number, Shape>} */
  #shapes = new Map();
  /** @type {Picture | undefined} */
  #picture;
  #backdrop = new Backdrop();

  /**
   * Take the next picture, keeping only the shapes that it uses.
   * @param {Picture} picture
   */
  accept(picture) {
    const used = new Map();
    /** @param {number} number */
    const keep = (number) => {
      if (used.has(number)) return;
      const shape = picture.added[number] ?? this.#shapes.get(number);
      used.set(number, shape);
      shape.shapes?.forEach(keep);
    };
    picture.order.forEach(keep);
    [this.#shapes, this.#picture] = [used, picture];
  }

  /** The present picture with all its shapes, for a painter that has had none before it. */
  get whole() {
    return { ...this.#picture, added: Object.fromEntries(this.#shapes) };
  }

  /**
   * @param {Context} context
   * @param {import("./protocol.js").View} view In the canvas's own pixels.
   */
  paint(context, view) {
    const [lowest, ...above] = this.#picture?.order ?? [];
    const [scale, x, y] = view;
    const shape = this.#shapes.get(lowest);
    const parts = (shape?.shapes ?? []).map((/** @type {number} */ it) => this.#shapes.get(it));
    if (!this.#backdrop.holds(shape, parts, view, this.#picture?.background)) {
      return this.#paintAfresh(context, this.#picture?.order ?? [], view);
    }
    this.#backdrop.paint(context, view, (tile, at) => this.#paintAfresh(tile, [lowest], at));
    this.#group(context, { shapes: above, scale, x, y });
  }

  /**
   * @param {Context} context
   * @param {number[]} shapes
   * @param {import("./protocol.js").View} view
   */
  #paintAfresh(context, shapes, [scale, x, y]) {
    const { width, height } = context.canvas;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (this.#picture?.background) {
      context.fillStyle = this.#picture.background;
      context.fillRect(0, 0, width, height);
    }
    this.#group(context, { shapes, scale, x, y });
  }

  /**
   * @param {Context} context
   * @param {Record<string, any>} group
   */
  #group(context, { shapes, scale, x, y, clip }) {
    context.transform(scale, 0, 0, scale, x, y);
    if (clip) {
      if (isOutside(context, clip)) return;
      context.beginPath();
      context.rect(clip[0], clip[1], clip[2], clip[3]);
      context.clip();
    }
    for (const number of shapes) {
      const shape = /** @type {Shape} */ (this.#shapes.get(number));
      context.save();
      if (shape.kind === "group") this.#group(context, shape);
      else PAINT[shape.kind](context, shape);
      context.restore();
    }
  }
}

/**
 * @param {Context} context
 * @param {number[]} box
 */
function isOutside(context, [x, y, width, height]) {
  const { a: scale, e: left, f: top } = context.getTransform();
  const before = left + (x + width) * scale < 0 || top + (y + height) * scale < 0;
  return (
    before || left + x * scale > context.canvas.width || top + y * scale > context.canvas.height
  );
}

/** @type {Record<string, (context: Context, shape: Shape) => void>} */
const PAINT = {
  path(context, shape) {
    shape.path ??= new Path2D(shape.outline);
    context.globalAlpha = shape.opacity;
    if (shape.fill) {
      context.fillStyle = shape.fill;
      context.fill(shape.path, shape.holes ? "evenodd" : "nonzero");
    }
    if (shape.stroke) {
      context.strokeStyle = shape.stroke;
      context.lineWidth = shape.width;
      context.lineCap = shape.corners;
      context.lineJoin = shape.corners === "round" ? "round" : "miter";
      context.setLineDash(shape.dash);
      context.stroke(shape.path);
    }
  },

  text(context, { text, x, y, size, fill, align, bold }) {
    // Browsers round small font sizes, so the letters are set large and scaled down.
    context.transform(size / 100, 0, 0, size / 100, x, y);
    context.font = `${bold ? "bold" : ""} 100px Helvetica, Arial, sans-serif`;
    context.textAlign = align === "middle" ? "center" : align;
    context.fillStyle = fill;
    context.scale(squeeze(context, bold), 1);
    context.fillText(text, 0, 0);
  },

  pixels(context, shape) {
    const [x, y, width, height] = shape.box;
    context.imageSmoothingEnabled = context.getTransform().a * width < shape.columns * 0.99;
    if (shape !== inScratch) fillScratch(shape);
    context.drawImage(scratch.canvas, x, y, width, height);
  },
};

const SAMPLE = "The quick brown fox jumps over the lazy dog";
const SAMPLE_IN_HELVETICA = [1979, 2139]; // The sample's width at 100px, plain and bold.
/** @type {number[]} */
const squeezes = [];

/**
 * Text is laid out with Helvetica's widths. A device may have only a wider font, which must fit.
 * @param {Context} context
 * @param {boolean} bold
 */
function squeeze(context, bold) {
  const weight = Number(bold);
  squeezes[weight] ??= Math.min(1, SAMPLE_IN_HELVETICA[weight] / context.measureText(SAMPLE).width);
  return squeezes[weight];
}

// Life sends a new bitmap on every frame, so one canvas and one buffer are used for them all.
const scratch = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);
let image = new ImageData(1, 1);
/** @type {Shape | undefined} */
let inScratch;

/** @param {Shape} shape */
function fillScratch(shape) {
  const { data, columns, rows, colours } = shape;
  if (image.width !== columns || image.height !== rows) {
    image = new ImageData(columns, rows);
    Object.assign(scratch.canvas, { width: columns, height: rows });
  }
  const palette = new Uint32Array(256);
  const bigEndian = new DataView(palette.buffer);
  for (const [index, colour] of colours.entries()) {
    bigEndian.setUint32(4 * index, Number.parseInt(`${colour.slice(1)}ff`, 16));
  }
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) pixels[index] = palette[data[index]];
  scratch.putImageData(image, 0, 0);
  inScratch = shape;
}

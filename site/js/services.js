// The browser's services, as toys/common/page.py asks for them.

import { copy } from "./clipboard.js";
import { element } from "./dom.js";
import { tell } from "./frame/messages.js";
import { raiseSheet } from "./frame/panel.js";
import { Painter } from "./painter.js";
import { makePng } from "./png.js";
import { remember } from "./records.js";
import { fetchOnDemand } from "./runtime.js";

/** @typedef {import("./protocol.js").Effect} Effect */

export { tell };

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Record<string, (effect: Effect) => unknown>} */
const SERVICES = {
  tell: ({ message }) => tell(message),
  "show-board": () => raiseSheet(false),
  download: ({ name, data }) => download(name, data),
  store: ({ key, text, merge }) => remember(key, text, merge),
  sound: async ({ name }) => (await import("./sound.js")).play(name),
  "start-searchers": async () => (await import("./searchers.js")).startSearchers(),
  "search-batch": async ({ batch }) => (await import("./searchers.js")).searchBatch(batch),
  "open-players": async () => (await import("./players/link.js")).openPlayers(),
  "show-players": async (effect) => (await import("./players/link.js")).showPlayers(effect),

  async copy({ text, message }) {
    try {
      await copy(text);
      tell(message);
    } catch {
      download("copied.txt", text);
      tell("The browser refused the clipboard, so the text was saved as a file.");
    }
  },

  png: (effect) => makePng(effect.columns, effect.rows, painterOf(effect)),

  font: ({ name }) => fetchOnDemand(`font-${name}`, "These letters need a font"),

  reader: ({ name }) => fetchOnDemand(`reader-${name}`, "This file needs a reader"),

  rasterise: (effect) => greyLevels(painterOf(effect)(0, effect.rows)),

  async decode({ data, side }) {
    const picture = await createImageBitmap(new Blob([data]))
      .catch(() => svgImage(data))
      .catch(() => {
        throw new Error("That file is not a picture that this browser can read. Try PNG or JPEG.");
      });
    // A drawing is sharp at any size, so it may be enlarged, but a bitmap may not.
    const largest = picture instanceof ImageBitmap ? 1 : Infinity;
    const scale = Math.min(largest, side / Math.max(picture.width, picture.height));
    const context = newContext(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    const { width: columns, height: rows } = context.canvas;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, columns, rows);
    const rgba = context.getImageData(0, 0, columns, rows).data;
    return { columns, rows, data: new Uint8Array(rgba.buffer) };
  },
};

/**
 * Add a service that needs more than this module has.
 * @param {string} name
 * @param {(effect: Effect) => unknown} service
 */
export function offer(name, service) {
  SERVICES[name] = service;
}

/**
 * Carry out an effect. An effect that has a ticket gets an answer.
 * @param {Effect} effect
 * @param {import("./input.js").Send} send
 */
export async function serve(effect, send) {
  const { service, ticket } = effect;
  try {
    const value = await SERVICES[service](effect);
    if (ticket !== undefined) send({ type: "answer", ticket, value });
  } catch (error) {
    send({ type: "answer", ticket: ticket ?? null, error: /** @type {Error} */ (error).message });
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
function newContext(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("This device cannot make a picture that large.");
  return context;
}

/**
 * A function that paints some rows of an effect's picture on a new canvas.
 * @param {Effect} effect
 * @returns {(top: number, rows: number) => OffscreenCanvasRenderingContext2D}
 */
function painterOf({ picture, view: [scale, x, y], columns }) {
  const painter = new Painter();
  painter.accept(picture);
  return (top, rows) => {
    const context = newContext(columns, rows);
    painter.paint(context, [scale, x, y - top]);
    return context;
  };
}

/**
 * As an image, an SVG runs no script and fetches nothing.
 * @param {Uint8Array} data
 */
async function svgImage(data) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(data).trim())}`;
  await image.decode();
  return image;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
function greyLevels(context) {
  const { width: columns, height: rows } = context.canvas;
  const rgba = context.getImageData(0, 0, columns, rows).data;
  const data = new Uint8Array(columns * rows).map(
    (_, index) =>
      0.299 * rgba[4 * index] + 0.587 * rgba[4 * index + 1] + 0.114 * rgba[4 * index + 2],
  );
  return { columns, rows, data };
}

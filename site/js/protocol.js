// What the page and Python say to each other. The other end is toys/common/host.py.

/**
 * @typedef {{type: string} & Record<string, any>} ToyEvent
 * @typedef {{kind: string, name: string} & Record<string, any>} Widget
 * @typedef {{service: string, ticket?: number} & Record<string, any>} Effect
 * @typedef {{kind: "path" | "text" | "pixels" | "group"} & Record<string, any>} Shape
 * @typedef {[scale: number, x: number, y: number]} View
 * @typedef {{field: string, message: string}} Problem
 * @typedef {{kind: "step" | "error" | "print", line: number, text: string, note: string}} Mark
 *
 * @typedef {object} Picture
 * @property {number[]} order The shapes to paint, back to front.
 * @property {Record<number, Shape>} added The shapes that the last picture did not have.
 * @property {string | null} background
 * @property {string} title
 *
 * @typedef {object} Code The Code panel.
 * @property {{edition: string, file: string, text: string, fixed: boolean}} editor
 * @property {Widget[]} above
 * @property {Widget[]} below
 *
 * @typedef {object} Frame
 * @property {Picture} picture
 * @property {number[]} box The extent of the scene: x, y, width and height.
 * @property {View} view
 * @property {number} headroom How far the page may magnify the view by itself; 0 to leave it still.
 * @property {string} headline
 * @property {string} cursor
 * @property {Record<string, Widget[]>} regions Only the regions that changed.
 * @property {string[]} keys
 * @property {number} tab The place of the open tab, from 0.
 * @property {boolean} leavable Whether the toy is in a mode that Back should end.
 * @property {string | null} finding The text that Find's results are for.
 * @property {string} focus The name of a field to point out; usually empty.
 * @property {Problem | null} problem
 * @property {Effect[]} effects
 * @property {"idle" | "frame" | "now"} pace When the toy wants its next tick.
 * @property {boolean} busy Whether any work is under way.
 * @property {boolean} [changing] Whether that work will change the board, and end by itself.
 * @property {string} [link] The query for the address bar.
 * @property {boolean} [whole] Whether the link holds the board as well as the look.
 * @property {string} [document] The handle of the board's document; empty if it has none.
 * @property {Code | null} [code] Left out if it has not changed, and null if it is closed.
 * @property {string} [start] From the sandbox: the settings that its run now has.
 * @property {Mark[]} [marks]
 * @property {Widget[]} [output] From the sandbox: what the code printed, and the verdict on it.
 * @property {string} [result] From the sandbox: something for the toy itself to take over.
 *
 * @typedef {{text: string, attached: Uint8Array[]}} Packet
 */

/**
 * Pack a message as JSON, with byte arrays beside it instead of inside.
 * @param {unknown} message
 * @returns {Packet}
 */
export function pack(message) {
  /** @type {Uint8Array[]} */
  const attached = [];
  const text = JSON.stringify(message, (_key, value) =>
    value instanceof Uint8Array ? { $bytes: attached.push(value) - 1 } : value,
  );
  return { text, attached };
}

/**
 * @param {Packet} packet
 * @returns {Frame}
 */
export function unpack({ text, attached }) {
  if (!attached.length) return JSON.parse(text);
  return JSON.parse(text, (_key, value) =>
    value?.$bytes === undefined ? value : attached[value.$bytes],
  );
}

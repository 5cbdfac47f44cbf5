// Turns pointers, keys, pastes and drops into events for Python. It knows no toy's rules.

import { expectCopy } from "./clipboard.js";
import { byId } from "./dom.js";

/** @typedef {(event: import("./protocol.js").ToyEvent) => void} Send */

const LARGEST_FILE = 64_000_000;

/**
 * One pointer draws or clicks. Two fingers, or another mouse button, move the view.
 * @param {HTMLElement} board
 * @param {Send} send
 */
export function bindPointer(board, send) {
  /** @type {Map<number, number[]>} */
  const held = new Map();
  let movingView = false;
  // Chromium takes a quick swipe for the start of a fling, and would spend the next tap ending it.
  board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  /**
   * @param {string} phase
   * @param {PointerEvent} event
   */
  const report = (phase, { offsetX, offsetY, shiftKey: shift, pointerType }) =>
    send({
      type: "pointer",
      phase,
      pixel: [offsetX, offsetY],
      shift,
      touch: pointerType === "touch",
    });

  const grip = () => {
    const [[ax, ay], [bx, by] = [ax, ay]] = held.values();
    return { x: (ax + bx) / 2, y: (ay + by) / 2, span: Math.hypot(ax - bx, ay - by) };
  };

  board.onpointerdown = (event) => {
    board.setPointerCapture(event.pointerId);
    held.set(event.pointerId, [event.offsetX, event.offsetY]);
    if (held.size === 2 && !movingView) report("cancel", event);
    movingView = held.size > 1 || event.button !== 0;
    if (!movingView) report("down", event);
  };
  board.onpointermove = (event) => {
    if (!held.has(event.pointerId)) return report("hover", event);
    const before = grip();
    held.set(event.pointerId, [event.offsetX, event.offsetY]);
    if (!movingView) return report("move", event);
    const { x, y, span } = grip();
    send({ type: "pan", by: [x - before.x, y - before.y] });
    if (before.span && span) send({ type: "zoom", pixel: [x, y], factor: span / before.span });
  };
  board.onpointerup = board.onpointercancel = (event) => {
    if (held.delete(event.pointerId) && !movingView) {
      report(event.type === "pointerup" ? "up" : "cancel", event);
    }
  };
  board.onpointerleave = (event) => report("leave", event);
  board.oncontextmenu = (event) => event.preventDefault();
  board.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as a small wheel turn with Ctrl held.
    const doublings = Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 70 : 240)));
    send({ type: "zoom", pixel: [event.offsetX, event.offsetY], factor: 2 ** doublings });
  };
}

/**
 * @param {(key: string) => boolean} isBound
 * @param {Send} send
 */
export function bindKeys(isBound, send) {
  document.addEventListener("keydown", (event) => {
    const key = keyName(event);
    if (!isBound(key) || belongsToTheBrowser(event, key)) return;
    event.preventDefault();
    // The arrows act on the board, so the Enter that follows must not press the last button again.
    if (key.startsWith("Arrow")) byId("board").focus({ preventScroll: true });
    if (key === "Ctrl+c" || key === "Ctrl+x") expectCopy();
    send({ type: "key", key });
  });
  document.addEventListener("paste", (event) => {
    if (isTyping(event) || !event.clipboardData) return;
    const [file] = event.clipboardData.files;
    if (file) sendFile(file, send);
    else send({ type: "paste", text: event.clipboardData.getData("text") });
  });
}

/** @param {Send} send */
export function bindDrop(send) {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length || event.defaultPrevented) return;
    event.preventDefault();
    // A field that has the focus keeps its own text, and the file may bring it another.
    if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
    const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry();
    if (entry?.isDirectory) await sendFolder(entry, send);
    else for (const file of files) await sendFile(file, send);
  });
}

/**
 * Send a file as dropped or, with a name, as chosen in that picker.
 * @param {File} file
 * @param {Send} send
 */
export async function sendFile(file, send, name = "") {
  try {
    if (file.size > LARGEST_FILE) throw new Error(`The limit is ${LARGEST_FILE / 1e6} MB.`);
    const value = { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
    send(name ? { type: "act", name, value } : { type: "drop", file: value });
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    send({ type: "answer", name, ticket: null, error: `${file.name} cannot be opened. ${cause}` });
  }
}

/**
 * Send a folder that was dropped, or the files of one that was chosen.
 * @param {FileSystemEntry | File[]} folder
 * @param {Send} send
 */
export async function sendFolder(folder, send) {
  try {
    const { readFolder } = await import("./folders.js");
    send({ type: "folder", ...(await readFolder(folder, LARGEST_FILE)) });
  } catch (error) {
    const cause = /** @type {Error} */ (error).message;
    send({ type: "answer", ticket: null, error: `The folder cannot be opened. ${cause}` });
  }
}

/** @param {KeyboardEvent} event */
function keyName({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const control = ctrlKey || metaKey;
  const name = key === " " ? "Space" : control && key.length === 1 ? key.toLowerCase() : key;
  const shift = shiftKey && (control || name.length > 1);
  return [control && "Ctrl", altKey && "Alt", shift && "Shift", name].filter(Boolean).join("+");
}

/** @param {Event} event */
function isTyping({ target }) {
  const typed = "textarea, select, input[type=text], #editor";
  return target instanceof Element && target.closest(typed) !== null;
}

/**
 * @param {KeyboardEvent} event
 * @param {string} key
 */
function belongsToTheBrowser(event, key) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("dialog, #editor")) return true;
  if (isTyping(event)) return key !== "Escape" && key !== "Ctrl+k";
  if (key === "Ctrl+c") return getSelection()?.isCollapsed === false;
  if (key.startsWith("Arrow")) return target.matches("input, pre");
  return ["Space", "Enter"].includes(key) && target.matches("button, a, summary, input");
}

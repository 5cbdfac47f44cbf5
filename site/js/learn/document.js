// A teacher's class or task as a document on the shelf, where it can be renamed, copied and backed up.

import { element } from "../dom.js";
import { newId, transact } from "../shelf/database.js";
import { flush, idsOf, openBoard, readBoard, save, setPicture } from "../shelf/saves.js";

export class TeachersDocument {
  name = "";
  /** What the shelf holds. Its first key says what kind of document this is. */
  stored = new URLSearchParams();
  #handle = newId();
  #address = location.hash;

  /**
   * Opens a document, or gives nothing if the shelf has no such document.
   * @param {string} id
   */
  static async open(id) {
    const found = await openBoard(id, "learn", "");
    if (!found) return undefined;
    const opened = new TeachersDocument();
    opened.name = (await readBoard(id))?.name ?? "";
    [opened.#handle, opened.stored] = [found.id, new URLSearchParams(found.query)];
    return opened;
  }

  /**
   * Store the document, and have a reload open it again.
   * @param {string} query
   * @param {Record<string, string>} attachments
   */
  async save(query, attachments = {}) {
    const about = { id: this.#handle, toy: "learn", name: this.name, made: true };
    save({ service: "save", ...about, query, attachments });
    this.#follow();
    await flush();
    // If another tab has changed the document meanwhile, this tab's version is now a copy.
    this.#follow();
  }

  /** @param {string} name */
  async rename(name) {
    this.name = name;
    await flush();
    await transact("readwrite", async (shelf) => {
      const entry = await shelf.entry(this.#id);
      if (entry) shelf.putEntry({ ...entry, name, named: true });
    }).catch(() => {}); // The next save takes the name along, and reports storage that fails.
  }

  /**
   * @param {string[][]} colours The document's picture on the shelf: rows of squares, empty for
   * none.
   */
  picture(colours) {
    const canvas = element("canvas", { width: 400, height: 300 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const columns = Math.max(...colours.map((row) => row.length));
    const side = Math.min(360 / columns, 260 / colours.length, 48);
    context.fillStyle = "#f6f1e7";
    context.fillRect(0, 0, 400, 300);
    context.translate(200 - (side * columns) / 2, 150 - (side * colours.length) / 2);
    for (const [y, row] of colours.entries()) {
      for (const [x, colour] of row.entries()) {
        context.fillStyle = colour || "#ebe3d2";
        context.fillRect(x * side, y * side, 0.85 * side, 0.85 * side);
      }
    }
    setPicture(this.#handle, canvas.toDataURL("image/jpeg", 0.85));
  }

  get #id() {
    return idsOf(this.#handle).at(-1) ?? this.#handle;
  }

  #follow() {
    if (location.hash !== this.#address) return; // The teacher has gone elsewhere.
    this.#address = `${location.hash.replace(/&?\bboard=\w*/, "")}&board=${this.#id}`.replace(
      "?&",
      "?",
    );
    if (location.hash !== this.#address) history.replaceState(null, "", this.#address);
  }
}

// CodeMirror, set up for Python. publish/editor.py points these imports at the site's own copies.

import { closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { completion } from "./completion.js";
import { markedLines, setMarks } from "./marks.js";
import { Names } from "./names.js";
import { Reference } from "./reference.js";
import { theme } from "./theme.js";

/** @typedef {{run: () => void, changed: (edition: string, text: string) => void}} Writer */

/**
 * Left to itself, Chromium would keep the old text's colour in a style that the policy refuses.
 * @param {InputEvent} event
 * @param {EditorView} view
 */
function typeOverSelection({ inputType, data }, view) {
  const { state } = view;
  if (inputType !== "insertText" || !data || state.selection.main.empty || state.readOnly) return;
  view.dispatch(insertBracket(state, data) ?? state.replaceSelection(data));
  return true;
}

/** Tab indents once the editor has been clicked or typed in. Before that, it moves on. */
function tabKey() {
  let inUse = false;
  const run = (/** @type {EditorView} */ view) => inUse && indentMore(view);
  const shift = (/** @type {EditorView} */ view) => inUse && indentLess(view);
  const note = (/** @type {Event & {key?: string}} */ { type, key = "" }) => {
    if (!["Tab", "Shift"].includes(key)) inUse = type !== "blur";
  };
  const watcher = EditorView.domEventObservers({ mousedown: note, keydown: note, blur: note });
  return [watcher, keymap.of([{ key: "Tab", run, shift }])];
}

/**
 * Where the cursor belongs once another tab has changed the text: by the same words as before.
 * @param {EditorState} state
 * @param {string} text
 */
function cursorAfter({ doc, selection }, text) {
  const [old, at] = [doc.toString(), selection.main.head];
  const keepsWhatFollows = !text.startsWith(old.slice(0, at)) && text.endsWith(old.slice(at));
  return keepsWhatFollows ? text.length - old.length + at : Math.min(at, text.length);
}

export class Editor {
  #view;
  #writer;
  #shown = { edition: "", file: "" };
  #marks = "";
  #names = new Names();
  #reference = new Reference(this.#names);
  /**
   * The editions that were put aside, each with its cursor and its undo history.
   * @type {Map<string, {edition: string, state: EditorState}>}
   */
  #aside = new Map();

  /**
   * @param {HTMLElement} host
   * @param {Writer} writer
   */
  constructor(host, writer) {
    this.#writer = writer;
    // In a shadow root CodeMirror's styles need no <style>, which the page's policy forbids.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ parent: root, root });
    this.#names.load().then(() => this.#reference.show(this.#view));
  }

  /**
   * Shows a file in the editor. Returns whether it took the place of other text.
   * @param {import("../../protocol.js").Code["editor"]} wanted
   */
  show({ edition, file, text, fixed }) {
    const [view, before] = [this.#view, this.#shown];
    if (edition === before.edition) return false;
    this.#aside.set(before.file, { edition: before.edition, state: view.state });
    const kept = this.#aside.get(file);
    const same = kept?.edition === edition && kept.state.doc.toString() === text;
    const cursor = file === before.file ? cursorAfter(view.state, text) : 0;
    view.setState(same ? kept.state : this.#newState(edition, text, fixed, cursor));
    if (file !== before.file) view.scrollDOM.scrollTop = 0;
    [this.#shown, this.#marks] = [{ edition, file }, ""];
    return true;
  }

  /**
   * @param {import("../../protocol.js").Mark[]} marks
   * @param {boolean} follow Whether to scroll to the line that yielded.
   */
  mark(marks, follow) {
    const look = JSON.stringify([marks, follow]);
    if (look === this.#marks) return;
    this.#marks = look;
    const { doc } = this.#view.state;
    const valid = marks.filter(
      ({ line, text }) => line <= doc.lines && doc.line(line).text === text,
    );
    const step = follow && !this.#view.hasFocus && valid.find(({ kind }) => kind === "step");
    const target = valid.find(({ kind }) => kind === "error") || step;
    this.#view.dispatch({ effects: setMarks.of(valid) });
    if (target) this.#reveal(doc.line(target.line).from);
  }

  /**
   * Scrolls the editor alone: CodeMirror's own way would also scroll the board off a phone's screen.
   * @param {number} position
   */
  #reveal(position) {
    const view = this.#view;
    const scroller = view.scrollDOM;
    view.requestMeasure({
      read: () => view.lineBlockAt(position),
      write({ top, bottom }) {
        const { scrollTop, clientHeight } = scroller;
        const inView = top > scrollTop && bottom + 16 < scrollTop + clientHeight;
        if (!inView) scroller.scrollTop = top - clientHeight / 2;
      },
    });
  }

  /**
   * @param {string} edition
   * @param {string} doc
   * @param {boolean} fixed
   * @param {number} anchor Where the cursor is.
   */
  #newState(edition, doc, fixed, anchor) {
    const run = () => {
      if (!fixed) this.#writer.run();
      return true;
    };
    const keys = [...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap];
    const label = "Python code. Ctrl+Enter runs it. Escape and then Tab leaves the editor.";
    const extensions = [
      [python(), indentUnit.of("    "), indentOnInput(), bracketMatching(), closeBrackets()],
      [lineNumbers(), highlightSpecialChars(), EditorView.lineWrapping, theme, markedLines],
      [history(), completion(this.#names), this.#reference.extension],
      [keymap.of([{ key: "Mod-Enter", run }, ...keys]), tabKey()],
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorState.readOnly.of(fixed),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.#writer.changed(edition, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions, selection: { anchor } });
  }
}

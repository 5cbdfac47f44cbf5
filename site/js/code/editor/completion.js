// Completes the names that the code is handed as they are typed, and Python's own on Ctrl+Space.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  completionKeymap,
} from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { withoutCalls } from "./names.js";

/**
 * @typedef {import("@codemirror/autocomplete").CompletionContext} Context
 * @typedef {import("@codemirror/autocomplete").CompletionSource} Source
 * @typedef {import("./names.js").Member} Member
 */

const NOT_CODE = ["Comment", "String", "FormatString"];

/** @param {import("./names.js").Names} names */
export function completion(names) {
  /** @type {(source: Source) => Source} */
  const onRequest = (source) => (context) => (context.explicit ? source(context) : null);
  /** @type {Source} */
  const own = (context) => handedNames(context, names);
  const override = [own, onRequest(localCompletionSource), onRequest(globalCompletion)];
  return [autocompletion({ override, icons: false, defaultKeymap: false }), keys()];
}

/**
 * Tab takes the name on offer. Enter does so only after a dot, or once the list has been asked for
 * or moved through: otherwise the letters may be the whole of a name of the writer's own.
 */
function keys() {
  let chosen = false;
  const watcher = EditorView.updateListener.of(({ docChanged }) => {
    chosen &&= !docChanged;
  });
  const choosing = completionKeymap
    .filter(({ key }) => key !== "Enter")
    .map((binding) => ({
      ...binding,
      run(/** @type {EditorView} */ view) {
        chosen = binding.run?.(view) ?? false;
        return chosen;
      },
    }));
  const enter = (/** @type {EditorView} */ view) => {
    const { head } = view.state.selection.main;
    const afterDot = /\.\w*$/.test(view.state.sliceDoc(view.state.doc.lineAt(head).from, head));
    if (chosen || afterDot) return acceptCompletion(view);
    closeCompletion(view);
    return false;
  };
  const own = [
    { key: "Enter", run: enter },
    { key: "Tab", run: acceptCompletion },
  ];
  return [watcher, Prec.highest(keymap.of([...choosing, ...own]))];
}

/**
 * @param {Context} context
 * @param {import("./names.js").Names} names
 */
function handedNames({ state, pos, explicit }, names) {
  if (NOT_CODE.includes(syntaxTree(state).resolveInner(pos, -1).name)) return null;
  const line = withoutCalls(state.sliceDoc(state.doc.lineAt(pos).from, pos));
  const [, owner, word] = /** @type {RegExpMatchArray} */ (line.match(/(?:([\w.?]*)\.)?(\w*)$/));
  const [code, bare] = [state.doc.toString(), owner === undefined];
  const members = bare ? [...names.handed(code)] : Object.entries(names.after(owner, code));
  const offered = members.filter(([name]) => !bare || name.startsWith(word));
  // Once a name is whole, Enter must make a new line.
  const whole = offered.some(([name, { call }]) => name === word && !call);
  const own = bare && word && code.split(new RegExp(`\\b${word}\\b`)).length > 2;
  if (!explicit && (whole || own || (bare && word.length < 2))) return null;
  const common = names.functionIn(code)?.entry.reference.map(({ path }) => path.split(".")) ?? [];
  const options = offered.map(([name, member]) => ({
    label: name,
    detail: member.call,
    info: member.about || undefined,
    boost: common.some((path) => path.includes(name)) ? 1 : member.about ? 0 : -1,
    /** @type {(view: import("@codemirror/view").EditorView, _: unknown, from: number, to: number) => void} */
    apply: (view, _, from, to) => insertName(view, name, member, { from, to }),
  }));
  return { from: pos - word.length, options };
}

/**
 * Puts a name in the code. A function gets its brackets, with the cursor between them if it takes
 * arguments.
 * @param {import("@codemirror/view").EditorView} view
 * @param {string} name
 * @param {Member} member
 * @param {{from: number, to: number}} range
 */
export function insertName(view, name, { call }, { from, to }) {
  const brackets = call && view.state.sliceDoc(to, to + 1) !== "(" ? "()" : "";
  const anchor = from + name.length + (brackets && call !== "()" ? 1 : brackets.length);
  const changes = { from, to, insert: name + brackets };
  view.dispatch({
    changes,
    selection: { anchor },
    scrollIntoView: true,
    userEvent: "input.complete",
  });
}

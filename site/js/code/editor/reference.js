// The short reference at the foot of the editor, for whichever function the code defines.

import { EditorView, showPanel } from "@codemirror/view";
import { element } from "../../dom.js";
import { insertName } from "./completion.js";

const ROOMY = "(width >= 1100px) and (height >= 800px)";

const look = EditorView.theme({
  ".cm-panels": {
    maxHeight: "min(45%, 16rem)",
    flex: "none",
    overflow: "auto",
    display: "var(--names, block)",
  },
  ".reference": {
    position: "relative",
    borderTop: "var(--rule)",
    font: "13px / 1.35 system-ui, sans-serif",
    "& summary, & a": {
      padding: "0.6em 1rem",
    },
    "& summary": { marginRight: "5.5rem", fontWeight: "600", cursor: "pointer" },
    "& a": { position: "absolute", top: "0", right: "0", color: "var(--accent)" },
    "& details > div": { padding: "0 1rem 0.5rem" },
    "& p": { margin: "0 0 0.3em" },
    "& ul": { columns: "22rem", margin: "0", padding: "0", listStyle: "none" },
    "& li": { breakInside: "avoid", color: "var(--muted)" },
    "& button": {
      minHeight: "24px",
      marginRight: "0.6em",
      padding: "0",
      border: "0",
      background: "none",
      color: "var(--cool)",
      font: "12px var(--mono)",
      textAlign: "left",
      cursor: "pointer",
    },
  },
  "@media (pointer: coarse)": {
    ".reference summary, .reference a": { paddingBlock: "1em" },
    ".reference button": { minHeight: "32px" },
  },
});

export class Reference {
  #names;
  #shown = "";
  #body = element("div");
  #manual = element("a", { target: "_blank" }, "Manual");
  #panel = element(
    "div",
    { className: "reference", hidden: true },
    element(
      "details",
      { open: matchMedia(ROOMY).matches },
      element("summary", {}, "Names you can use"),
      this.#body,
    ),
    this.#manual,
  );
  extension = [
    look,
    showPanel.of((view) => ({
      dom: this.#panel,
      mount: () => this.show(view),
      update: ({ docChanged }) => docChanged && this.show(view),
    })),
  ];

  /** @param {import("./names.js").Names} names */
  constructor(names) {
    this.#names = names;
  }

  /** @param {EditorView} view */
  show(view) {
    const found = this.#names.functionIn(view.state.doc.toString());
    if (!found || this.#shown === JSON.stringify([found.entry.anchor, found.names])) return;
    const { entry, names } = found;
    const usual = Object.keys(entry.arguments);
    const rows = entry.reference.map((member) => {
      const name = member.path.replace(/\w+/, (first) => names[usual.indexOf(first)] ?? first);
      const onclick = () => {
        if (view.state.readOnly) return;
        insertName(view, name, member, view.state.selection.main);
        view.focus();
      };
      const button = { type: "button", title: "Put this in the code", onclick };
      return element("li", {}, element("button", button, name + (member.call ?? "")), member.about);
    });
    this.#body.replaceChildren(element("p", {}, entry.task), element("ul", {}, ...rows));
    this.#manual.href = `manual/extending.html#${entry.anchor}`;
    this.#panel.hidden = false;
    this.#shown = JSON.stringify([entry.anchor, names]);
  }
}

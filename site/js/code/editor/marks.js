// Marks on lines of code: the one that yielded, the one that failed, and those that printed.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { element } from "../../dom.js";

/** @typedef {import("../../protocol.js").Mark} Mark */

class Note extends WidgetType {
  /** @param {Mark} mark */
  constructor(mark) {
    super();
    this.mark = mark;
  }

  /** @param {Note} other */
  eq({ mark }) {
    return mark.kind === this.mark.kind && mark.note === this.mark.note;
  }

  toDOM() {
    return element("span", { className: `note-${this.mark.kind}` }, this.mark.note);
  }
}

/** @type {import("@codemirror/state").StateEffectType<Mark[]>} */
export const setMarks = StateEffect.define();

export const markedLines = StateField.define({
  create: () => Decoration.none,
  update(decorations, { effects, changes, newDoc }) {
    const marks = effects.find((effect) => effect.is(setMarks))?.value;
    if (!marks) return decorations.map(changes);
    const ranges = marks.flatMap((/** @type {Mark} */ mark) => {
      const { from, to } = newDoc.line(mark.line);
      const line = Decoration.line({ class: `line-${mark.kind}` }).range(from);
      const block = mark.kind === "error";
      const note = Decoration.widget({ widget: new Note(mark), side: 1, block }).range(to);
      return mark.note ? [line, note] : [line];
    });
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

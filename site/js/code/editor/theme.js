// The editor in the page's own colours, which follow the light or dark theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/**
 * @param {string} colour
 * @param {number} percent
 */
const tint = (colour, percent) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const NOTE = { padding: "0 0.5em", borderRadius: "4px", color: "var(--card)" };

export const theme = [
  EditorView.theme({
    "&": { position: "absolute !important", inset: "0" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--ink)" },
    ".cm-gutters": { border: "none", background: "var(--card)", color: "var(--muted)" },
    ".cm-tooltip": { border: "var(--rule)", background: "var(--paper)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      fontFamily: "var(--mono)",
      "& > li": { padding: "0.25em 0.6em" },
      "& > li[aria-selected]": { background: "var(--cool)", color: "var(--card)" },
    },
    "@media (pointer: coarse)": {
      ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { paddingBlock: "0.75em" },
    },
    ".cm-completionDetail": { marginLeft: "0", fontStyle: "normal" },
    ".cm-tooltip.cm-completionInfo": { font: "13px / 1.35 system-ui, sans-serif" },
    ".cm-panels": { zIndex: "0", border: "none", background: "var(--paper)", color: "var(--ink)" },
    ".line-step": { background: tint("cool", 13), boxShadow: "inset 3px 0 var(--cool)" },
    ".line-error": { background: tint("accent", 9), boxShadow: "inset 3px 0 var(--accent)" },
    ".note-print": { ...NOTE, marginLeft: "1.5em", background: "var(--muted)" },
    ".note-step": { ...NOTE, marginLeft: "1.5em", background: "var(--cool)" },
    ".note-error": { ...NOTE, display: "block", borderRadius: "0", background: "var(--accent)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: [tags.string, tags.number, tags.bool, tags.null], color: "var(--cool)" },
      { tag: [tags.comment, tags.meta], color: "var(--muted)" },
      { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "bold" },
      { tag: tags.definition(tags.className), fontWeight: "bold" },
    ]),
  ),
];

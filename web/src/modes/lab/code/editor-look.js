// The editor in the page's own inks, which reach into its shadow root as CSS variables.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const theme = EditorView.theme({
  "&": { height: "100%", maxHeight: "var(--tallest)", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  "& .cm-content": { padding: "0.5rem 0", caretColor: "var(--ink)" },
  "& .cm-line": { paddingLeft: "calc(6px + var(--hang))", textIndent: "calc(-1 * var(--hang))" },
  "& .cm-gutters": { border: "0", background: "var(--sheet)", color: "var(--faint)" },
  "& .cm-specialChar": { color: "var(--thread)" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--edge)" },
  ".lit": { background: "var(--wash)", boxShadow: "inset 3px 0 var(--gold)" },
  ".wrong": {
    boxShadow: "inset 3px 0 var(--thread)",
    textDecoration: "underline wavy var(--thread) 1px",
    textUnderlineOffset: "0.25em",
  },
});

const inks = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--indigo)", fontWeight: "600" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
  { tag: [tags.string, tags.number], color: "var(--moss)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);

const DEEPEST_HANG = 18; // characters

/** Long lines wrap, so that no code is out of sight. The rest of one hangs within its own block. */
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const hang = Math.min(DEEPEST_HANG, text.search(/[^ ]|$/) + 2);
      return Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from);
    }),
  );
});

export const editorLook = [
  theme,
  EditorView.lineWrapping,
  hangingIndents,
  syntaxHighlighting(inks),
];

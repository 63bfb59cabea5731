// CodeMirror, set up for a page of Python. It lives in a shadow root, where it styles itself with
// constructed sheets: in the document it would add a <style>, which the page's policy refuses.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  insertNewlineAndIndent,
  isolateHistory,
  undo,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, forceParsing, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { button, el } from "../../../ui/dom.js";
import { complain } from "../../../ui/messages.js";
import { t as common } from "../../../ui/words.js";
import { editorLook } from "./editor-look.js";
import { t } from "./words.js";

/** @typedef {{line: number, kind: "lit" | "wrong"}} Mark lines count from 1 */

const UNTIL_ANOTHER_KEY = 1e9; // milliseconds
const SYMBOLS = [":", "()", "[]", "="]; // two or three taps away on a phone's own keyboard
const INDENT = "M4 5h16M12 10h8M12 14h8M4 19h16M4 9l4 3-4 3";
const OUTDENT = "M4 5h16M12 10h8M12 14h8M4 19h16M8 9l-4 3 4 3";

/** @type {import("@codemirror/state").StateEffectType<Mark | null>} */
const marking = StateEffect.define();

/** The one marked line. It speaks of the code that ran, so any change takes it away. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, newDoc }) {
    const effect = effects.findLast((each) => each.is(marking));
    if (!effect) return docChanged ? Decoration.none : marks;
    const { line = 0, kind } = effect.value ?? {};
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: kind }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Typing over coloured text, Chromium would carry the colour on in a style that the policy refuses. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { state } = view;
    if (inputType !== "insertText" || !data || !cancelable || state.selection.main.empty) return;
    view.dispatch(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/**
 * A busy device leaves the parse unfinished, and the line after a colon would not be indented.
 * @param {EditorView} view
 */
function newLine(view) {
  forceParsing(view, view.state.doc.length, Infinity);
  return insertNewlineAndIndent(view);
}

export class Editor {
  element = el("div", { class: "code-editor" });
  #view;
  #extensions;

  /**
   * @param {object} options
   * @param {AbortSignal} options.signal
   * @param {number} options.longest in characters; a change that would pass it is refused
   * @param {() => void} options.onChange the user has changed the code
   * @param {() => void} options.onRun
   */
  constructor({ signal, longest, onChange, onRun }) {
    const run = () => {
      onRun();
      return true;
    };
    this.#extensions = [
      lineNumbers(),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      // Code from a link must not hide anything, nor a Japanese keyboard leave a wide space unseen.
      highlightSpecialChars({ addSpecialChars: /[\u00a0\u202a-\u202e\u2066-\u2069\u3000]/ }),
      EditorState.changeFilter.of(({ newDoc, startState }) => {
        const fits = newDoc.length <= Math.max(longest, startState.doc.length);
        if (!fits) complain(t("tooLong", { longest }), signal);
        return fits;
      }),
      typingOver,
      markedLine,
      editorLook,
      Prec.high(
        keymap.of([
          { key: "Mod-Enter", run },
          { key: "Ctrl-Enter", run },
        ]),
      ),
      keymap.of([
        { key: "Tab", run: indentMore, shift: indentLess },
        { key: "Enter", run: newLine },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        tabindex: "0",
        "aria-label": t("editor"),
        "aria-description": t("keys"),
      }),
      EditorState.phrases.of({ "Control character": t("unseen") }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ];
    const root = this.element.attachShadow({ mode: "open", delegatesFocus: true });
    const view = new EditorView({ parent: root, root });
    this.#view = view;
    signal.addEventListener("abort", () => view.destroy());
    this.#shareTab();
    this.keys = this.#touchKeys();
  }

  /** Tab indents only while writing. On arriving by keyboard, and after Escape, it moves on. */
  #shareTab() {
    const view = this.#view;
    const letTabPass = () => view.setTabFocusMode(UNTIL_ANOTHER_KEY);
    this.element.addEventListener("focusin", letTabPass);
    this.element.addEventListener("click", () => view.setTabFocusMode(false));
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") letTabPass();
      event.stopPropagation(); // From outside the shadow root it would look like a key for the player.
    });
  }

  #touchKeys() {
    const view = this.#view;
    /** @param {string} symbol */
    const type = (symbol) => {
      const { from, to } = view.state.selection.main;
      const changes = { from, to, insert: symbol };
      view.dispatch({ changes, selection: { anchor: from + 1 }, userEvent: "input.type" });
    };
    const keys = [
      button(t("outdent"), () => indentLess(view), { icon: OUTDENT, iconOnly: true }),
      button(t("indent"), () => indentMore(view), { icon: INDENT, iconOnly: true }),
      ...SYMBOLS.map((symbol) => button(symbol, () => type(symbol))),
      button(common("undo"), () => undo(view), { icon: "undo", iconOnly: true }),
    ];
    const row = {
      class: "code-keys for-touch",
      // The caret stays where it is, and so does the phone's keyboard.
      onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
    };
    return el("div", row, ...keys);
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** @param {string} code another program, with nothing to undo */
  open(code) {
    this.#view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
  }

  /** @param {string} code takes the place of what is there, as one change that can be undone */
  replace(code) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: code };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** @param {Mark | null} mark */
  mark(mark) {
    this.#view.dispatch({ effects: marking.of(mark) });
  }

  /** @param {number} line where to put the caret */
  goTo(line) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.#view.focus();
  }
}

// The two texts, and the ways in for them: typing, choosing a file, and dropping one or two.
import { button, el, field } from "../../../ui/dom.js";
import { warn } from "../../../ui/messages.js";
import { pickFile } from "../../../ui/share.js";
import { t } from "./words.js";

/** @import { Pair } from "meiro/bridge/lab/diff" */
/** @typedef {keyof Pair} Side */

const SIDES = /** @type {const} */ (["old", "new"]);
const TYPING_MS = 200;
const READ_BYTES = 1 << 22; // more than the engine accepts, so that it can refuse by the size

export class Texts {
  /** Kept apart from the boxes, which would turn each CRLF into LF. */
  pair = { old: "", new: "" };
  #boxes = /** @type {Record<Side, HTMLTextAreaElement>} */ ({});
  /** @type {Side} Where a lone file goes when it is dropped on neither box. */
  #nextSide = "old";
  #page;
  #onFiles;
  #timer = 0;
  #doubts = new AbortController();

  /**
   * @param {import("../../../ui/page.js").Page} page
   * @param {() => unknown} onTyping
   * @param {(texts: Pair) => unknown} onFiles
   */
  constructor(page, onTyping, onFiles) {
    this.#page = page;
    this.#onFiles = onFiles;
    this.elements = SIDES.map((side) => {
      this.#boxes[side] = el("textarea", {
        rows: 3,
        spellcheck: "false",
        autocapitalize: "off",
        oninput: (event) => {
          this.pair = { ...this.pair, [side]: retyped(this.pair[side], event.target) };
          clearTimeout(this.#timer);
          this.#timer = window.setTimeout(onTyping, TYPING_MS);
        },
      });
      const choose = async () => {
        const file = await pickFile();
        if (file) await this.#read([[side, file]]);
      };
      const open = button(t(`${side}File`), choose, { icon: "upload", iconOnly: true });
      return el(
        "div",
        { class: "diff-text", "data-side": side },
        field(t(side), this.#boxes[side]),
        open,
      );
    });
    page.signal.addEventListener("abort", () => clearTimeout(this.#timer));

    for (const type of /** @type {const} */ (["dragenter", "dragover", "drop"])) {
      page.root.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault(); // or the page would open the file as a maze
        if (type === "drop") this.#drop([...event.dataTransfer.files], event.target);
      });
    }
  }

  /** @param {Pair} pair */
  set(pair) {
    clearTimeout(this.#timer);
    this.#doubts.abort();
    this.pair = pair;
    for (const side of SIDES) this.#boxes[side].value = pair[side];
  }

  /**
   * @param {File[]} files
   * @param {EventTarget | null} target
   */
  async #drop(files, target) {
    const box = target instanceof Element ? target.closest("[data-side]") : null;
    const side = SIDES.find((name) => name === box?.getAttribute("data-side")) ?? this.#nextSide;
    if (files.length > 1) await this.#read(SIDES.map((name, index) => [name, files[index]]));
    else if (files.length) await this.#read([[side, files[0]]]);
  }

  /**
   * @param {[Side, File][]} files if any is refused, both texts stay as they are
   * @param {"utf-8" | "cp932"} encoding
   */
  async #read(files, encoding = "utf-8") {
    /** @type {Partial<Pair>} */
    const texts = {};
    /** @type {[Side, File][]} */
    const doubtful = [];
    for (const [side, file] of files) {
      const data = new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer());
      const read = await this.#page.call("lab.diff.file_text", { data, size: file.size, encoding });
      texts[side] = read.text;
      if (!read.whole) doubtful.push([side, file]);
    }
    this.#nextSide = texts.new === undefined ? "new" : "old";
    await this.#onFiles({ ...this.pair, ...texts });
    if (doubtful.length) this.#doubt(doubtful, encoding);
  }

  /**
   * @param {[Side, File][]} files
   * @param {string} encoding that they are not wholly in
   */
  #doubt(files, encoding) {
    this.#doubts = new AbortController();
    const signal = AbortSignal.any([this.#page.signal, this.#doubts.signal]);
    const names = files.map(([, file]) => file.name).join(", ");
    if (encoding !== "utf-8") return warn(t("notShiftJis", { names }), { signal });
    const action = button(t("asShiftJis"), () => this.#read(files, "cp932"));
    warn(t("notUtf8", { names }), { signal, action });
  }
}

/**
 * A text after an edit in its box. The lines that were there keep their ends, and a new line ends
 * as its neighbour does.
 * @param {string} text
 * @param {HTMLTextAreaElement} box
 */
function retyped(text, { value, selectionEnd }) {
  if (!text.includes("\r")) return value;
  const ends = text.match(/\r\n?|\n/g) ?? [];
  const added = value.split("\n").length - 1 - ends.length;
  const caretLine = value.slice(0, selectionEnd).split("\n").length - 1;
  const first = caretLine - Math.max(0, added); // the first line end that the edit may have touched
  /** @param {number} line */
  const endOf = (line) => ends[line < first ? line : Math.max(first, line - added)] ?? ends.at(-1);
  let line = 0;
  return value.replaceAll("\n", () => endOf(line++));
}

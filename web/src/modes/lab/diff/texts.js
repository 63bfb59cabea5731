// The two texts, and the ways in for them: typing, choosing a file, and dropping one or two.
import { button, el, field } from "../../../ui/dom.js";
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
  #onChange;

  /**
   * @param {import("../../../ui/page.js").Page} page
   * @param {(source: "typing" | "file") => unknown} onChange
   */
  constructor(page, onChange) {
    this.#page = page;
    this.#onChange = onChange;
    let timer = 0;
    this.elements = SIDES.map((side) => {
      this.#boxes[side] = el("textarea", {
        rows: 3,
        spellcheck: "false",
        autocapitalize: "off",
        oninput: (event) => {
          this.pair[side] = event.target.value;
          clearTimeout(timer);
          timer = window.setTimeout(() => onChange("typing"), TYPING_MS);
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
    page.signal.addEventListener("abort", () => clearTimeout(timer));

    for (const type of /** @type {const} */ (["dragenter", "dragover", "drop"])) {
      page.root.addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault(); // or the page would open the file as a maze
        if (type === "drop") this.#drop([...event.dataTransfer.files], event.target);
      });
    }
  }

  /** @param {Partial<Pair>} texts */
  set(texts) {
    for (const side of SIDES) {
      const text = texts[side];
      if (text !== undefined) this.pair[side] = this.#boxes[side].value = text;
    }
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

  /** @param {[Side, File][]} files if any is refused, both texts stay as they are */
  async #read(files) {
    /** @type {Partial<Pair>} */
    const texts = {};
    for (const [side, file] of files) {
      const data = new Uint8Array(await file.slice(0, READ_BYTES).arrayBuffer());
      texts[side] = await this.#page.call("lab.diff.file_text", { data, size: file.size });
    }
    this.#nextSide = texts.new === undefined ? "new" : "old";
    this.set(texts);
    await this.#onChange("file");
  }
}

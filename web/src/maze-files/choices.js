// The form that settles an ambiguous file. It offers what the command's options do.
import { checkbox, el, field, fill, select } from "../ui/dom.js";
import { halfWidth } from "../ui/i18n.js";
import { t } from "./words.js";

/** @typedef {import("./reading.js").Choices} Choices */

/** @type {Record<string, keyof Choices>} The field that answers each of the engine's questions. */
const ANSWERED_BY = {
  "file-symbol": "wall",
  "file-inverted": "wall",
  "file-wall": "wall",
  "file-tone": "wall",
  "file-uneven": "wall",
  "file-ragged": "pad",
  "file-halves": "tileSize",
  "file-starts": "start",
  "file-goals": "goal",
};

export class ChoicesForm {
  #text = (/** @type {string} */ inputmode = "text") =>
    el("input", { placeholder: t("automatic"), autocapitalize: "off", inputmode });
  #controls = {
    wall: this.#text(),
    pad: select(
      [
        ["", t("automatic")],
        ["passage", t("passage")],
        ["wall", t("wall")],
      ],
      "",
    ),
    tileSize: this.#text("numeric"),
    start: this.#text(),
    goal: this.#text(),
  };
  #suggestions = el("fieldset", { class: "file-symbols", hidden: true });

  /** @param {() => void} onSubmit */
  constructor(onSubmit) {
    const names = /** @type {(keyof Choices)[]} */ (Object.keys(this.#controls));
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      onSubmit();
    };
    const fields = names.map((name) => field(t(`${name}Field`), this.#controls[name]));
    const again = el("button", { class: "button" }, t("readAgain"));
    this.element = el(
      "details",
      { class: "file-choices" },
      el("summary", {}, t("choices")),
      el(
        "form",
        { class: "stack", onsubmit },
        this.#suggestions,
        el("div", { class: "fields" }, ...fields, again),
      ),
    );
  }

  /** @returns {Choices} */
  get values() {
    const { wall, ...others } = this.#controls; // a wall's symbol may itself be full-width
    const entries = Object.entries(others).map(([name, { value }]) => [name, halfWidth(value)]);
    return { wall: wall.value, ...Object.fromEntries(entries) };
  }

  /**
   * Lead the way to the field that answers an error, if one does.
   * @param {unknown} error
   */
  answer(error) {
    const { code, details } = Object(error);
    const name = ANSWERED_BY[code];
    if (!name) return;
    this.element.open = true;
    if (code === "file-tone") this.#suggest(["dark", "light", "colour"], "radio");
    else if (details.symbols) this.#suggest(details.symbols.split("\n"), "checkbox");
    const first = name === "wall" && this.#suggestions.querySelector("input");
    (first || this.#controls[name]).focus();
  }

  /**
   * A box for each thing that could be wall. Ticking them fills in the field.
   * @param {string[]} symbols
   * @param {"checkbox" | "radio"} type
   */
  #suggest(symbols, type) {
    const listed = symbols.filter((symbol) => symbol.trim() && symbol !== ",");
    const update = () => {
      const ticked = listed.filter((_, index) => inputs[index].checked);
      this.#controls.wall.value = ticked.join(",");
    };
    const label = (/** @type {any} */ symbol) => (type === "radio" ? t(symbol) : symbol);
    const boxes = listed.map((symbol) => checkbox(label(symbol), false, update));
    const inputs = boxes.map((box) => /** @type {HTMLInputElement} */ (box.firstChild));
    for (const input of inputs) Object.assign(input, { type, name: "wall" });
    fill(this.#suggestions, el("legend", {}, t("whichWalls")), ...boxes).hidden = false;
  }
}

import { el } from "../../../ui/dom.js";

/**
 * @typedef {object} Key
 * @property {string} label
 * @property {string} color a colour variable's name, as for `Surface.color`
 * @property {"fill" | "box" | "line" | "diagonal" | "dot" | "ring"} [shape] a fill unless given
 * @property {string} [glyph] a letter or digit to show in place of a shape
 * @property {string} [to] the colour that a fill fades into
 * @property {number} [opacity]
 */

/** @param {Key} key */
export function legendItem({ label, color, shape = "fill", glyph, to = color, opacity = 1 }) {
  const mark = el("span", { class: `lab-mark ${glyph ? "glyph" : shape}` }, glyph);
  mark.style.color = `var(--${color})`;
  mark.style.setProperty("--to", `var(--${to})`);
  mark.style.opacity = String(opacity);
  return el("li", {}, mark, label);
}

// One maze as vector art, in black. The unit is a tile.
import { t } from "./words.js";

/** @import { FigureByName as Figure } from "meiro/formats/books/print_figure" */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {Figure} figure
 * @param {object} options
 * @param {string} options.label
 * @param {boolean} options.solved
 * @param {number} options.perPage marks are larger beside a maze that is printed smaller
 */
export function drawFigure(figure, { label, solved, perPage }) {
  const { width, height, filled, doors } = figure;
  const span = Math.max(width, height, 9);
  const em = span * (0.018 + 0.0045 * perPage);
  const ink = Math.min(0.5, Math.max(span * 0.004, Math.min(0.2, span * 0.008)));
  // A very narrow maze still needs room for its labels.
  const side = Math.max(doors ? 1 : em, (6 * em - width) / 2);
  const end = doors ? 2 * em : Math.max(1, em);
  const viewBox = `${-side} ${-end} ${width - 1 + 2 * side} ${height - 1 + 2 * end}`;
  /** @type {(d: string, weight: number, dashes?: string) => Element} */
  const line = (d, weight, dashes = "none") =>
    svg("path", { d, class: "sheet-line", "stroke-width": weight, "stroke-dasharray": dashes });
  // With no colour to go by, a route is bold among thin walls and dotted among solid ones.
  const route = () => (filled ? line(figure.route, 0.35, "0 0.5") : line(figure.route, 0.75));
  return svg(
    "svg",
    { viewBox, role: "img", "aria-label": label },
    filled ? svg("path", { d: figure.walls }) : line(figure.walls, solved ? 0.6 * ink : ink),
    solved ? route() : "",
    ...(doors ? doorMarks(figure, em) : endMarks(figure, em)),
  );
}

/**
 * An arrow into the entrance and one out of the exit, each with its word.
 * @param {Figure} figure
 * @param {number} em
 */
function doorMarks({ start, goals, height }, em) {
  /** @type {(x: number, y: number, word: string, side: 1 | -1) => Element} */
  const mark = (x, y, word, side) =>
    svg(
      "g",
      { transform: `translate(${x} ${y}) scale(${em / 10})` },
      svg("path", { d: "M0-6.5v13m-3.5-4L0 6.5l3.5-4", class: "sheet-line" }),
      svg("text", { x: 7 * side, y: 3.5, "text-anchor": side > 0 ? "start" : "end" }, word),
    );
  return [mark(start[0], -em, t("start"), 1), mark(goals[0][0], height - 1 + em, t("goal"), -1)];
}

/**
 * A lettered disc on the start and on each goal.
 * @param {Figure} figure
 * @param {number} em
 */
function endMarks({ start, goals, filled }, em) {
  const size = Math.max(filled ? 0.9 : 1.5, 0.9 * em);
  return [start, ...goals].map(([x, y], index) =>
    svg(
      "g",
      { transform: `translate(${x} ${y}) scale(${size / 14})` },
      svg("circle", { r: 7 }),
      svg("text", { y: 3.6, "text-anchor": "middle" }, index ? "G" : "S"),
    ),
  );
}

// The pages: what the preview shows is what the printer gets.

import { fullAddress } from "../../ui/address.js";
import { el, fill } from "../../ui/dom.js";
import { algorithmTitle, t as common, levelTitle } from "../../ui/words.js";
import { drawFigure } from "./figure.js";
import { t } from "./words.js";

/** @import { Order, Drawing } from "meiro/bridge/print" */

/**
 * @param {Order} order
 * @param {Drawing} drawing
 * @returns {HTMLElement[]} a page of mazes after another, and then the keys
 */
export function buildSheets({ fields, menu }, { mazes, pages, keyPages, across, down }) {
  const keys = fields.answers === "1" ? keyPages : [];
  const level = menu.levels.find((name) => name === fields.level);
  const perPage = across * down;
  return [...pages, ...keys].map((indexes, page) => {
    const solved = page >= pages.length;
    const grid = el(
      "div",
      { class: "sheet-mazes" },
      ...indexes.map((index) => buildFigure(mazes[index], index + 1, solved, perPage)),
    );
    grid.style.setProperty("--across", String(across));
    grid.style.setProperty("--down", String(down));
    const head = el(
      "div",
      { class: "sheet-head" },
      el("h2", {}),
      el(
        "p",
        {},
        [solved && t("answers"), level && levelTitle(/** @type {"easy"} */ (level))]
          .filter(Boolean)
          .join(" · "),
      ),
    );
    const foot = el(
      "div",
      { class: "sheet-foot" },
      el("span", {}, `Meiro · ${fullAddress("")}`),
      el("span", {}, `${page + 1} / ${pages.length + keys.length}`),
    );
    return el("div", { class: "sheet" }, el("div", { class: "sheet-face" }, head, grid, foot));
  });
}

/**
 * @param {HTMLElement} sheets
 * @param {Order} order
 */
export function writeTitles(sheets, { fields }) {
  const alone = fields.perpage === "1" && fields.pages === "1";
  for (const heading of sheets.querySelectorAll("h2")) {
    fill(heading, fields.title ?? t(alone ? "oneMaze" : "mazes"));
  }
}

/**
 * @param {import("meiro/bridge/print").PrintedMaze} maze
 * @param {number} number
 * @param {boolean} solved
 * @param {number} perPage
 */
function buildFigure(maze, number, solved, perPage) {
  const { figure, recipe, link, size } = maze;
  const label = t(solved ? "keyTo" : "numbered", { number });
  const facts = recipe
    ? [
        algorithmTitle(recipe.algorithm),
        size,
        recipe.braid && t("braidIs", { braid: recipe.braid }),
      ]
    : [t("fromTo"), solved && !figure.route && t("noRoute")];
  const seed =
    recipe && el("span", { class: "sheet-seed" }, common("seedIs", { seed: recipe.seed }));
  const about = [facts.filter(Boolean).join(" · "), seed && " · ", seed];
  // The link stays alive in a PDF.
  const caption = link && !solved ? [el("a", { href: fullAddress(link) }, ...about)] : about;
  return el(
    "figure",
    {},
    el("figcaption", {}, el("b", {}, label), " ", ...caption),
    drawFigure(figure, { label, solved, perPage }),
  );
}

// The pages: what the preview shows is what the printer gets.

import { fullAddress } from "../../ui/address.js";
import { el, fill } from "../../ui/dom.js";
import { algorithmTitle, t as common, levelTitle } from "../../ui/words.js";
import { drawFigure } from "./figure.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Order} Order */
/** @typedef {import("./types.js").Drawing} Drawing */

/**
 * @param {Order} order
 * @param {Drawing} drawing
 * @returns {HTMLElement[]} a page of mazes after another, and then the keys
 */
export function buildSheets({ fields, menu }, { figures, pages, keyPages, across, down }) {
  const keys = fields.answers === "1" ? keyPages : [];
  const level = menu.levels.find((name) => name === fields.level);
  const perPage = across * down;
  return [...pages, ...keys].map((indexes, page) => {
    const solved = page >= pages.length;
    const grid = el(
      "div",
      { class: "sheet-mazes" },
      ...indexes.map((index) => buildFigure(figures[index], index + 1, solved, perPage)),
    );
    grid.style.setProperty("--across", String(across));
    grid.style.setProperty("--down", String(down));
    const head = el(
      "div",
      { class: "sheet-head" },
      el("h2", {}),
      el("p", {}, [solved && t("answers"), level && levelTitle(level)].filter(Boolean).join(" · ")),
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
 * @param {import("./types.js").Figure} figure
 * @param {number} number
 * @param {boolean} solved
 * @param {number} perPage
 */
function buildFigure(figure, number, solved, perPage) {
  const { recipe, link } = figure;
  const label = t(solved ? "keyTo" : "numbered", { number });
  const facts = recipe
    ? [
        algorithmTitle(recipe.algorithm),
        figure.size,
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

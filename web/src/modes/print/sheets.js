// The pages as the engine has laid them out: the preview, the printer and the PDF show the same.
import { fullAddress } from "../../ui/address.js";
import { el, titled } from "../../ui/dom.js";
import { textPixels } from "../../ui/pixels.js";
import { gridTitle, shapeTitle } from "../../ui/shape-words.js";
import { twistTitle } from "../../ui/twist-words.js";
import { algorithmTitle, t as common, levelTitle } from "../../ui/words.js";
import { printed, printedRules, t } from "./words.js";

/** @import { Drawing, Menu, Reader } from "meiro/bridge/print" */

const FACES = {
  plain: { weight: "normal", family: "Helvetica, Arial, sans-serif" },
  heading: { weight: "bold", family: '"Times New Roman", Times, serif' },
};

/**
 * This site and this language, for the engine to write a book with.
 * @param {Menu} menu
 * @returns {Reader}
 */
export function describeReader(menu) {
  return {
    site: fullAddress(""),
    words: { ...printed(), seed_is: common("seedIs", { seed: "{seed}" }) },
    rules: printedRules(menu.twists),
    titles: Object.fromEntries([
      ...titled(menu.levels, levelTitle),
      ...titled(menu.grids, gridTitle),
      ...titled(menu.shapes, shapeTitle),
      ...titled(menu.twists, twistTitle),
      ...titled(menu.algorithms, algorithmTitle),
    ]),
  };
}

/** @param {Drawing} drawing */
export function buildSheets({ pages }) {
  const parser = new DOMParser();
  return pages.map((svg, index) =>
    el(
      "div",
      { class: "sheet", role: "group", "aria-label": t("page", { number: index + 1 }) },
      parser.parseFromString(svg, "image/svg+xml").documentElement,
    ),
  );
}

/**
 * Pictures of the texts that a PDF's own fonts lack.
 * @param {Drawing} drawing
 */
export function drawLettering({ lettering }) {
  return lettering.map(({ text, face, ...measures }) => ({
    text,
    face,
    ...textPixels(text, { ...measures, ...FACES[face] }),
  }));
}

// The part of the form that says which mazes: how hard, on what grid, and in what shape.
import { el, field, select, titled } from "../../ui/dom.js";
import { halfWidth } from "../../ui/i18n.js";
import { pictureShape, textShape } from "../../ui/pixels.js";
import { gridTitle, shapeTitle } from "../../ui/shape-words.js";
import { twistTitle } from "../../ui/twist-words.js";
import { algorithmTitle, t as common, levelTitle } from "../../ui/words.js";
import { work } from "../../ui/work.js";
import { t } from "./words.js";

/** @import { Order } from "meiro/bridge/print" */
/** @typedef {[string, string]} Choice a value and its label */

export const NUMBER = { type: "number", inputmode: "numeric" };

/** @type {(value: string | undefined, attributes?: object) => HTMLInputElement} */
export const input = (value, attributes = {}) =>
  el("input", { value, autocomplete: "off", autocapitalize: "off", ...attributes });

/**
 * A link may list several, which is then one more choice.
 * @param {Choice[]} choices
 * @param {string} chosen
 */
function selectOrList(choices, chosen) {
  const isListed = choices.some(([value]) => value === chosen);
  return select(isListed ? choices : [...choices, [chosen, t("asLinked")]], chosen);
}

/** @param {Order} order */
export function buildMazeFields({ fields, levels, firstMaze, menu }) {
  const grades = titled(menu.levels, levelTitle);
  const level = select([...grades, ["", t("custom")]], levels[0] ?? "");
  const upTo = select([["", t("same")], ...grades], levels.slice(1).at(-1) ?? "");
  const grid = selectOrList(
    [...titled(menu.grids, gridTitle), ["mixed", t("mixed")]],
    fields.grid ?? "square",
  );
  const special = /** @type {const} */ (["none", "mixed", "text", "picture"]);
  const shape = selectOrList(
    [
      ...special.map((name) => /** @type {Choice} */ ([name, t(name)])),
      ...titled(menu.shapes, shapeTitle),
    ],
    fields.mask ? "mask" : (fields.shape ?? "none"),
  );
  const twist = selectOrList(
    [["none", t("noTwist")], ...titled(menu.twists, twistTitle), ["mixed", t("mixed")]],
    fields.twist ?? "none",
  );
  const text = input("", { maxlength: menu.textLength, autocapitalize: "words" });
  const picture = el("input", { type: "file", accept: "image/*" });
  const algorithm = select(titled(menu.algorithms, algorithmTitle), firstMaze.algorithm ?? "");
  const size = input(firstMaze.size, { placeholder: "20x20" });
  const braid = input(fields.braid, { ...NUMBER, min: 0, max: 100, placeholder: 0 });
  const textRow = field(t("textLabel"), text);
  const pictureRow = field(t("pictureLabel"), picture);
  const custom = el(
    "div",
    { class: "print-fields" },
    field(common("algorithm"), algorithm),
    field(common("size"), size),
    field(t("braid"), braid),
  );
  const linked = { levels: `${level.value}..${upTo.value}`, grid: grid.value, shape: shape.value };
  /** @type {{mask?: string, size?: string}} the cells of the text or the picture */
  let traced = {};
  /** @type {unknown[]} */
  let tracedFrom = [];

  const takesShape = () => !menu.shapelessGrids.includes(grid.value);
  const shapeNow = () => (takesShape() ? shape.value : "none");
  const isOwn = () => ["text", "picture"].includes(shapeNow());
  const gridNow = () => (isOwn() && !menu.grids.includes(grid.value) ? "square" : grid.value);

  /** Show only what the choices leave open. */
  function arrange() {
    if (shape.value === "mask") grid.value = linked.grid; // its cells are that grid's
    const needsSquares = menu.squareTwists.includes(twist.value);
    if (needsSquares) [grid.value, shape.value] = ["square", "none"];
    // A twist goes by its level, and by a shape that has a name.
    twist.disabled = !level.value || isOwn() || shape.value === "mask";
    if (twist.disabled) twist.value = "none";
    grid.disabled = shape.value === "mask" || needsSquares;
    shape.disabled = !takesShape() || needsSquares;
    upTo.disabled = !level.value;
    size.disabled = isOwn() || shape.value === "mask";
    custom.hidden = level.value !== "";
    textRow.hidden = shapeNow() !== "text";
    pictureRow.hidden = shapeNow() !== "picture";
    const isPlain = grid.value === "square" && shapeNow() === "none";
    const serving = isPlain ? menu.algorithms : menu.graphAlgorithms;
    for (const option of algorithm.options) option.disabled = !serving.includes(option.value);
    if (!serving.includes(algorithm.value)) algorithm.value = serving[0];
  }
  arrange();

  return {
    level: field(t("level"), level),
    upTo: field(t("upTo"), upTo),
    grid: field(t("grid"), grid),
    shape: field(t("shape"), shape),
    twist: field(t("twist"), twist),
    rows: [textRow, pictureRow, custom],
    arrange,

    /**
     * Have the engine lay the text or the picture on the grid, unless it has.
     * @param {AbortSignal} signal
     * @returns {Promise<boolean>} false if the file is no picture
     */
    async trace(signal) {
      const source = shapeNow() === "text" ? text.value.trim() : picture.files?.[0];
      const from = [isOwn() && source, gridNow()];
      if (from.every((part, index) => part === tracedFrom[index])) return true;
      let fitted = {};
      if (isOwn() && source) {
        const shapes = await work("shapes.menu", {}, signal);
        const drawn =
          typeof source === "string"
            ? textShape(source, shapes)
            : await pictureShape(source, shapes);
        if (!drawn) return false;
        fitted = await work("shapes.fit", { ...drawn, grid: gridNow() }, signal);
      }
      [traced, tracedFrom] = [fitted, from];
      return true;
    },

    /** @returns {Record<string, string>} */
    read() {
      const isNamed = !isOwn() && shapeNow() !== "mask";
      const asLinked = gridNow() === linked.grid && shapeNow() === linked.shape;
      const span = `${level.value}..${upTo.value}`;
      const graded = {
        level: fields.level ?? "",
        levels: (span === linked.levels && fields.levels) || span.replace(/\.\.$/, ""),
      };
      const sized = { algorithm: algorithm.value, size: halfWidth(size.value), braid: braid.value };
      const kept = span === linked.levels && asLinked && twist.value === "none";
      return {
        grid: gridNow(),
        shape: isNamed ? shapeNow() : "",
        twist: twist.value,
        ends: (asLinked && twist.value === "none" && fields.ends) || "",
        ...(kept && level.value && { algorithm: fields.algorithm ?? "", size: fields.size ?? "" }),
        ...(level.value ? graded : { ...sized, size: sized.size || "20x20" }),
        ...(shapeNow() === "mask" && { mask: fields.mask, size: fields.size }),
        ...(isOwn() && traced),
      };
    },

    /** @param {Order} order what came of the last change */
    follow({ firstMaze }) {
      if (level.value || size.disabled) size.value = firstMaze.size ?? "";
      if (level.value) algorithm.value = firstMaze.algorithm;
      arrange();
    },
  };
}

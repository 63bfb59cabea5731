// A maze in words: for its heading, and for a screen reader.
import { formatDate } from "../../ui/dates.js";
import { kindTitle } from "../../ui/kind-words.js";
import { gridTitle, shapeTitle } from "../../ui/shape-words.js";
import { twistTitle } from "../../ui/twist-words.js";
import { algorithmTitle, t as common, levelTitle } from "../../ui/words.js";
import { t } from "./words.js";

/** @import { Game } from "meiro/bridge/maze" */

/**
 * Its title, and the line under that.
 * @param {Game} game
 */
export function describeMaze(game) {
  const { day, stage, level, recipe } = game;
  if (day) {
    const date = formatDate(day.date, {
      weekday: "short",
      year: "numeric",
      month: "short",
      day: "numeric",
    });
    return [t("daily"), date];
  }
  if (game.isWelcome) return ["Meiro", t("welcome")];
  if (stage) return [kindTitle(kindOf(game)), t("stage", { stage })];
  if (game.twist) {
    const about = [level && levelTitle(level), describeForm(game)].filter(Boolean);
    return [twistTitle(game.twist.kind), about.join(" · ")];
  }
  return [level ? levelTitle(level) : t(recipe ? "maze" : "ownMaze"), describeForm(game)];
}

/**
 * What most sets it apart: its twist, its shape or its grid.
 * @param {Game} game
 */
export function kindOf({ twist, form }) {
  return twist?.kind || form.shape || form.grid;
}

/**
 * How it was made, for those who ask.
 * @param {Game} game
 */
export function describeRecipe({ recipe, twist }) {
  if (!recipe) return "";
  const seed = common("seedIs", { seed: recipe.seed });
  return twist ? seed : `${algorithmTitle(recipe.algorithm)} · ${seed}`;
}

/**
 * Its shape, grid and size.
 * @param {Game} game
 */
export function describeForm({ form, map, size }) {
  if (!("figures" in map)) return size.join("×");
  const extent = map.grid === "circle" ? t("ringCount", { count: size[0] }) : size.join("×");
  return [shapeTitle(form.shape), gridTitle(map.grid), extent].filter(Boolean).join(" · ");
}

// A maze in words: for its heading, and for a screen reader.
import { formatDate } from "../../ui/dates.js";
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
  const { day, level, recipe } = game;
  if (day) {
    const date = formatDate(day.date, {
      weekday: "short",
      year: "numeric",
      month: "short",
      day: "numeric",
    });
    return [t("daily"), date];
  }
  if (game.twist) {
    const about = [level && levelTitle(level), describeForm(game)].filter(Boolean);
    return [twistTitle(game.twist.kind), about.join(" · ")];
  }
  const title = level ? levelTitle(level) : t(recipe ? "maze" : "ownMaze");
  if (!recipe || "figures" in game.map) return [title, describeForm(game)];
  const made = [algorithmTitle(recipe.algorithm), common("seedIs", { seed: recipe.seed })];
  return [title, [describeForm(game), ...made].join(" · ")];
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

// All that is stored of the games, as named lines.

import { dateAt } from "../../saves/days.js";
import { formatDate } from "../../ui/dates.js";
import { clamp } from "../../ui/numbers.js";
import { gridTitle, shapeTitle } from "../../ui/shape-words.js";
import { twistTitle } from "../../ui/twist-words.js";
import { levelTitle } from "../../ui/words.js";
import { GAMES } from "./games.js";
import { dotted, t } from "./words.js";

/** @import { Facts } from "meiro/bridge/today" */
/** @import { Game, Line } from "./games.js" */

/** @typedef {Line & {game: Game, date: string, isToday: boolean, name: string, detail: string}} Named */
/** @typedef {Named & {id: string, runs: import("../../saves/runs.js").Runs<any>}} NamedRun */

/** @param {import("../../ui/page.js").Page} page */
export async function gather(page) {
  const kept = GAMES.flatMap(({ kept }) => kept?.runs.all().map((run) => ({ ...kept, run })) ?? []);
  /** @param {(run: (typeof kept)[number]["run"]) => unknown} pick its save to list, if any */
  const linesOf = (pick) =>
    kept.flatMap(({ runs, describe, run }) => {
      const [save, { id, link, at }] = [pick(run), run];
      return save ? [{ runs, id, link, at, text: describe(save) }] : [];
    });
  const results = await Promise.all(GAMES.map((game) => game.results?.(page) ?? []));
  return {
    unfinished: await named(
      page,
      linesOf((run) => !run.over && run.save),
    ),
    abandoned: await named(
      page,
      linesOf((run) => run.abandoned[0]),
    ),
    results: await named(page, results.flat()),
  };
}

/**
 * @template {Line} Kind
 * @param {import("../../ui/page.js").Page} page
 * @param {Kind[]} stored
 * @returns {Promise<(Kind & Named)[]>} the latest first
 */
async function named(page, stored) {
  // An imported file could hold any address, and only the page's own become links.
  const lines = stored.filter(({ link }) => String(link).startsWith("#/"));
  const described = await page.call("today.describe", { links: lines.map(({ link }) => link) });
  return lines
    .flatMap((line, index) => {
      const facts = described[index];
      if (!facts) return [];
      const { date, version } = facts;
      const own = facts.stage ? "maze" : facts.route;
      const game = GAMES.find(({ route, daily }) => route === own && !daily === !date);
      if (!game) return [];
      const isToday = date === dateAt(game.daily ?? 1) && version === (game.version ?? version);
      return [{ ...line, game, date, isToday, ...nameOf(game, facts, line.at) }];
    })
    .sort((a, b) => b.at - a.at);
}

/**
 * What it was, and the day of a daily or else the day on which it was played.
 * @param {Game} game
 * @param {Facts} facts
 * @param {number} at
 */
function nameOf(game, { date, stage, size, level, grid, shape, twist, isOwnMap }, at) {
  const day = date || dateAt(2, clamp(at, 0, Date.now())); // an imported time may be any number
  const year = day.startsWith(dateAt(2).slice(0, 4)) ? undefined : "numeric";
  const detail = formatDate(day, { year, month: "short", day: "numeric" });
  if (stage) return { name: dotted(t("path"), stage), detail };
  const form = dotted(twistTitle(twist), shapeTitle(shape), gridTitle(grid)) || game.title();
  return { name: isOwnMap ? t("ownMaze") : dotted(form, level ? levelTitle(level) : size), detail };
}

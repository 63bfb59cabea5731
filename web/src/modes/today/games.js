// The table of games. A new game is one row of GAMES.
import { dateAt } from "../../saves/days.js";
import {
  crawlBests,
  crawlRuns,
  DEFENCE_DAYS,
  dailyMazes,
  defenceBests,
  defenceRuns,
  descentBests,
  descentRuns,
  mazeBests,
  mazeRuns,
  turnOf,
} from "../../saves/games.js";
import { clockTime } from "../../ui/i18n.js";
import { kindTitle } from "../../ui/kind-words.js";
import { starsText, stripText } from "../../ui/marks.js";
import { t as common } from "../../ui/words.js";
import { dotted, t } from "./words.js";

/** @import { Page } from "../../ui/page.js" */

/**
 * A stored run or result.
 * @typedef {{link: string, at: number, text: string, stars?: number}} Line
 */

/**
 * @typedef {object} Game
 * @property {() => string} title
 * @property {() => string} about
 * @property {string} link
 * @property {string} route of its stored links
 * @property {[string, string]} emblem walls and thread, as paths on a grid of 50 by 50
 * @property {number} [daily] the version of a daily game
 * @property {number} [version] the `v` of its newest daily's links, if there are older ones
 * @property {(line: Line & {date: string}) => string} [brief] today's result, to be pasted
 * @property {(results: Line[], page: Page) => string | false | Promise<string>} [standing]
 * @property {{runs: import("../../saves/runs.js").Runs<any>, describe: (save: any) => string}} [kept]
 * @property {(page: Page) => Line[] | Promise<Line[]>} [results]
 */

/** @type {Game["emblem"]} */
const DEFENCE_EMBLEM = [
  "M10 0h40v50M40 50H0V0M0 14h28M50 36H22M28 14a5 5 0 1 0 0-.1M12 36a5 5 0 1 0 0-.1",
  "M5 0v5h33a7 7 0 0 1 7 7v6a7 7 0 0 1-7 7H12a7 7 0 0 0-7 7v6a7 7 0 0 0 7 7h33v5",
];

/** @type {Game[]} */
export const GAMES = [
  {
    title: () => t("dailyMaze"),
    about: () => t("dailyMazeAbout"),
    link: "#/daily",
    route: "daily",
    daily: 2,
    version: 2,
    emblem: [
      "M10 0h40v50M40 50H0V0M10 10v10h10M20 0v10h10M40 10v10H30v10H10M0 40h10M20 30v10M30 50V40h10M40 30h10",
      "M5 0v25h20V15h10V5h10v20H35v10h10v15",
    ],
    results: dailyResults,
    standing: async (_, page) => kindTitle(await page.call("daily.kind", { date: dateAt(2) })),
    brief({ date, text }) {
      const result = dailyMazes.get({ version: 2, date });
      return result ? `${starsText(result.stars)} ${text}\n${stripText(result.strip)}` : text;
    },
  },
  {
    title: () => t("dailyDungeon"),
    about: () => t("dailyDungeonAbout"),
    link: "#/dungeon?v=2&date=today",
    route: "dungeon",
    daily: 2,
    version: 2,
    emblem: [
      "M0 50h50M6 50V22a19 19 0 0 1 38 0v28M14 50v-8h8v-8h8v-8h14",
      "M4 45h6v-8h8v-8h8v-8h9",
    ],
  },
  {
    title: () => t("dailyDefence"),
    about: () => t("dailyDefenceAbout"),
    link: "#/defence?date=today",
    route: "defence",
    daily: DEFENCE_DAYS,
    brief: ({ stars, text }) => (stars ? `${starsText(stars)} ${text}` : text),
    emblem: DEFENCE_EMBLEM,
  },
  {
    title: () => common("maze"),
    about: () => t("mazeAbout"),
    link: "#/maze",
    route: "maze",
    emblem: [
      "M10 0h40v50M40 50H0V0M10 0v10h10M30 0v20h10V10M0 20h20v10h20v10M10 30v10h20v10M40 30h10",
      "M5 0v15h20v10h20",
    ],
    kept: {
      runs: mazeRuns,
      describe: ({ steps, elapsed }) =>
        dotted(clockTime(elapsed), steps && t("steps", { count: steps })),
    },
    results: mazeResults,
    standing: ({ length }) => length > 0 && t("solvedCount", { count: length }),
  },
  {
    title: () => common("descent"),
    about: () => t("descentAbout"),
    link: "#/descent",
    route: "descent",
    emblem: [
      "M5 0v50M45 0v50M5 5q5-5 10 0t10 0 10 0 10 0M5 20h10M25 20h20M15 30h20v10M5 40h20v10",
      "M20 12v13h20v25",
    ],
    kept: { runs: descentRuns, describe: ({ depth }) => t("atDepth", { depth }) },
    results: descentResults,
    standing() {
      const depth = descentBests.entries()[0]?.data.depth;
      return depth !== undefined && t("deepest", { depth });
    },
  },
  {
    title: () => common("dungeon"),
    about: () => t("dungeonAbout"),
    link: "#/dungeon",
    route: "dungeon",
    emblem: ["M22 6V0H0v22h22v-8h12v14h-8v22h24V28h-8V6zM8 22v20h18M16 22v12h10", "M9 10h29v30"],
    kept: {
      runs: crawlRuns,
      describe: (save) => t("onFloor", { depth: save.depth, turn: turnOf(save) }),
    },
    results: crawlResults,
    standing() {
      const count = crawlBests.all().filter(([, { won }]) => won).length;
      return count > 0 && t("relics", { count });
    },
  },
  {
    title: () => common("defence"),
    about: () => t("defenceAbout"),
    link: "#/defence",
    route: "defence",
    emblem: DEFENCE_EMBLEM,
    kept: { runs: defenceRuns, describe: ({ fought }) => t("atWave", { wave: fought + 1 }) },
    results: () =>
      defenceBests.entries().map(({ id, at, data: { held, lives, stars } }) => ({
        link: id,
        at,
        text: t(stars ? "heldAll" : "heldWaves", { held, lives }),
        stars,
      })),
    standing() {
      const count = defenceBests.all().filter(([, { stars }]) => stars).length;
      return count > 0 && t("fieldsHeld", { count });
    },
  },
];

/** The modes that are not games. */
export const TOOLS = /** @type {const} */ ([
  ["print", "#/print"],
  ["labBuild", "#/lab/build"],
  ["labSearch", "#/lab/search"],
  ["labCheck", "#/lab/check"],
  ["labDungeon", "#/lab/dungeon"],
  ["labDiff", "#/lab/diff"],
  ["labCode", "#/lab/code"],
]);

/** @param {import("meiro/bridge/today").Finish} finish */
function describeFinish({ milliseconds, steps, aids }) {
  const help = aids.length > 0 && t(aids.includes("solution") ? "usedSolution" : "usedHint");
  return dotted(clockTime(milliseconds, true), t("steps", { count: steps }), help);
}

/** @returns {Line[]} */
function dailyResults() {
  return dailyMazes.all().map(({ version, date, at, result }) => ({
    link: `#/daily?v=${version}&date=${date}`,
    at,
    text: dotted(describeFinish(result), !result.onTheDay && t("late")),
    stars: result.stars,
  }));
}

/**
 * The best run at each maze. A daily goes by its first finish instead.
 * @param {Page} page
 * @returns {Promise<Line[]>}
 */
async function mazeResults(page) {
  const dailies = new Set(dailyResults().map(({ link }) => link));
  const bests = mazeBests.entries().filter(({ data }) => !dailies.has(data.link));
  const codes = Object.fromEntries(bests.map(({ id, data }) => [id, data.code]));
  const finishes = await page.call("today.finishes", { codes });
  return bests
    .filter(({ id }) => Object.hasOwn(finishes, id))
    .map(({ id, at, data }) => ({ link: data.link, at, text: describeFinish(finishes[id]) }));
}

/** @returns {Line[]} the latest endings, and any record that is not among them */
function descentResults() {
  const runs = descentRuns.all().flatMap(({ save, ...run }) => (save ? [{ ...run, ...save }] : []));
  const endings = runs
    .filter(({ over }) => over)
    .map(({ link, at, depth }) => ({ link, at, text: t("drowned", { depth }) }));
  const records = descentBests
    .entries()
    .filter(
      ({ data }) => !runs.some(({ link, depth }) => link === data.link && depth === data.depth),
    )
    .map(({ at, data }) => ({ link: data.link, at, text: t("deepest", { depth: data.depth }) }));
  return [...endings, ...records];
}

/** @returns {Line[]} */
function crawlResults() {
  const playing = new Set(crawlRuns.unfinished().map(({ link }) => link));
  return crawlBests.entries().flatMap(({ id, at, data: { won, depth, turns, cause } }) => {
    const link = id.slice(id.indexOf("/") + 1);
    if (!won && !cause && playing.has(link)) return []; // the floor that that run is on
    return [{ link, at, text: t(won ? "wonRelic" : "reachedFloor", { depth, turns }) }];
  });
}

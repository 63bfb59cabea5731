// What each game stores. It lies under the modes, because #/today and an import need all of it.
// docs/links-and-saves.md describes each kind.
import { RetiredShelf, Shelf } from "../ui/store.js";
import { DailyResults, dateAt } from "./days.js";
import { Runs } from "./runs.js";

/** @import { Aid } from "meiro/bridge/maze" */
/** @import { DailyResult, Ghost } from "meiro/bridge/maze_review" */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/**
 * @typedef {object} MazeSave
 * @property {string} code
 * @property {number} elapsed
 * @property {number} [steps] the first release did not store them
 * @property {number} [recorded] under a twist, the moves and the undos
 * @property {{rival: import("meiro/bridge/maze_review").Finish | null, isNewBest: boolean}} [ending]
 */

/** @type {Runs<MazeSave>} by maze */
export const mazeRuns = new Runs("maze", {
  isSound: ({ code, elapsed }) => isText(code) && Number.isInteger(elapsed),
  // Saves without steps go by their length, and come after any that has made a step.
  progress: ({ recorded, steps, code }) => recorded ?? steps ?? 1 - 1 / code.length,
  released: {
    kind: "maze-run",
    describe: (_, { link }) => ({ link: String(link), over: false }),
    wonAt: (id) => mazeBests.entry(id)?.at,
  },
});

// The latest run says which maze was played last.
new RetiredShelf("maze-latest", isText, () => false);

/** @type {Shelf<{link: string, code: string, rules: number}>} by maze */
export const mazeBests = new Shelf("maze-best", 1, ({ code }) => isText(code));

/** @type {Shelf<Aid[]>} by fingerprint, the help that was seen since the maze was last finished */
export const mazeHelp = new Shelf("maze-help", 1, (aids) =>
  aids.every((/** @type {string} */ aid) => ["hint", "solution"].includes(aid)),
);

/**
 * @param {string} fingerprint
 * @param {Aid[]} aids
 */
export function noteHelp(fingerprint, aids) {
  const seen = mazeHelp.get(fingerprint) ?? [];
  const unseen = aids.filter((aid) => !seen.includes(aid));
  if (unseen.length) mazeHelp.put(fingerprint, [...seen, ...unseen]);
}

/** @type {DailyResults<DailyResult>} */
export const dailyMazes = new DailyResults(
  "maze",
  ({ milliseconds, steps, par, stars, aids, strip }) =>
    [milliseconds, steps, par].every(Number.isInteger) &&
    [1, 2, 3].includes(stars) &&
    [aids, strip].every(Array.isArray),
  "daily",
);

/** @param {import("../ui/page.js").Page} page */
export function mazeStreaks(page) {
  const solved = dailyMazes
    .all()
    .filter(({ result }) => result.onTheDay)
    .map(({ version, date, at }) => ({ version, date, finishedOn: dateAt(2, at) }));
  return page.call("daily.streaks", { solved_on_the_day: solved, today: dateAt(2) });
}

/** @type {Shelf<number>} by stage, the most stars won */
const pathResults = new Shelf("path/1", 1, (stars) => [1, 2, 3].includes(stars));

export function pathStars() {
  const stages = pathResults.all().filter(([stage]) => /^[1-9]\d*$/.test(stage));
  return new Map(stages.map(([stage, stars]) => [Number(stage), stars]));
}

/**
 * @param {number} stage
 * @param {number} stars
 */
export function notePathStars(stage, stars) {
  pathResults.put(String(stage), stars, stars);
}

/**
 * @typedef {object} DescentSave
 * @property {number} depth
 * @property {any} save the engine's, which carries its own version
 * @property {number} [best] the record when this attempt began
 */

/** @type {Shelf<{depth: number, milliseconds: number, link: string, rules: number}>} by rules */
export const descentBests = new Shelf("descent-best", 1, ({ depth }) => Number.isInteger(depth));

/** @type {Runs<DescentSave>} by link */
export const descentRuns = new Runs("descent", {
  isSound: ({ depth, save }) => [depth, save.rules, save.times[1]].every(Number.isInteger),
  progress: ({ depth }) => depth,
  earn({ depth, save: { rules, times } }, link) {
    const record = { depth, milliseconds: times[1], link, rules };
    if (depth) descentBests.put(`rules-${rules}`, record, depth);
  },
  released: { kind: "descent-run", describe: (link) => ({ link, over: false }) },
});

/**
 * @typedef {object} CrawlSave
 * @property {string} snapshot the engine's, which carries its own version
 * @property {string} seed
 * @property {string | null} date
 * @property {number} depth
 * @property {any[]} log
 * @property {string[]} taught
 */

/** @typedef {{won: boolean, depth: number, turns: number, cause: string, rules: number[]}} CrawlResult */

/** @param {CrawlSave} save */
export function turnOf({ snapshot }) {
  return Number(JSON.parse(snapshot).turn) || 0;
}

/** @type {Runs<CrawlSave>} by link */
export const crawlRuns = new Runs("crawl", {
  isSound: (save) => turnOf(save) >= 0 && [save.log, save.taught].every(Array.isArray),
  progress: turnOf,
  released: { kind: "crawl-save", describe: (link, { over }) => ({ link, over: over === true }) },
});

/** @type {Shelf<CrawlResult>} by rules and link */
export const crawlBests = new Shelf(
  "crawl-record",
  1,
  ({ depth, turns }) => depth > 0 && turns >= 0,
);

/** @typedef {{held: number, lives: number, coins: number, stars: number}} DefenceResult */
/** @typedef {DefenceResult & {code: string, fought: number}} DefenceSave */

/** @param {DefenceResult} result */
const isDefenceResult = ({ held, lives, coins, stars }) =>
  [held, lives, coins].every(Number.isInteger) && [0, 1, 2, 3].includes(stars);

/**
 * By waves held, then by lives, and among wins by the coins that were not needed.
 * @param {DefenceResult} result
 */
export function defenceRank({ held, lives, coins }) {
  return 1000 * (held + lives) + (lives && coins);
}

/** @type {Shelf<DefenceResult>} by link, which names the rules */
export const defenceBests = new Shelf("defence-best", 1, isDefenceResult);

/** @type {Runs<DefenceSave>} by link */
export const defenceRuns = new Runs("defence", {
  isSound: (save) => isText(save.code) && Number.isInteger(save.fought) && isDefenceResult(save),
  progress: ({ fought }) => fought,
  earn({ held, lives, coins, stars }, link) {
    const result = { held, lives, coins, stars };
    if (stars || !lives) defenceBests.put(link, result, defenceRank(result));
  },
});

/** Defence has only ever had dailies that turn with the player's own date; see `dateAt`. */
export const DEFENCE_DAYS = 2;

// What the maze and daily modes store. docs/links-and-saves.md describes each kind.
import { setting } from "../../ui/settings.js";
import { Shelf } from "../../ui/store.js";

/** @type {Shelf<{link: string, code: string, elapsed: number}>} by maze */
export const unfinishedRuns = new Shelf(
  "maze-run",
  1,
  ({ link, code, elapsed }) =>
    typeof link === "string" && typeof code === "string" && Number.isInteger(elapsed),
);

/** @type {Shelf<string>} under "key", the maze that was played last */
export const latestMaze = new Shelf("maze-latest", 1, (key) => typeof key === "string");

/** @type {Shelf<{link: string, code: string, rules: number}>} by maze */
export const bestRuns = new Shelf("maze-best", 1, ({ code }) => typeof code === "string");

/** @type {Shelf<import("meiro/bridge/maze").DailyResult>} by date, the first finish */
export const dailyResults = new Shelf(
  "daily",
  1,
  ({ milliseconds, steps, par, stars, aids, strip }) =>
    [milliseconds, steps, par].every(Number.isInteger) &&
    [1, 2, 3].includes(stars) &&
    [aids, strip].every(Array.isArray),
);

export const lanternSetting = setting("lantern", [false, true]);

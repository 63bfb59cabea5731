// What the Descent stores. docs/links-and-saves.md describes each kind.
import { Shelf } from "../../ui/store.js";

/** @type {Shelf<{depth: number, save: object}>} by link */
export const unfinishedRuns = new Shelf(
  "descent-run",
  1,
  ({ depth, save }) => Number.isInteger(depth) && typeof save === "object",
);

/** @type {Shelf<{depth: number, milliseconds: number, link: string, rules: number}>} by rules */
export const bestRuns = new Shelf("descent-best", 1, ({ depth }) => Number.isInteger(depth));

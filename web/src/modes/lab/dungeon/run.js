// The engine's answer, and what it amounts to at a given step.

/** @import { Frame, Point, Run } from "meiro/bridge/lab/dungeon" */

export const STAGES = /** @type {const} */ (["cycle", "rooms", "loops", "terrain", "map"]);

/** @typedef {ReturnType<typeof stateAt>} State */

/**
 * @param {Run} run
 * @param {number} step
 */
export function stateAt(run, step) {
  /** @type {string[]} */
  const rows = Array(run.height).fill(" ".repeat(run.width));
  const counts = { stops: 0, rooms: 0, loops: 0, corridors: 0, expanded: 0 };
  /** @type {Point[]} */
  let searched = [];
  for (const frame of run.frames.slice(0, step)) {
    for (const [y, row] of frame.rows ?? []) rows[y] = row.padEnd(run.width);
    searched = frame.event === "search" ? [...searched, frame.tile] : [];
    if (frame.event === "stop") counts.stops++;
    if (frame.event === "room") counts.rooms++;
    if (frame.event === "search") counts.expanded++;
    if (frame.event === "door" || frame.event === "corridor") {
      counts.corridors += frame.length;
      counts.loops += Number(frame.closes);
    }
  }
  /** @type {Frame | undefined} */
  const frame = step ? run.frames[step - 1] : undefined;
  return { rows, counts, searched, frame, stage: frame?.stage ?? "cycle" };
}

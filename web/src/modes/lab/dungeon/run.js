// The engine's answer, and what it amounts to at a given step.

/** @typedef {[x: number, y: number]} Point */

export const STAGES = /** @type {const} */ (["cycle", "rooms", "loops", "terrain", "map"]);

/** @typedef {"start" | "goal" | "danger" | "safe" | "key" | "guard" | "vault" | "side"} Role */

/**
 * @typedef {object} Stop
 * @property {Role} role
 * @property {Point} spot where the plan wants it
 * @property {Point} centre where its room went
 * @property {number} chamber how many rooms were placed before its own
 * @property {number[]} follows the earlier stops that it is joined to
 * @property {boolean} onCycle
 */

/**
 * @typedef {{stage: (typeof STAGES)[number], at: Point, rows?: [number, string][]} & (
 *   | {event: "stop", role: Role}
 *   | {event: "room", role: Role, kind: string}
 *   | {event: "search", tile: Point, goal: Point}
 *   | {event: "door" | "corridor", length: number, closes: boolean}
 *   | {event: "furnish", kind: string, laid: string}
 *   | {event: "finished"}
 * )} Frame
 */

/**
 * @typedef {object} Run
 * @property {string} link
 * @property {string | null} play the game that has this floor in it, if one does
 * @property {{size: string, seed: string, depth: number, version: number}} options
 * @property {string[]} themes from the first floor down
 * @property {number} width
 * @property {number} height
 * @property {string} theme
 * @property {"two-ways" | "lock-and-key" | "vault"} pattern
 * @property {string} landmark
 * @property {number} discarded attempts
 * @property {Stop[]} stops
 * @property {Frame[]} frames
 * @property {Point[]} route
 * @property {Record<string, {width: number, lines: Point[][]}>} marks by tile
 */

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

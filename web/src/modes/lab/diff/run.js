// The engine's answer, and what of it is showing at a given step.

/** @import { Move, Run } from "meiro/bridge/lab/diff" */

/** @param {Run} run */
export function stepsOf(run) {
  return "moves" in run ? run.moves.length : run.expansions.length;
}

/**
 * The path as far as it has come, from the top left.
 * @param {Run} run
 * @param {number} step
 * @returns {Move[]}
 */
export function movesAt(run, step) {
  if ("moves" in run) return run.moves.slice(0, step);
  /** @type {Move[]} */
  const moves = [];
  for (let node = run.expansions[step - 1]; node?.parent >= 0; node = run.expansions[node.parent]) {
    const { x: endX, y: endY, parent } = node;
    const { x, y } = run.expansions[parent];
    const kind = y === endY ? "delete" : x === endX ? "insert" : "equal";
    moves.push({ kind, x, y, endX, endY, ...run.items[kind][kind === "delete" ? x : y] });
  }
  return moves.reverse();
}

/** @param {Move[]} moves */
export function tally(moves) {
  const items = { equal: 0, delete: 0, insert: 0 };
  for (const { kind, x, y, endX, endY } of moves) items[kind] += Math.max(endX - x, endY - y);
  return { kept: items.equal, removed: items.delete, added: items.insert };
}

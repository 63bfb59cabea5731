// The engine's answer, and what of it is showing at a given step.

/** @typedef {"equal" | "delete" | "insert"} Kind */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {[text: string, spaceAfter: string]} Item */

/**
 * A straight line of the path, and the text that it stands for in the diff.
 * @typedef {[kind: Kind, x: number, y: number, endX: number, endY: number, ...item: Item]} Move
 */

/**
 * A node that A* took from its frontier. `found` counts the nodes met up to and including then.
 * @typedef {[x: number, y: number, parent: number, g: number, h: number, found: number]} Expansion
 */

/**
 * @typedef {object} Comparison
 * @property {string} link
 * @property {boolean} shareable
 * @property {"lines" | "words" | "chars"} by
 * @property {number} width
 * @property {number} height
 * @property {number} removed
 * @property {number} added
 * @property {boolean} identical
 */

/**
 * Short texts: a step is one expansion.
 * @typedef {object} Watched
 * @property {Expansion[]} expansions
 * @property {Point[]} found in the order of finding
 * @property {Point[]} matches
 * @property {[old: string[], new: string[]]} names
 * @property {Record<Kind, Item[]>} items by x if deleted, and otherwise by y
 */

/**
 * Long texts: a step is one move. Each row of the overview has a 1 for each block that matches.
 * @typedef {object} ZoomedOut
 * @property {Move[]} moves
 * @property {{across: number, down: number, streak: number, rows: string[]}} overview
 */

/** @typedef {Comparison & (Watched | ZoomedOut)} Run */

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
  for (let node = run.expansions[step - 1]; node?.[2] >= 0; node = run.expansions[node[2]]) {
    const [endX, endY, parent] = node;
    const [x, y] = run.expansions[parent];
    const kind = y === endY ? "delete" : x === endX ? "insert" : "equal";
    moves.push([kind, x, y, endX, endY, ...run.items[kind][kind === "delete" ? x : y]]);
  }
  return moves.reverse();
}

/** @param {Move[]} moves */
export function tally(moves) {
  const items = { equal: 0, delete: 0, insert: 0 };
  for (const [kind, x, y, endX, endY] of moves) items[kind] += Math.max(endX - x, endY - y);
  return { kept: items.equal, removed: items.delete, added: items.insert };
}

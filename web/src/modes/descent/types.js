// What bridge/descent.py sends. Positions are tiles of the whole shaft; times are milliseconds.

/** @typedef {import("../../board/thread.js").Point} Point */

/**
 * @typedef {object} Frame
 * @property {number} viewTop y of the top of the view
 * @property {number} tilesTop y of the first row of `tiles`
 * @property {Uint8Array} tiles `DRY`, `WALL` or `WATER`, in reading order
 * @property {Point[]} thread its last cells, which end at the player
 * @property {number} wound how many points this move took off the thread
 * @property {Point[]} added those that it then put on
 * @property {string} ways
 * @property {number} depth
 * @property {number} gap how many cells the water is from the player
 * @property {boolean} drowned
 * @property {number} elapsed
 * @property {number} lastSurge
 * @property {number} nextSurge
 * @property {object | null} save null until the first move
 */

/**
 * @typedef {object} Game
 * @property {string} link
 * @property {string} seed
 * @property {number} rules
 * @property {string} fingerprint
 * @property {number} width
 * @property {number} viewRows of cells
 * @property {number} climb the most rows that the way down ever rises
 * @property {Frame} frame
 */

export const [DRY, WALL, WATER] = [0, 1, 2];

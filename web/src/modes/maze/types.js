// What bridge/maze.py sends.

/** @typedef {import("../../board/thread.js").Point} Point */

/**
 * @typedef {object} Game
 * @property {string} link to the maze alone
 * @property {string} address `link`, with the run to race if there is one
 * @property {string} printLink
 * @property {boolean} shareable false for a map too big for a link
 * @property {string | null} challenge the link's run, not yet checked
 * @property {string | null} date of a daily maze
 * @property {{algorithm: string, seed: string, braid: number} | null} recipe
 * @property {[number, number]} size
 * @property {Level | null} level
 * @property {import("meiro/bridge/maps").TileMap} map
 * @property {Point} start
 * @property {Point[]} goals
 * @property {string} fingerprint
 * @property {string} key under which this maze's records are stored
 * @property {number} par
 * @property {{algorithms: string[], levels: Level[], side: number}} menu
 * @property {State} state
 */

/** @typedef {"easy" | "medium" | "hard" | "expert"} Level */
/** @typedef {"hint" | "solution"} Aid */
/** @typedef {{found: Point[], lit: Point[]}} Sight */

/**
 * @typedef {object} State
 * @property {number} kept points of the thread that stay
 * @property {Point[]} added
 * @property {Point} place
 * @property {string} ways
 * @property {number} steps
 * @property {boolean} won
 * @property {number} milliseconds
 * @property {Aid[]} aids
 * @property {string} code the run so far
 * @property {Sight | null} [sight]
 */

/** @typedef {{path: Point[], times: number[], milliseconds: number, aids: Aid[]}} Ghost */
/** @typedef {{place: Point, steps: number, milliseconds: number}} Detour */

/**
 * @typedef {object} Review
 * @property {number} rules
 * @property {number} stars
 * @property {number} rank
 * @property {Point[]} route
 * @property {Point[]} walked
 * @property {Detour[]} detours the longest first
 * @property {number[]} strip
 * @property {number | null} lead over the ghost, in milliseconds
 * @property {string | null} challenge null if the run is too long for a link
 */

export {};

// What bridge/print.py sends.

/** @typedef {import("../../board/thread.js").Point} Point */

/**
 * @typedef {object} Order
 * @property {string} link
 * @property {boolean} shareable
 * @property {Record<string, string>} fields those of the link, and those of its first maze
 * @property {string} drawing changes when the `Drawing` would
 * @property {{levels: ("easy" | "medium" | "hard" | "expert")[], algorithms: string[],
 *   perPage: string[], papers: ("a4" | "letter")[], pages: number, titleLength: number}} menu
 */

/**
 * @typedef {object} Figure a maze, in tiles
 * @property {number} width
 * @property {number} height
 * @property {string} walls path data
 * @property {boolean} filled whether the walls are blocks, and not lines
 * @property {string} route path data, empty if there is no route
 * @property {Point} start
 * @property {Point[]} goals
 * @property {boolean} doors whether the border is open above the start and below the goal
 * @property {string | null} link
 * @property {{algorithm: string, seed: string, braid: number} | null} recipe
 * @property {string} size
 */

/**
 * @typedef {object} Drawing
 * @property {Figure[]} figures
 * @property {number[][]} pages for each, the indexes of its figures
 * @property {number[][]} keyPages
 * @property {number} across
 * @property {number} down
 * @property {boolean} tooFine
 */

export {};

/** @import { Frame } from "meiro/bridge/crawl" */
/** @typedef {import("meiro/bridge/crawl").Point} Tile */

export const UNKNOWN = "?";

/** @type {Record<string, Tile>} */
export const STEPS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/**
 * @param {Tile} a
 * @param {Tile} b
 */
export function same(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * A tile's character as the player remembers it.
 * @param {Frame} frame
 * @param {number} x
 * @param {number} y
 */
export function remembered(frame, x, y) {
  return frame.map[y]?.[x] ?? UNKNOWN;
}

/**
 * The first and last known column and row.
 * @param {Frame} frame
 */
export function knownBounds({ map }) {
  const spans = map.flatMap((row, y) => {
    const first = row.search(/[^?]/);
    return first < 0 ? [] : [{ y, first, last: row.search(/[^?]\?*$/) }];
  });
  return {
    left: Math.min(...spans.map((span) => span.first)),
    right: Math.max(...spans.map((span) => span.last)),
    top: spans[0].y,
    bottom: spans[spans.length - 1].y,
  };
}

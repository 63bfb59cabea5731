import { stroke } from "../../../board/ink.js";
import { traceLine } from "../../../board/thread.js";

/** @import { Point } from "../../../board/thread.js" */

const TUNNEL = 3.9; // tiles; no other move is this long
const IN_THE_OPEN = 0.27; // of a tunnel's length, at each end

/**
 * A thread through some points, which is out of sight where it passes under a weave's bridge.
 * @param {import("../../../board/ink.js").Pen} pen
 * @param {readonly Point[]} points
 * @param {number} width
 */
export function drawRoute(pen, points, width) {
  const dipping = points.map((point, at) => {
    const [[x, y], [toX, toY]] = [points[at - 1] ?? point, point];
    if (Math.hypot(toX - x, toY - y) < TUNNEL) return point;
    /** @type {(share: number) => [number, number]} */
    const along = (share) => [x + (toX - x) * share, y + (toY - y) * share];
    const ends = [
      [0, IN_THE_OPEN],
      [1 - IN_THE_OPEN, 1],
    ];
    return /** @type {Point} */ ([toX, toY, ends.map((shares) => shares.map(along))]);
  });
  traceLine(pen, dipping);
  stroke(pen.context, pen.color("thread"), width);
}

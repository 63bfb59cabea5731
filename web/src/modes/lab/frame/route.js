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
  /** @type {Point[][]} */
  const pieces = [points.slice(0, 1)];
  for (let at = 1; at < points.length; at++) {
    const [[x, y], [toX, toY]] = [points[at - 1], points[at]];
    if (Math.hypot(toX - x, toY - y) > TUNNEL) {
      const [dx, dy] = [(toX - x) * IN_THE_OPEN, (toY - y) * IN_THE_OPEN];
      pieces[pieces.length - 1].push([x + dx, y + dy]);
      pieces.push([[toX - dx, toY - dy]]);
    }
    pieces[pieces.length - 1].push(points[at]);
  }
  for (const piece of pieces) {
    traceLine(pen, piece);
    stroke(pen.context, pen.color("thread"), width);
  }
}

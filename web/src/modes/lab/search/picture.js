// One search at one step.
import { stroke } from "../../../board/ink.js";
import { drawBall, drawFlag } from "../../../board/pieces.js";
import { traceLine } from "../../../board/thread.js";

/** @typedef {import("../../../board/thread.js").Point} Point */

/** @import * as sent from "meiro/bridge/lab/search" */
/** @typedef {import("../tiles/workbench.js").WithIntegers<sent.Steps>} Steps */
/** @typedef {Omit<sent.Lane, "steps"> & {steps: Steps | null}} Lane */

const [FRONTIER, FILLED, VISITED] = [0, 1, 2];
const SHADES = 12;

/** The later a tile was visited, the deeper its shade. @type {import("../tiles/board.js").Tint[]} */
const TINTS = [
  ["gold", 0.4],
  ["edge", 0.55],
  ...Array.from({ length: SHADES }, (_, shade) => {
    return /** @type {const} */ (["indigo", 0.2 + (0.3 * shade) / SHADES]);
  }),
];

/** @param {Lane} lane */
export function stepsOf(lane) {
  return lane.steps?.order.length ?? 0;
}

/**
 * @param {{map: {width: number}, start: Point, goals: Point[]}} problem
 * @param {Lane} lane
 * @param {number} step which may lie past this lane's last
 * @returns {import("../tiles/board.js").Picture}
 */
export function searchPicture({ map, start, goals }, lane, step) {
  const { steps } = lane;
  const tintOf = steps ? (/** @type {number} */ place) => tintAt(steps, step, place) : undefined;
  const finished = step >= stepsOf(lane);
  const route = steps && !finished ? routeSoFar(steps, step, map.width) : lane.path;

  /** @param {import("../tiles/board.js").TilePen} pen */
  function overlay(pen) {
    const { context, scale, roomy, color, eachTile } = pen;
    if (roomy && tintOf) {
      context.beginPath();
      eachTile((place, x, y) => {
        if (tintOf(place) !== FRONTIER) return;
        context.moveTo(x + 0.24, y);
        context.arc(x, y, 0.24, 0, 2 * Math.PI);
      });
      stroke(context, color("gold"), Math.max(0.09, 1 / scale));
    }
    traceLine(pen, route);
    stroke(
      context,
      color("thread"),
      finished ? Math.max(0.26, 2 / scale) : Math.max(0.1, 1 / scale),
    );
    const radius = Math.max(0.42, 6 / scale);
    for (const [x, y] of goals) drawFlag(pen, { x, y }, radius);
    drawBall(pen, { x: start[0], y: start[1] }, radius);
  }
  return { tints: TINTS, tintOf, overlay };
}

/**
 * @param {Steps} steps
 * @param {number} step
 * @param {number} place
 */
function tintAt({ fills, order, reachedAt, doneAt }, step, place) {
  const done = doneAt[place];
  if (done < 0 || done > step)
    return reachedAt[place] >= 0 && reachedAt[place] <= step ? FRONTIER : -1;
  if (done <= fills) return FILLED;
  return VISITED + Math.floor((SHADES * (done - fills - 1)) / (order.length - fills));
}

/**
 * The way back to the start from the tile that is being visited.
 * @param {Steps} steps
 * @param {number} step
 * @param {number} width
 */
function routeSoFar({ fills, order, parents }, step, width) {
  /** @type {Point[]} */
  const route = [];
  for (let place = step > fills ? order[step - 1] : -1; place >= 0; place = parents[place]) {
    route.push([place % width, Math.floor(place / width)]);
  }
  return route;
}

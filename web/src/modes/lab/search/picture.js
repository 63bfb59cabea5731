// One search at one step.
import { stroke, write } from "../../../board/ink.js";
import { drawBall, drawFlag } from "../../../board/pieces.js";
import { drawRoute } from "../frame/route.js";

/** @typedef {import("../../../board/thread.js").Point} Point */
/** @typedef {import("../tiles/scene.js").Scene["layout"]} Layout */

/** @import * as sent from "meiro/bridge/lab/search" */
/** @typedef {import("../frame/integers.js").WithIntegers<import("meiro/bridge/lab/recording").Steps>} Steps */
/** @typedef {Omit<sent.Lane, "steps"> & {steps: Steps | null}} Lane */

const [FRONTIER, FILLED, VISITED] = [0, 1, 2];
const SHADES = 12;
const [SMALLEST_NUMBERED, SMALLEST_DECIMAL] = [10, 20]; // pixels per tile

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
 * @param {import("./index.js").Run} run
 * @param {Layout} layout
 * @param {Lane} lane
 * @param {import("meiro/bridge/lab/recording").Scores[]} queue which may be a moment behind
 * @param {number} step which may lie past this lane's last
 * @returns {import("../tiles/board.js").Picture}
 */
export function searchPicture({ start, goals, mud, options }, layout, lane, queue, step) {
  const { steps } = lane;
  const tintOf = steps ? (/** @type {number} */ place) => tintAt(steps, step, place) : undefined;
  const finished = step >= stepsOf(lane);
  const route = steps && !finished ? routeSoFar(steps, step, layout) : lane.path;
  const label = options.label ?? "f";
  const waiting = queue.filter(({ place }) => tintOf?.(place) === FRONTIER);

  /** @param {import("../tiles/board.js").TilePen} pen */
  function overlay(pen) {
    const { context, scale, roomy, color, eachTile } = pen;
    const room = scale * layout.span; // pixels
    const numbered = roomy && label !== "none" && room >= SMALLEST_NUMBERED;
    if (roomy && tintOf && !numbered) {
      context.beginPath();
      eachTile((place, x, y) => {
        if (tintOf(place) !== FRONTIER) return;
        context.moveTo(x + 0.24, y);
        context.arc(x, y, 0.24, 0, 2 * Math.PI);
      });
      stroke(context, color("gold"), Math.max(0.09, 1 / scale));
    }
    drawRoute(pen, route, finished ? Math.max(0.26, 2 / scale) : Math.max(0.1, 1 / scale));
    if (roomy && !finished && step >= (steps?.fills ?? 0) && waiting.length) {
      context.beginPath();
      layout.outline(context, waiting[0].place);
      stroke(context, color("gold"), Math.max(0.1, 2 / scale));
    }
    if (numbered) {
      const style = { font: `600 ${Math.max(8, room / 2)}px system-ui`, fillStyle: color("ink") };
      for (const scores of waiting) {
        const text = String(Number(scores[label]?.toFixed(room < SMALLEST_DECIMAL ? 0 : 1)));
        write(pen, text, layout.spotOf(scores.place), style, 0.95 * room);
      }
    }
    const radius = Math.max(0.42 * Math.sqrt(layout.span), 6 / scale);
    for (const [x, y] of goals) drawFlag(pen, { x, y }, radius);
    drawBall(pen, { x: start[0], y: start[1] }, radius);
  }
  return { tints: TINTS, tintOf, mud, overlay };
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
 * @param {Layout} layout
 */
function routeSoFar({ fills, order, parents }, step, layout) {
  /** @type {Point[]} */
  const route = [];
  for (let place = step > fills ? order[step - 1] : -1; place >= 0; place = parents[place]) {
    const { x, y } = layout.spotOf(place);
    route.push([x, y]);
  }
  return route;
}

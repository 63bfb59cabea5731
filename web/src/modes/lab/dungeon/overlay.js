// What is drawn over the tiles: the planned journey, the search for a corridor, and the main route.
import { disc, stroke, write } from "../../../board/ink.js";
import { clamp } from "../../../ui/numbers.js";

/** @type {Record<import("meiro/bridge/lab/dungeon").Role, [glyph: string, color: string]>} */
export const STOP_LOOKS = {
  start: ["<", "ink"],
  goal: [">", "ink"],
  danger: ["!", "thread"],
  safe: ["·", "moss"],
  key: ["k", "gold"],
  guard: ["G", "indigo"],
  vault: ["$", "gold"],
  side: ["·", "indigo"],
};

/** @typedef {import("../../../board/ink.js").Pen} Pen */
/** @import { Run } from "meiro/bridge/lab/dungeon" */
/** @typedef {import("./run.js").State} State */

/** @param {import("meiro/bridge/lab/dungeon").Point} point */
const middle = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });

/**
 * @param {Pen} pen
 * @param {Run} run
 * @param {State} state
 */
export function drawOverlay(pen, run, state) {
  const { context, scale } = pen;
  const { stage, frame } = state;
  if (stage === "map") {
    context.beginPath();
    for (const { x, y } of run.route.slice(1, -1).map(middle)) context.lineTo(x, y);
    stroke(context, pen.color("thread"), Math.max(0.18, 1.5 / scale));
  } else if (stage !== "terrain") {
    drawJourney(pen, run, state);
  }
  if (frame?.event !== "search") return;
  context.fillStyle = pen.color("indigo");
  context.globalAlpha = 0.6;
  for (const [x, y] of state.searched) context.fillRect(x, y, 1, 1);
  context.globalAlpha = 1;
  context.beginPath();
  context.rect(...frame.goal, 1, 1);
  stroke(context, pen.color("indigo"), 2 / scale);
}

/**
 * Each stop moves from its planned spot to its room once that is placed, and a line of the plan
 * is rubbed out once the rooms at both its ends are there.
 * @param {Pen} pen
 * @param {Run} run
 * @param {State} state
 */
function drawJourney(pen, { stops, width, height }, { counts }) {
  const { context, scale } = pen;
  const placed = (/** @type {import("meiro/bridge/lab/dungeon").Stop} */ stop) =>
    stop.chamber < counts.rooms;
  const places = stops.map((stop) => {
    const [x, y] = placed(stop) ? stop.centre : stop.spot;
    return middle([clamp(x, 1, width - 2), clamp(y, 1, height - 2)]);
  });
  const farEnd = stops.findLastIndex((stop) => stop.role === "danger") + 1;
  const shown = stops.slice(0, counts.stops);
  shown.forEach((stop, index) => {
    for (const other of stop.follows) {
      if (placed(stop) && placed(stops[other])) continue;
      context.beginPath();
      context.moveTo(places[other].x, places[other].y);
      context.lineTo(places[index].x, places[index].y);
      if (index <= farEnd) stroke(context, pen.color("thread"), 3.5 / scale);
      else if (stop.onCycle) stroke(context, pen.color("moss"), 2 / scale);
      else stroke(context, pen.color("indigo"), 2 / scale, [2 / scale, 5 / scale]);
    }
  });
  const radius = Math.max(1, 7 / scale);
  shown.forEach((stop, index) => {
    const [glyph, color] = STOP_LOOKS[stop.role];
    disc(context, places[index], radius, pen.color(color));
    const { x, y } = places[index];
    const style = { font: "700 15px ui-monospace, monospace", fillStyle: pen.color("sheet") };
    write({ context, scale: 10 / radius }, glyph, { x, y: y + radius / 10 }, style);
  });
}

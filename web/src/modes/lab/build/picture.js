import { drawBall, drawFlag } from "../../../board/pieces.js";
import { isCell, isPost } from "../../../board/tile-walls.js";
import { drawRoute } from "../frame/route.js";
import { GridPen } from "./grid-pen.js";
import { lookOf, UPRIGHT } from "./looks.js";

/** @typedef {import("./cell-pen.js").CellPen} CellPen */
/** @typedef {import("./tape.js").Tape} Tape */
/** @typedef {import("../../../board/tile-walls.js").TileTest} TileTest */
/** @import { Ending } from "meiro/bridge/lab/build" */

const HEAT = ["heat-near", "heat-middle", "heat-far"];

/**
 * A build that is under way.
 * @param {CellPen} pen
 * @param {Tape} tape
 * @param {number} eased how far this step's motion has got, from 0 to 1
 */
export function drawWork(pen, tape, eased) {
  const look = lookOf(tape.build.algorithm);
  /** @type {TileTest} */
  const isWall = (x, y) => tape.isWall(x, y);
  pen.fill(pen.cells(), "sheet");
  pen.fill(pen.cells(isWall), "wash");
  look.under?.(pen, tape);
  if (pen instanceof GridPen) {
    pen.wallsOf(isWall, "rule", pen.ink / 2);
    pen.wallsOf((x, y) => !isWall(x, y), "ink");
  } else drawTileWalls(pen, tape, eased);
  look.over?.(pen, tape);
  if (tape.focus) drawFocus(pen, tape.focus, tape.event === "same");
}

/**
 * @param {CellPen} pen
 * @param {Tape} tape
 * @param {number} eased
 */
function drawTileWalls(pen, tape, eased) {
  const look = lookOf(tape.build.algorithm);
  /** @type {TileTest} */
  const isWall = (x, y) => tape.isWall(x, y);

  // A wall is inked once there is a passage beside it. Until then it is only a line in the rock.
  const { built, focus } = tape;
  /** @type {TileTest} */
  const isNew = (x, y) => built.some((tile) => tile[0] === x && tile[1] === y);
  /** @type {TileTest} */
  const isBared = (x, y) =>
    !(isWall(x - 1 + (x & 1), y - (x & 1)) && isWall(x + 1 - (x & 1), y + (x & 1)));
  pen.walls((x, y) => isWall(x, y) && !isBared(x, y), "rule", pen.ink / 2);
  if (look.from === "field")
    pen.dots(
      pen.posts((x, y) => !isWall(x, y)),
      "edge",
      pen.ink * 0.6,
    );
  pen.walls((x, y) => isWall(x, y) && isBared(x, y) && !isNew(x, y), "ink");

  if (look.topples && focus && built.length) drawFalling(pen, focus, built[0], eased);
  else pen.walls(isNew, "thread", pen.ink * 2);
}

/**
 * @param {CellPen} pen
 * @param {import("./tape.js").Point} post
 * @param {import("./tape.js").Point} onto
 * @param {number} eased
 */
function drawFalling(pen, [x, y], onto, eased) {
  const reach = (/** @type {0 | 1} */ axis) =>
    UPRIGHT[axis] * (1 - eased) + 2 * (onto[axis] - [x, y][axis]) * eased;
  pen.lines([[x, y, x + reach(0), y + reach(1)]], "thread", pen.ink * 2);
}

/**
 * A ball on a cell, a dot on a post, and a ring or a cross on the wall in question.
 * @param {CellPen} pen
 * @param {import("./tape.js").Point} focus
 * @param {boolean} refused
 */
function drawFocus(pen, focus, refused) {
  const { x, y } = pen.at(focus);
  const onGrid = pen instanceof GridPen; // where a step names a cell, and never a wall
  if (onGrid ? !refused : isCell(x, y)) drawBall(pen, { x, y }, 0.52);
  else if (!onGrid && isPost(x, y)) pen.dots([focus], "thread", Math.max(0.28, pen.ink * 1.5));
  else if (!refused) pen.ring(focus, "thread", 0.45);
  else {
    pen.dots([focus], "sheet", 0.45);
    const arms = [-0.32, 0.32].map(
      (dy) =>
        /** @type {[number, number, number, number]} */ ([x - 0.32, y - dy, x + 0.32, y + dy]),
    );
    pen.lines(arms, "thread", pen.ink * 1.2);
  }
}

/**
 * A finished maze, with what `ending` asks to be shown of its texture.
 * @param {CellPen} pen
 * @param {Tape} tape
 * @param {Ending} ending
 */
export function drawResult(pen, tape, ending) {
  const { solution, deadEnds } = tape.build;
  pen.fill(pen.cells(), "sheet");
  if (ending === "distance") drawHeat(pen, tape);
  if (ending === "dead-ends") {
    pen.fill(deadEnds, "glow");
    pen.dots(deadEnds, "gold", 0.2);
  }
  if (pen instanceof GridPen) pen.wallsOf(() => true, "ink");
  else pen.walls((x, y) => tape.isWall(x, y), "ink");
  if (ending === "plain") return;

  drawRoute(pen, pen.points(solution), Math.max(0.26, pen.ink));
  const goal = solution[solution.length - 1];
  pen.dots([goal], "sheet", 0.72);
  drawFlag(pen, pen.at(goal), 0.48);
  drawBall(pen, pen.at(solution[0]), 0.52);
}

/**
 * @param {CellPen} pen
 * @param {Tape} tape
 */
function drawHeat(pen, { distances, build }) {
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 0) + 1;
  for (const cell of pen.cells()) {
    const heat = (distances[cell[1] * build.width + cell[0]] / farthest) * (HEAT.length - 1);
    pen.fill([cell], HEAT[Math.floor(heat)]);
    pen.fill([cell], HEAT[Math.floor(heat) + 1], heat % 1);
  }
}

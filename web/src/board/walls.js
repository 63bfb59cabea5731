// The one painter of walls. It knows no grid: a source says where the walls run.
import { inkWidth, stroke } from "./ink.js";

/** @import { Spot } from "../ui/gestures.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Range } from "./view.js" */

/**
 * A source of walls.
 * @typedef {object} Walls
 * @property {(path: CanvasPath, range: Range, thickness: number) => void} trace
 *   adds to the path the walls that reach into the range, at a cost that depends on the range alone
 * @property {boolean} [solid] the path holds areas to fill, and not lines to ink
 */

/**
 * What a source adds when it is a whole maze, to be panned, zoomed and shown on a minimap.
 * Whatever its grid, it measures in tiles: it lies within -0.5 to `width` - 0.5, and the points of
 * a thread through it are at most two tiles apart.
 * @typedef {object} Extent
 * @property {number} width
 * @property {number} height
 * @property {number} passageWidth by which the thread and the pieces are sized
 * @property {(pen: Pen, ink: string) => void} fillFloor colours the ground in the pen's range
 * @property {(context: CanvasRenderingContext2D, corner: Spot, scale: number) => void} shade
 *   darkens each pixel of a blank canvas by its share of wall; see `shadeWalls`
 */

/** @typedef {Walls & Extent} MazeWalls */

/**
 * @param {Pen} pen
 * @param {Walls} walls
 * @param {string} ink a colour variable's name
 * @param {number} [thickness] in tiles
 */
export function paintWalls(pen, walls, ink, thickness = inkWidth(pen.scale)) {
  const { context, color, range } = pen;
  context.beginPath();
  walls.trace(context, range, thickness);
  if (walls.solid) {
    context.fillStyle = color(ink);
    context.fill();
  } else stroke(context, color(ink), thickness);
}

/**
 * Fill a blank canvas with walls that are too fine to be drawn one by one.
 * @param {CanvasRenderingContext2D} context
 * @param {MazeWalls} walls
 * @param {Spot} corner the place on the map of the canvas's top left
 * @param {number} scale the canvas's pixels per tile
 * @param {string} color
 */
export function shadeWalls(context, walls, corner, scale, color) {
  context.save();
  walls.shade(context, corner, scale);
  context.resetTransform();
  context.globalCompositeOperation = "source-in";
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

// What every picture is drawn with.
import { clamp } from "../ui/numbers.js";

/** @import { Spot } from "../ui/gestures.js" */
/** @import { Surface } from "../ui/surface.js" */
/** @import { Range, View } from "./view.js" */

/**
 * @typedef {object} Pen
 * @property {CanvasRenderingContext2D} context drawing in tiles
 * @property {Surface["color"]} color
 * @property {number} scale pixels per tile
 * @property {Range} range what is worth drawing
 */

/**
 * Aim a surface through a view, until its context is restored or aimed again.
 * @param {Pick<Surface, "context" | "ratio" | "color">} surface
 * @param {View} view
 * @param {Range} range
 * @returns {Pen}
 */
export function takePen(surface, view, range) {
  view.aim(surface);
  return { context: surface.context, color: surface.color, scale: view.scale, range };
}

/**
 * How thick a line of wall is, in tiles.
 * @param {number} scale pixels per tile
 */
export function inkWidth(scale) {
  return Math.min(0.55, clamp(scale * 0.17, 1.5, 4.5) / scale);
}

/**
 * Stroke the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 * @param {number} width
 * @param {number[]} [dashes]
 * @param {CanvasLineCap} [cap]
 */
export function stroke(context, color, width, dashes = [], cap = "round") {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineCap = cap;
  context.lineJoin = "round";
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} place
 * @param {number} radius
 * @param {string} color
 */
export function disc(context, { x, y }, radius, color) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

/**
 * Text at a place on the map. It is set in pixels, as browsers lay out no type one unit high.
 * @param {Pick<Pen, "context" | "scale">} pen
 * @param {string} text
 * @param {Spot} place
 * @param {Partial<CanvasTextDrawingStyles> & {fillStyle: string}} style
 * @param {number} [widest] in pixels; wider text is squeezed
 */
export function write({ context, scale }, text, { x, y }, style, widest) {
  context.save();
  context.translate(x, y);
  context.scale(1 / scale, 1 / scale);
  Object.assign(context, { textAlign: "center", textBaseline: "middle" }, style);
  context.fillText(text, 0, 0, widest);
  context.restore();
}

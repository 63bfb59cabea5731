// What was read, drawn over the user's picture. The picture has no theme, so neither do these inks.
import { disc, stroke } from "../../board/ink.js";
import { drawBall, drawFlag } from "../../board/pieces.js";
import { contextOf } from "./photo.js";

/** @import { Picture, Wash } from "meiro/bridge/pictures" */
/** @typedef {readonly number[]} Place x and y, in the photo's pixels */

/** @type {Record<string, string>} */
const INKS = { sheet: "#fff", ink: "#2a2622", thread: "#d94223", "on-thread": "#fffaf0" };
const READ = "#1e88ff";
const WASH = [30, 136, 255, 40];

/** @type {WeakMap<Wash, OffscreenCanvas>} */
const washes = new WeakMap();

/**
 * The walls of a square maze, or the passages of any other.
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {number} scale screen pixels to one of the photo's
 */
export function drawReading(context, { walls, wash, passage, unused }, scale) {
  if (wash) {
    const [[left, top], [right, bottom]] = wash.corners;
    context.drawImage(washOf(wash), left, top, right - left, bottom - top);
  }
  context.beginPath();
  for (const [[x, y], [toX, toY]] of walls) {
    context.moveTo(x, y);
    context.lineTo(toX, toY + 0.01);
  }
  stroke(context, READ, Math.min(0.3 * passage, 3 / scale));
  for (const [x, y] of unused) {
    context.beginPath();
    context.arc(x, y, Math.max(0.9 * passage, 7 / scale), 0, 2 * Math.PI);
    stroke(context, READ, 1.5 / scale, [3 / scale, 4 / scale]);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Picture} picture
 * @param {number} scale
 */
export function drawRoute(context, { route, passage }, scale) {
  if (route.length < 2) return;
  context.beginPath();
  context.moveTo(route[0][0], route[0][1]);
  for (let at = 1; at < route.length; at++) {
    const [[x, y], [nextX, nextY]] = [route[at], route[at + 1] ?? route[at]];
    context.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
  stroke(context, INKS.thread, Math.max(0.28 * passage, 1.5 / scale));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {readonly Place[]} ends the start, and then the goals
 * @param {number} radius
 */
export function drawEnds(context, ends, radius) {
  const color = (/** @type {string} */ name) => INKS[name];
  const pen = /** @type {import("../../board/ink.js").Pen} */ ({ context, color });
  for (const [x, y] of ends.slice(1)) {
    disc(context, { x, y }, 1.35 * radius, "#fffd");
    drawFlag(pen, { x, y }, radius);
  }
  for (const [x, y] of ends.slice(0, 1)) drawBall(pen, { x, y }, radius);
}

/**
 * The part to keep, with the rest dimmed and a handle at each corner.
 * @param {CanvasRenderingContext2D} context
 * @param {Place} crop left, top, right and bottom
 * @param {{width: number, height: number}} photo
 * @param {number} scale
 */
export function drawCrop(context, [left, top, right, bottom], { width, height }, scale) {
  context.beginPath();
  context.rect(0, 0, width, height);
  context.rect(left, top, right - left, bottom - top);
  context.fillStyle = "#0008";
  context.fill("evenodd");
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  stroke(context, READ, 2 / scale);
  for (const x of [left, right]) {
    for (const y of [top, bottom]) {
      disc(context, { x, y }, 10 / scale, INKS.sheet);
      disc(context, { x, y }, 7 / scale, READ);
    }
  }
}

/**
 * Where the arrow keys have got to.
 * @param {CanvasRenderingContext2D} context
 * @param {Place} place
 * @param {number} scale
 */
export function drawSight(context, [x, y], scale) {
  context.beginPath();
  context.arc(x, y, 13 / scale, 0, 2 * Math.PI);
  context.moveTo(x, y);
  context.arc(x, y, 0.5 / scale, 0, 2 * Math.PI);
  stroke(context, INKS.sheet, 5 / scale);
  stroke(context, INKS.thread, 2.5 / scale);
}

/** @param {Wash} wash */
function washOf(wash) {
  let canvas = washes.get(wash);
  if (!canvas) {
    const image = new ImageData(wash.width, wash.pixels.length / wash.width);
    wash.pixels.forEach((isPassage, at) => {
      if (isPassage) image.data.set(WASH, 4 * at);
    });
    const context = contextOf(image.width, image.height);
    context.putImageData(image, 0, 0);
    canvas = context.canvas;
    washes.set(wash, canvas);
  }
  return canvas;
}

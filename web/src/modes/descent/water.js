// The flood, as an ink wash. Everything here draws in tiles of the whole shaft.
import { stroke } from "../../board/ink.js";
import { isCell } from "../../board/tile-walls.js";

/** @typedef {import("../../board/ink.js").Pen & {time: number}} Wash in seconds, for what ripples */

const SIDES = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const SEAM = 0.03; // neighbouring patches overlap by this much, so that no paper shows between

/**
 * A number from 0 to 1 that belongs to a place, for the unevenness of a brush.
 * @param {number} x
 * @param {number} y
 */
export function grain(x, y) {
  return Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;
}

/**
 * @param {Wash} wash
 * @param {(x: number, y: number) => number | undefined} tileAt
 * @param {import("meiro/bridge/descent").Legend} legend
 * @param {number} rising how full the cells that are filling are, from 0 to 1
 */
export function drawFlood(wash, tileAt, { dry, water }, rising) {
  const { context, color, range, time } = wash;
  const [body, lips, current, ripples] = [0, 1, 2, 3].map(() => new Path2D());
  for (let y = range.top; y <= range.bottom; y++) {
    for (let x = range.left; x <= range.right; x++) {
      if (tileAt(x, y) !== water) continue;
      if (isCell(x, y)) {
        body.rect(x - 1 - SEAM, y - 1 - SEAM, 2 + 2 * SEAM, 2 + 2 * SEAM);
        if (grain(x, y) < 0.4) addRipple(ripples, x, y, time);
        continue;
      }
      for (const [dx, dy] of SIDES) {
        const beyond = tileAt(x + dx, y + dy);
        if (beyond === dry) addFront(body, lips, new DOMMatrix([dx, dy, -dy, dx, x, y]), rising);
        if (beyond !== water) continue;
        current.moveTo(x, y);
        current.lineTo(x + dx + grain(x + dx, y + dy) * 0.3 - 0.15, y + dy);
      }
    }
  }
  context.save();
  context.fillStyle = color("water");
  context.fill(body);
  context.clip(body);
  context.lineCap = context.lineJoin = "round";
  // Each pass of the brush is narrower, so the ink gathers in the middle of the stream.
  layBrush(context, current, color("water-deep"), 0.16, [1.7, 1.25, 0.7]);
  layBrush(context, ripples, color("foam"), 0.75, [0.08]);
  context.lineCap = "butt"; // or a lip would stain the far side of a wall
  layBrush(context, lips, color("water-deep"), 0.3, [0.6, 0.22]);
  context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {string} color
 * @param {number} alpha
 * @param {number[]} widths one for each pass
 */
function layBrush(context, path, color, alpha, widths) {
  context.strokeStyle = color;
  context.globalAlpha = alpha;
  for (const width of widths) {
    context.lineWidth = width;
    context.stroke(path);
  }
}

/**
 * Water coming into a cell, with a tongue that leads and has flattened as the cell is full.
 * @param {Path2D} body
 * @param {Path2D} lips
 * @param {DOMMatrix} doorway takes the origin to the doorway, and x to the way of the flow
 * @param {number} share
 */
function addFront(body, lips, doorway, share) {
  const edge = 2 * share ** 1.5;
  const tip = Math.min(edge + 1.1 * Math.sin(Math.PI * share), 4 - edge);
  const lip = new Path2D(`M${edge} -1Q${tip} 0 ${edge} 1`);
  lips.addPath(lip, doorway);
  lip.lineTo(-SEAM, 1);
  lip.lineTo(-SEAM, -1);
  body.addPath(lip, doorway);
}

/**
 * @param {Path2D} path
 * @param {number} x
 * @param {number} y
 * @param {number} time
 */
function addRipple(path, x, y, time) {
  const sway = Math.sin(time * 1.7 + grain(y, x) * 7);
  const [left, level] = [x - 0.5 + 0.12 * sway, y + grain(y, x) * 0.8 - 0.4];
  path.moveTo(left, level);
  path.quadraticCurveTo(left + 0.25, level + 0.3, left + 0.5, level);
  path.quadraticCurveTo(left + 0.75, level + 0.3, left + 1, level);
}

/**
 * The lake that lies over the entrance, in bands that darken toward its bed.
 * @param {Wash} wash
 */
export function drawLake({ context, color, range, time }) {
  const [left, right] = [range.left - 1, range.right + 1];
  context.save();
  for (const [band, level] of [-6.4, -4.9, -3.3, -1.7].entries()) {
    context.beginPath();
    context.moveTo(left, 0);
    for (let x = left; x <= right; x += 0.25) {
      const phase = x * (0.55 + band * 0.08) + band * 2.1 + time * (band % 2 ? 0.7 : -0.6);
      context.lineTo(x, level + 0.3 * Math.sin(phase) + 0.15 * Math.sin(phase * 0.43));
    }
    context.lineTo(right, 0);
    context.globalAlpha = band ? 0.2 : 1;
    context.fillStyle = color(band ? "water-deep" : "water");
    context.fill();
    context.globalAlpha = 0.5;
    stroke(context, color(band ? "foam" : "water-deep"), 0.07);
  }
  context.restore();
}

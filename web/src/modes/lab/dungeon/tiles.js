// Rows of the dungeon's legend, drawn as an inked map. The context's unit is one tile.
import { stroke } from "../../../board/thread.js";

/** The colour under each tile that has one. */
const GROUNDS = Object.entries({
  rule: "-|",
  sheet: ".O<>k+",
  "floor-corridor": "#",
  "floor-water": "~",
  "floor-grass": '"',
  "floor-chasm": ":",
  gold: "=",
});

/**
 * A mark for each tile, as a path across a square of 16, with its colour and its line's width.
 * @type {Record<string, [path: string, color: string, width: number]>}
 */
const MARKS = {
  "~": ["M3 9l3-2 4 2 3-2", "indigo", 1],
  '"': ["M5 6l3 6 3-6M8 12V4", "moss", 1],
  ":": ["M5 11l6-6", "edge", 1],
  O: ["M8 8h.01", "ink", 11],
  "+": ["M5 5h6v6H5z", "floor-door", 7],
  "=": ["M4 4l8 8M12 4l-8 8", "sheet", 2.5],
  k: ["M7 8a3 3 0 1 0 0 .01M7 8h7v4M11 8v3", "gold", 2.5],
  "<": ["M3 11l5-7 5 7", "moss", 3.5],
  ">": ["M3 3l5 5 5-5M3 8l5 5 5-5", "thread", 3],
};
const SHAPES = Object.fromEntries(
  Object.entries(MARKS).map(([tile, [path]]) => [tile, new Path2D(path)]),
);

/** In pixels per tile. Below this, the hatching of water, grass and chasm is only a blur. */
const FINE = 7;

/**
 * @param {import("../../../ui/surface.js").Surface} surface
 * @param {string[]} rows
 * @param {number} scale pixels per tile
 */
export function drawTiles(surface, rows, scale) {
  const { context } = surface;
  for (const [color, tiles] of GROUNDS) {
    context.beginPath();
    rows.forEach((row, y) => {
      for (const run of row.matchAll(new RegExp(`[${tiles}]+`, "g"))) {
        context.rect(run.index, y, run[0].length, 1);
      }
    });
    context.fillStyle = surface.color(color);
    context.fill();
  }
  for (const [tile, [, color, width]] of Object.entries(MARKS)) {
    if (width === 1 && scale < FINE) continue;
    const marks = new Path2D();
    rows.forEach((row, y) => {
      for (let x = row.indexOf(tile); x >= 0; x = row.indexOf(tile, x + 1)) {
        marks.addPath(SHAPES[tile], { a: 1 / 16, d: 1 / 16, e: x, f: y });
      }
    });
    context.strokeStyle = surface.color(color);
    context.lineWidth = width / 16;
    context.lineCap = context.lineJoin = "round";
    context.stroke(marks);
  }
  traceOutline(context, rows);
  stroke(context, surface.color("ink"), Math.max(0.11, 0.9 / scale));
}

/**
 * The edge between the dungeon and the stone round it.
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} rows
 */
function traceOutline(context, rows) {
  const solid = (x = 0, y = 0) => " -|".includes(rows[y][x]);
  context.beginPath();
  for (let y = 1; y < rows.length; y++) {
    for (let x = 1; x < rows[y].length; x++) {
      if (solid(x, y) !== solid(x - 1, y)) {
        context.moveTo(x, y);
        context.lineTo(x, y + 1);
      }
      if (solid(x, y) !== solid(x, y - 1)) {
        context.moveTo(x, y);
        context.lineTo(x + 1, y);
      }
    }
  }
}

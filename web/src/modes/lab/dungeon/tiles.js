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
 * The colour of each tile's mark, if it is not plain ink. The engine sends the marks themselves.
 * @type {Record<string, string>}
 */
const MARK_COLORS = {
  "~": "indigo",
  '"': "moss",
  ":": "edge",
  "+": "floor-door",
  "=": "sheet",
  k: "gold",
  "<": "moss",
  ">": "thread",
};

/** In pixels per tile. Below this, the hatching of water, grass and chasm is only a blur. */
const FINE = 7;

/**
 * @param {import("../../../ui/surface.js").Surface} surface
 * @param {string[]} rows
 * @param {import("meiro/bridge/lab/dungeon").Run["marks"]} marks
 * @param {number} scale pixels per tile
 */
export function drawTiles(surface, rows, marks, scale) {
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
  for (const [tile, { width, lines }] of Object.entries(marks)) {
    if (width === 1 && scale < FINE) continue;
    const shape = new Path2D(lines.map((line) => `M${line.join(" ")}`).join(""));
    const stamped = new Path2D();
    rows.forEach((row, y) => {
      for (let x = row.indexOf(tile); x >= 0; x = row.indexOf(tile, x + 1)) {
        stamped.addPath(shape, { a: 1 / 16, d: 1 / 16, e: x, f: y });
      }
    });
    context.strokeStyle = surface.color(MARK_COLORS[tile] ?? "ink");
    context.lineWidth = width / 16;
    context.lineCap = context.lineJoin = "round";
    context.stroke(stamped);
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

// Rows of the dungeon's legend, drawn as an inked map.
import { wallsAround } from "../../../board/tile-outlines.js";
import { paintWalls } from "../../../board/walls.js";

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
 * @param {import("../../../board/ink.js").Pen} pen
 * @param {string[]} rows
 * @param {import("meiro/bridge/lab/dungeon").Run["marks"]} marks
 */
export function drawTiles(pen, rows, marks) {
  const { context, scale } = pen;
  for (const [color, tiles] of GROUNDS) {
    context.beginPath();
    rows.forEach((row, y) => {
      for (const run of row.matchAll(new RegExp(`[${tiles}]+`, "g"))) {
        context.rect(run.index, y, run[0].length, 1);
      }
    });
    context.fillStyle = pen.color(color);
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
    context.strokeStyle = pen.color(MARK_COLORS[tile] ?? "ink");
    context.lineWidth = width / 16;
    context.lineCap = context.lineJoin = "round";
    context.stroke(stamped);
  }
  const stone = wallsAround((x, y) => " -|".includes(rows[y][x]));
  paintWalls(pen, stone, "ink", Math.max(0.11, 0.9 / scale));
}

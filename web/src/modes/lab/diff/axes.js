// Where the graph lies on its canvas, and the two texts written along its sides.
import { t } from "./words.js";

/** @typedef {import("../../../ui/surface.js").Surface} Surface */
/** @import { Run } from "meiro/bridge/lab/diff" */

/**
 * In pixels.
 * @typedef {object} Frame
 * @property {number} left
 * @property {number} top
 * @property {number} across one item of the old text
 * @property {number} down one item of the new text
 * @property {number} names the room for names on the left; 0 when they would be too small
 * @property {number} above the room for names on top
 * @property {string} font
 */

const MARGIN = 14;
const CAPTION = 16;
const LARGEST_CELL = 56;
const SMALLEST_NAMED_CELL = 9;
const SLANT = Math.PI / 3;

/**
 * @param {Surface} surface
 * @param {Run} run
 * @returns {Frame}
 */
export function layOut({ width, height, context, canvas }, run) {
  const [columns, rows] = [Math.max(run.width, 1), Math.max(run.height, 1)];
  const [roomX, roomY] = [width, height].map((side) => side - 2 * MARGIN - CAPTION);
  let across = Math.min(LARGEST_CELL, roomX / columns);
  let down = Math.min(LARGEST_CELL, roomY / rows);
  const size = Math.max(10, Math.min(15, Math.min(across, down) * 0.55));
  const font = `${size}px ${getComputedStyle(canvas).fontFamily}`;
  let [names, above, beyond] = [0, 0, 0];
  if ("names" in run) {
    across = down = Math.min(across, down);
    context.font = font;
    const [widestOld, widestNew] = [run.names.old, run.names.new].map((side) =>
      Math.max(0, ...side.map((name) => context.measureText(name).width)),
    );
    const slanted = run.by !== "chars";
    const left = Math.min(widestNew, width / 4) + 10;
    const top = slanted ? Math.min(widestOld * Math.sin(SLANT), height / 5) + 12 : 22;
    const right = slanted ? Math.max(0, top / Math.tan(SLANT) - across / 2) : 0;
    const cell = Math.min(across, (roomX - left - right) / columns, (roomY - top) / rows);
    if (cell >= SMALLEST_NAMED_CELL) {
      [names, above, beyond] = [left, top, right];
      across = down = cell;
    }
  }
  const left = (width + CAPTION + names - beyond - across * run.width) / 2;
  const top = (height + CAPTION + above - down * run.height) / 2;
  return { left, top, across, down, names, above, font };
}

/**
 * @param {Surface} surface
 * @param {Run} run
 * @param {Frame} frame
 * @param {import("meiro/bridge/lab/diff").Move} [picked] its items are set in bold
 */
export function drawNames(surface, run, { left, top, across, down, names, above, font }, picked) {
  const { context } = surface;

  /** @type {(text: string, x: number, y: number, turn: number, align: CanvasTextAlign) => void} */
  const write = (text, x, y, turn, align) => {
    context.save();
    context.translate(x, y);
    context.rotate(-turn);
    context.textAlign = align;
    context.fillText(text, 0, 0);
    context.restore();
  };

  /** @type {(name: string, room: number, bold: boolean) => string} */
  const fitted = (name, room, bold) => {
    context.font = font;
    const letters = [...name];
    let text = name;
    while (letters.length > 1 && context.measureText(text).width > room) {
      letters.pop();
      text = `${letters.join("")}…`;
    }
    if (bold) context.font = `bold ${font}`;
    return text;
  };

  context.textBaseline = "middle";
  context.font = font.replace(/^[\d.]+/, "12");
  context.fillStyle = surface.color("faint");
  const [middleX, middleY] = [left + (across * run.width) / 2, top + (down * run.height) / 2];
  write(t("oldAxis", { count: run.width }), middleX, top - above - CAPTION, 0, "center");
  const upright = Math.PI / 2;
  write(t("newAxis", { count: run.height }), left - names - CAPTION, middleY, upright, "center");
  if (!names || !("names" in run)) return;

  const { x = 0, y = 0, endX = 0, endY = 0 } = picked ?? {};
  context.fillStyle = surface.color("ink");
  run.names.old.forEach((name, column) => {
    const text = fitted(name, (above - 11) / Math.sin(SLANT), column >= x && column < endX);
    const middle = left + (column + 0.5) * across;
    if (run.by === "chars") write(text, middle, top - 13, 0, "center");
    else write(text, middle, top - 9, SLANT, "left");
  });
  run.names.new.forEach((name, row) => {
    const text = fitted(name, names - 9, row >= y && row < endY);
    write(text, left - 9, top + (row + 0.5) * down, 0, "right");
  });
}

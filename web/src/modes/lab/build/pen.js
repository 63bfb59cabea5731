import { disc, stroke } from "../../../board/thread.js";
import { inkWidth, traceWalls } from "../../../board/walls.js";

const MARGIN = 8; // pixels
const LARGEST_CELL = 110;
const SMALLEST_TYPE = 8;

/** @typedef {import("./tape.js").Point} Point */
/** @typedef {(x: number, y: number) => unknown} Test */

/** Draws on a maze that is fitted to a canvas. It measures in tiles, and names its colours. */
export class Pen {
  /**
   * @param {import("../../../ui/surface.js").Surface} surface
   * @param {{width: number, height: number}} size in tiles
   */
  constructor(surface, { width, height }) {
    const { context, ratio } = surface;
    const [across, down] = [width - 1, height - 1];
    const room = Math.min(
      (surface.width - 2 * MARGIN) / across,
      (surface.height - 2 * MARGIN) / down,
      LARGEST_CELL / 2,
    );
    // Cells begin on whole device pixels, or seams would show between their fills.
    const unit = Math.max(1, Math.floor(2 * room * ratio)) / 2;
    const left = Math.round((surface.canvas.width - across * unit) / 2);
    const top = Math.round((surface.canvas.height - down * unit) / 2);
    context.setTransform(unit, 0, 0, unit, left, top);

    this.context = context;
    this.color = (/** @type {string} */ name) => surface.color(name);
    this.font = getComputedStyle(surface.canvas).fontFamily;
    this.scale = unit / ratio;
    this.range = { left: 0, top: 0, right: across, bottom: down };
    this.ink = inkWidth(this.scale);
  }

  /**
   * The tiles that pass `test`, of every other row and column: from 1 for cells, 0 for posts.
   * @param {0 | 1} first
   * @param {Test} test
   */
  *#lattice(first, test) {
    for (let y = first; y <= this.range.bottom; y += 2) {
      for (let x = first; x <= this.range.right; x += 2) {
        if (test(x, y)) yield/** @type {Point} */ ([x, y]);
      }
    }
  }

  /** @param {Test} test */
  cells(test = () => true) {
    return this.#lattice(1, test);
  }

  /** @param {Test} test */
  posts(test) {
    return this.#lattice(0, test);
  }

  /**
   * @param {Iterable<Point>} cells
   * @param {string} color
   */
  fill(cells, color, opacity = 1) {
    this.context.fillStyle = this.color(color);
    this.context.globalAlpha = opacity;
    for (const [x, y] of cells) this.context.fillRect(x - 1, y - 1, 2, 2);
    this.context.globalAlpha = 1;
  }

  /**
   * @param {Iterable<Point>} tiles
   * @param {string} color
   * @param {number} radius
   */
  dots(tiles, color, radius) {
    for (const [x, y] of tiles) disc(this.context, { x, y }, radius, this.color(color));
  }

  /**
   * @param {Point} tile
   * @param {string} color
   * @param {number} radius
   */
  ring([x, y], color, radius) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    stroke(this.context, this.color(color), this.ink);
  }

  /**
   * @param {Iterable<[number, number, number, number]>} lines each from x, y to x, y
   * @param {string} color
   * @param {number} width
   */
  lines(lines, color, width) {
    this.context.beginPath();
    for (const [x, y, toX, toY] of lines) {
      this.context.moveTo(x, y);
      this.context.lineTo(toX, toY);
    }
    stroke(this.context, this.color(color), width);
  }

  /**
   * @param {Iterable<Point>} cells
   * @param {Point} way a step of one tile
   * @param {string} color
   */
  arrows(cells, [dx, dy], color) {
    this.context.beginPath();
    for (const [x, y] of cells) {
      const [tipX, tipY] = [x + 0.4 * dx, y + 0.4 * dy];
      this.context.moveTo(x - 0.4 * dx, y - 0.4 * dy);
      this.context.lineTo(tipX, tipY);
      this.context.moveTo(tipX - 0.25 * (dx + dy), tipY - 0.25 * (dy + dx));
      this.context.lineTo(tipX, tipY);
      this.context.lineTo(tipX - 0.25 * (dx - dy), tipY - 0.25 * (dy - dx));
    }
    stroke(this.context, this.color(color), this.ink * 0.6);
  }

  /**
   * A line from post to post along each tile between two cells that passes `test`.
   * @param {Test} test
   * @param {string} color
   */
  walls(test, color, width = this.ink) {
    this.context.beginPath();
    traceWalls(this.context, test, this.range);
    stroke(this.context, this.color(color), width);
  }

  /**
   * A line from cell to cell across each such tile.
   * @param {Test} test
   * @param {string} color
   */
  thread(test, color) {
    /** @type {[number, number, number, number][]} */
    const lines = [];
    for (const [x, y] of this.cells()) {
      if (test(x + 1, y)) lines.push([x, y, x + 2, y]);
      if (test(x, y + 1)) lines.push([x, y, x, y + 2]);
    }
    this.lines(lines, color, 0.4);
  }

  /**
   * Write on a cell, unless that would be too small to read.
   * @param {string} text
   * @param {Point} cell
   * @param {number} size
   */
  write(text, [x, y], size) {
    const { context, scale } = this;
    if (size * scale < SMALLEST_TYPE) return;
    context.save();
    context.scale(1 / scale, 1 / scale); // some browsers cannot lay out type that is 1 unit high
    context.font = `600 ${size * scale}px ${this.font}`;
    context.textAlign = "center";
    context.fillStyle = this.color("ink");
    context.fillText(text, x * scale, (y + 0.36 * size) * scale);
    context.restore();
  }
}

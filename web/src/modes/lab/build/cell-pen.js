import { disc, inkWidth, stroke, write } from "../../../board/ink.js";
import { wallsBetweenCells } from "../../../board/tile-walls.js";
import { scaleToFit, View } from "../../../board/view.js";
import { paintWalls } from "../../../board/walls.js";

const [MARGIN, NARROW_MARGIN, NARROW] = [8, 1, 200]; // pixels
const LARGEST_CELL = 110;
const SMALLEST_TYPE = 8;

/** @typedef {import("./tape.js").Point} Point */
/** @typedef {import("../../../board/tile-walls.js").TileTest} Test */

/** A pen for the cells and posts of a maze that is fitted to a canvas. It names its colours. */
export class CellPen {
  /**
   * @param {import("../../../ui/surface.js").Surface} surface
   * @param {{width: number, height: number}} size in tiles
   */
  constructor(surface, { width, height }) {
    const { context, ratio } = surface;
    const [across, down] = [width - 1, height - 1];
    const margin = surface.width < NARROW ? NARROW_MARGIN : MARGIN;
    const fit = scaleToFit({ width: across, height: down }, surface, margin);
    const cellPixels = Math.max(1, Math.floor(Math.min(2 * fit, LARGEST_CELL) * ratio));
    const view = View.seamless(surface, cellPixels / 2, { x: across / 2, y: down / 2 });
    view.aim(surface);

    this.context = context;
    this.color = surface.color;
    this.font = getComputedStyle(surface.canvas).fontFamily;
    this.scale = view.scale;
    this.range = { left: 0, top: 0, right: across, bottom: down };
    this.ink = inkWidth(this.scale);
  }

  /** Where a tile is drawn. @param {Point} tile */
  at([x, y]) {
    return { x, y };
  }

  /** @param {Point[]} tiles @returns {Point[]} */
  points(tiles) {
    return tiles.map((tile) => this.at(tile)).map(({ x, y }) => [x, y]);
  }

  /** Add a cell's floor to the path. @param {Point} cell */
  outline([x, y]) {
    this.context.rect(x - 1, y - 1, 2, 2);
  }

  /**
   * The tiles that pass `test`, of every other row and column: from 1 for cells, 0 for posts.
   * @param {0 | 1} first
   * @param {Test} test
   */
  *#everyOther(first, test) {
    for (let y = first; y <= this.range.bottom; y += 2) {
      for (let x = first; x <= this.range.right; x += 2) {
        if (test(x, y)) yield/** @type {Point} */ ([x, y]);
      }
    }
  }

  /** @param {Test} test */
  cells(test = () => true) {
    return this.#everyOther(1, test);
  }

  /** @param {Test} test */
  posts(test) {
    return this.#everyOther(0, test);
  }

  /**
   * @param {Iterable<Point>} cells
   * @param {string} color
   */
  fill(cells, color, opacity = 1) {
    this.context.fillStyle = this.color(color);
    this.context.globalAlpha = opacity;
    this.context.beginPath();
    for (const cell of cells) this.outline(cell);
    this.context.fill();
    this.context.globalAlpha = 1;
  }

  /**
   * @param {Iterable<Point>} tiles
   * @param {string} color
   * @param {number} radius
   */
  dots(tiles, color, radius) {
    for (const tile of tiles) disc(this.context, this.at(tile), radius, this.color(color));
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
    paintWalls(this, wallsBetweenCells(test), color, width);
  }

  /**
   * A line from cell to cell across each such tile.
   * @param {Test} test
   */
  thread(test) {
    /** @type {[number, number, number, number][]} */
    const lines = [];
    for (const [x, y] of this.cells()) {
      if (test(x + 1, y)) lines.push([x, y, x + 2, y]);
      if (test(x, y + 1)) lines.push([x, y, x, y + 2]);
    }
    this.lines(lines, "thread", 0.4);
  }

  /**
   * Write on a cell. Small type grows to fill it, and is left out if even that is too small to read.
   * @param {string} text
   * @param {Point} cell
   * @param {number} size
   */
  write(text, cell, size) {
    const { x, y } = this.at(cell);
    const pixels = Math.min(
      Math.max(size * this.scale, SMALLEST_TYPE),
      (1.9 * this.scale) / Math.max(1, 0.7 * text.length),
    );
    if (pixels < SMALLEST_TYPE - 1.5) return;
    const font = `600 ${pixels}px ${this.font}`;
    const place = { x, y: y + (0.36 * pixels) / this.scale };
    write(this, text, place, { font, textBaseline: "alphabetic", fillStyle: this.color("ink") });
  }
}

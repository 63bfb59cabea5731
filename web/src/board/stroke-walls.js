// Walls of a maze on any grid. The engine sends a figure for each kind of cell, and where each
// cell lies and how it is turned; nothing here knows one grid from another.

/** @import { StrokeMap } from "meiro/bridge/stroke_maps" */
/** @import { Spot } from "../ui/gestures.js" */
/** @import { Range } from "./view.js" */
/** @import { MazeWalls } from "./walls.js" */

/** @typedef {Pick<CanvasPath, "moveTo" | "lineTo">} Tracer */

const BLOCK = 8; // tiles along a square of the index
const SHADE = 60; // of 255, for a tile of wall in a tile of ground; most walls are traced twice
const REACH = 2.5; // tiles; no wall is farther from its cell's centre

/** @implements {MazeWalls} */
export class StrokeWalls {
  #figureOf;
  #places;
  #floor;
  /** @type {number[][]} the cells whose centres are in each block */
  #blocks = [];
  #across = 0;
  /** @type {Uint8Array | null} 1 for each cell whose walls are shown, unless all are */
  #known = null;

  /** @param {StrokeMap} map */
  constructor(map) {
    this.map = map;
    this.width = map.width;
    this.height = map.height;
    this.passageWidth = map.passageWidth;
    /** For each cell, a bit for each open side. After changing one, have the layer forget. */
    this.joins = map.joins.slice();
    this.#figureOf = new Uint16Array(map.figureOf.slice().buffer);
    this.#places = new Float32Array(map.places.slice().buffer);
    this.#floor = new Path2D(map.floor);
    this.#across = Math.ceil(map.width / BLOCK);
    for (let cell = 0; cell < this.joins.length; cell++) {
      const { x, y } = this.centre(cell);
      const block = Math.floor(y / BLOCK) * this.#across + Math.floor(x / BLOCK);
      this.#blocks[block] ??= [];
      this.#blocks[block].push(cell);
    }
  }

  /**
   * @param {number} cell
   * @returns {Spot}
   */
  centre(cell) {
    return { x: this.#places[3 * cell], y: this.#places[3 * cell + 1] };
  }

  /**
   * Visit the cells that reach into a range, and a few more.
   * @param {Range} range
   * @param {(cell: number) => void} visit
   */
  eachCell({ left, top, right, bottom }, visit) {
    const first = (/** @type {number} */ at) => Math.max(0, Math.floor((at - REACH) / BLOCK));
    const lastColumn = Math.min(this.#across - 1, (right + REACH) / BLOCK);
    const lastRow = Math.min(this.height, bottom + REACH) / BLOCK;
    for (let row = first(top); row <= lastRow; row++) {
      for (let column = first(left); column <= lastColumn; column++) {
        for (const cell of this.#blocks[row * this.#across + column] ?? []) visit(cell);
      }
    }
  }

  /** The same maze with no wall yet, for `learn` to fill in. */
  blank() {
    const walls = new StrokeWalls(this.map);
    walls.#known = new Uint8Array(this.joins.length);
    return walls;
  }

  /** @param {number} cell all of whose walls are to be shown */
  learn(cell) {
    if (this.#known) this.#known[cell] = 1;
  }

  /**
   * @param {Tracer} path
   * @param {Range} range
   */
  trace(path, range) {
    this.eachCell(range, (cell) => {
      if (this.#known && !this.#known[cell]) return;
      for (const { sides, open, points } of this.map.figures[this.#figureOf[cell]].walls) {
        if ((this.joins[cell] & sides) === open) this.#tracePoints(path, cell, points);
      }
    });
  }

  /**
   * The floor of one cell, out to its sides.
   * @param {CanvasPath} path
   * @param {number} cell
   */
  traceCell(path, cell) {
    this.#tracePoints(path, cell, this.map.figures[this.#figureOf[cell]].floor);
  }

  /**
   * @param {Tracer} path
   * @param {number} cell
   * @param {number[]} points
   */
  #tracePoints(path, cell, points) {
    const x = this.#places[3 * cell];
    const y = this.#places[3 * cell + 1];
    const turn = this.#places[3 * cell + 2];
    const cos = turn ? Math.cos(turn) : 1;
    const sin = turn ? Math.sin(turn) : 0;
    for (let at = 0; at < points.length; at += 2) {
      const toX = x + points[at] * cos - points[at + 1] * sin;
      const toY = y + points[at] * sin + points[at + 1] * cos;
      if (at) path.lineTo(toX, toY);
      else path.moveTo(toX, toY);
    }
  }

  /**
   * @param {import("./ink.js").Pen} pen
   * @param {string} ink
   */
  fillFloor({ context, color }, ink) {
    context.fillStyle = color(ink);
    context.fill(this.#floor, "evenodd");
  }

  /**
   * Each piece of wall is shared among the four pixels nearest its middle.
   * @param {CanvasRenderingContext2D} context
   * @param {Spot} corner
   * @param {number} scale
   */
  shade(context, corner, scale) {
    const { width, height } = context.canvas;
    const shares = new Float32Array((width + 2) * (height + 2));
    const weight = SHADE * scale * scale;
    let [penX, penY] = [0, 0];
    /** @type {Tracer} */
    const shader = {
      moveTo(x, y) {
        penX = x;
        penY = y;
      },
      lineTo(x, y) {
        const length = Math.sqrt((x - penX) ** 2 + (y - penY) ** 2);
        const pieces = Math.ceil(length * scale);
        for (let piece = 0.5; piece < pieces; piece++) {
          const across = (penX + ((x - penX) * piece) / pieces - corner.x) * scale + 0.5;
          const down = (penY + ((y - penY) * piece) / pieces - corner.y) * scale + 0.5;
          if (across < 0 || down < 0 || across >= width + 1 || down >= height + 1) continue;
          spread(shares, width + 2, across, down, (weight * length) / pieces);
        }
        shader.moveTo(x, y);
      },
    };
    const [right, bottom] = [corner.x + width / scale, corner.y + height / scale];
    const rim = 1 / scale;
    this.trace(shader, { left: corner.x - rim, top: corner.y - rim, right, bottom });
    const image = context.createImageData(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        image.data[4 * (y * width + x) + 3] = shares[(y + 1) * (width + 2) + x + 1];
      }
    }
    context.putImageData(image, 0, 0);
  }
}

/**
 * @param {Float32Array} shares
 * @param {number} stride
 * @param {number} x
 * @param {number} y
 * @param {number} amount
 */
function spread(shares, stride, x, y, amount) {
  const at = Math.floor(y) * stride + Math.floor(x);
  const right = x % 1;
  const below = y % 1;
  shares[at] += amount * (1 - right) * (1 - below);
  shares[at + 1] += amount * right * (1 - below);
  shares[at + stride] += amount * (1 - right) * below;
  shares[at + stride + 1] += amount * right * below;
}

// Walls from tiles. In a lattice, a cell is a tile whose x and y are both odd, a post is one whose
// x and y are both even, and each of the others is the wall or the gap between two cells.

/** @import { TileMap } from "meiro/bridge/maps" */
/** @import { Spot } from "../ui/gestures.js" */
/** @import { Range } from "./view.js" */
/** @import { MazeWalls, Walls } from "./walls.js" */

/** @typedef {(x: number, y: number) => unknown} TileTest */

/** @type {TileMap} */
export const NO_TILES = { width: 0, height: 0, tiles: new Uint8Array(), lattice: false };

/** @type {TileTest} */
export const isCell = (x, y) => x & y & 1;

/** @type {TileTest} */
export const isPost = (x, y) => !((x | y) & 1);

/**
 * Lines from post to post, one for each run of wall between cells.
 * @param {TileTest} isWall
 * @returns {Walls}
 */
export function wallsBetweenCells(isWall) {
  return {
    trace(path, { left, top, right, bottom }) {
      for (let y = top + (top & 1); y <= bottom; y += 2) {
        for (let x = left | 1; x <= right; x += 2) {
          if (!isWall(x, y)) continue;
          path.moveTo(x - 1, y);
          while (x + 2 <= right && isWall(x + 2, y)) x += 2;
          path.lineTo(x + 1, y);
        }
      }
      for (let x = left + (left & 1); x <= right; x += 2) {
        for (let y = top | 1; y <= bottom; y += 2) {
          if (!isWall(x, y)) continue;
          path.moveTo(x, y - 1);
          while (y + 2 <= bottom && isWall(x, y + 2)) y += 2;
          path.lineTo(x, y + 1);
        }
      }
    },
  };
}

/**
 * A whole map: thin lines if it is a lattice, and otherwise a block for each tile of wall.
 * @implements {MazeWalls}
 */
export class TileWalls {
  /**
   * @param {TileMap} map
   * @param {boolean} [solid] blocks, even on a lattice
   */
  constructor(map, solid = false) {
    this.map = map;
    this.width = map.width;
    this.height = map.height;
    this.solid = solid || !map.lattice;
    this.passageWidth = this.solid ? 1.2 : 2;
  }

  /** @type {TileTest} */
  isWall = (x, y) => this.map.tiles[y * this.width + x] === 1;

  /** The same map with no wall yet, for `learn` to fill in. */
  blank() {
    return new TileWalls({ ...this.map, tiles: new Uint8Array(this.map.tiles.length) }, this.solid);
  }

  /**
   * @param {number} x of a tile that is wall
   * @param {number} y
   */
  learn(x, y) {
    // A post is drawn as the end of its walls, and would be a stray dot without them.
    if (this.solid || !isPost(x, y)) this.map.tiles[y * this.width + x] = 1;
  }

  /**
   * @param {CanvasPath} path
   * @param {Range} range
   * @param {number} thickness
   */
  trace(path, range, thickness) {
    if (this.solid) return traceBlocks(path, this.isWall, range);
    wallsBetweenCells(this.isWall).trace(path, range, thickness);
    traceLonePosts(path, this.isWall, range);
  }

  /**
   * @param {import("./ink.js").Pen} pen
   * @param {string} ink
   */
  fillFloor({ context, color, range: { left, top, right, bottom } }, ink) {
    const rim = this.solid ? 0.5 : 0; // thin walls run through the middle of their tiles
    context.fillStyle = color(ink);
    context.fillRect(left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim);
  }

  /**
   * The floor of one tile, out to the walls beside it. A wall has none.
   * @param {CanvasPath} path
   * @param {number} x
   * @param {number} y
   */
  traceTile(path, x, y) {
    const half = this.solid ? 0.5 : 1;
    if (!this.isWall(x, y)) path.rect(x - half, y - half, 2 * half, 2 * half);
  }

  /**
   * From four samples for each pixel.
   * @param {CanvasRenderingContext2D} context
   * @param {Spot} corner
   * @param {number} scale
   */
  shade(context, corner, scale) {
    const { tiles, width, height } = this.map;
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    // Far out, a block of 2 by 2 tiles holds a cell, a post and two gaps wherever it falls, so the
    // lattice does not beat against the pixels.
    const block = !this.solid && scale < 1 ? 1 : 0;
    const first = (/** @type {number} */ start, /** @type {number} */ pixel) =>
      Math.round(start + (pixel + 0.25) / scale);
    const second = (/** @type {number} */ start, /** @type {number} */ pixel) =>
      block ? first(start, pixel) + 1 : Math.round(start + (pixel + 0.75) / scale);
    const weight = this.solid ? 63 : block ? 26 : 48;
    for (let row = 0; row < image.height; row++) {
      const [upper, lower] = [first(corner.y, row), second(corner.y, row)];
      if (upper < 0 || lower >= height) continue;
      for (let column = 0; column < image.width; column++) {
        const [left, right] = [first(corner.x, column), second(corner.x, column)];
        if (left < 0 || right >= width) continue;
        const above = tiles[upper * width + left] + tiles[upper * width + right];
        const below = tiles[lower * width + left] + tiles[lower * width + right];
        image.data[4 * (row * image.width + column) + 3] = (above + below) * weight;
      }
    }
    context.putImageData(image, 0, 0);
  }
}

/**
 * @param {CanvasPath} path
 * @param {TileTest} isWall
 * @param {Range} range
 */
function traceBlocks(path, isWall, { left, top, right, bottom }) {
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const first = x;
      while (x <= right && isWall(x, y)) x++;
      if (x > first) path.rect(first - 0.5, y - 0.5, x - first, 1);
    }
  }
}

/**
 * A dot for each post that stands alone, as braiding can leave one.
 * @param {CanvasPath} path
 * @param {TileTest} isWall
 * @param {Range} range
 */
function traceLonePosts(path, isWall, { left, top, right, bottom }) {
  for (let y = top + (top & 1); y <= bottom; y += 2) {
    for (let x = left + (left & 1); x <= right; x += 2) {
      if (isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1)) continue;
      if (!isWall(x, y)) continue;
      path.moveTo(x, y);
      path.lineTo(x + 0.01, y);
    }
  }
}

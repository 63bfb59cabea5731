// Where a map's places lie. A place is a number; a spot is where its middle is, in tiles.
import { StrokeWalls } from "../../../board/stroke-walls.js";
import { clamp } from "../../../ui/numbers.js";

/** @import { Spot } from "../../../ui/gestures.js" */
/** @import { Range } from "../../../board/view.js" */
/** @typedef {(place: number, x: number, y: number) => void} Visitor */

const NOWHERE = Object.freeze({ x: -9, y: -9 });
const CELL_REACH = 2; // tiles; no part of a cell is farther from its middle

export class TileLayout {
  /** The room inside a place, in tiles. */
  span = 1;

  /** @param {import("meiro/bridge/maps").TileMap} map */
  constructor(map) {
    this.map = map;
  }

  /** The spot of the place that a point is in, which may be off the map. @param {Spot} point */
  snap({ x, y }) {
    return { x: Math.round(x), y: Math.round(y) };
  }

  /** @param {Spot} spot @returns {number} or -1 if it is off the map */
  placeOf({ x, y }) {
    const { width, height } = this.map;
    return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  }

  /** @param {number} place */
  spotOf(place) {
    return { x: place % this.map.width, y: Math.floor(place / this.map.width) };
  }

  /** @param {number} place */
  nameOf(place) {
    const { x, y } = this.spotOf(place);
    return `(${x},${y})`;
  }

  /** @param {number} place */
  isWall(place) {
    return this.map.tiles[place] === 1;
  }

  /**
   * @param {Spot} spot
   * @param {Spot} way a step of 1, along an axis
   */
  beside({ x, y }, way) {
    const { width, height } = this.map;
    return { x: clamp(x + way.x, 0, width - 1), y: clamp(y + way.y, 0, height - 1) };
  }

  /**
   * The tiles from one to another, each beside the last, so that an erased stroke can be walked.
   * @param {Spot} from
   * @param {Spot} to
   */
  line(from, to) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.abs(dx) + Math.abs(dy);
    return Array.from({ length: length + 1 }, (_, step) => {
      const across = Math.round((Math.abs(dx) * step) / length);
      return { x: from.x + Math.sign(dx) * across, y: from.y + Math.sign(dy) * (step - across) };
    });
  }

  /**
   * @param {Range} range
   * @param {Visitor} visit
   */
  each({ left, top, right, bottom }, visit) {
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) visit(y * this.map.width + x, x, y);
    }
  }

  /**
   * @param {CanvasPath} path
   * @param {number} place
   */
  outline(path, place) {
    const { x, y } = this.spotOf(place);
    path.rect(x - 0.5, y - 0.5, 1, 1);
  }
}

/** The same for a maze on any grid, where a place is a cell. */
export class CellLayout {
  /** @param {import("meiro/bridge/stroke_maps").StrokeMap} map */
  constructor(map) {
    this.map = map;
    this.walls = new StrokeWalls(map);
    this.span = 0.8 * map.passageWidth;
  }

  /**
   * @param {Spot} spot
   * @param {number} reach
   * @param {(dx: number, dy: number) => number} gapTo a cell that far from the spot
   */
  #nearest({ x, y }, reach, gapTo = Math.hypot) {
    let [nearest, least] = [-1, reach];
    const range = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
    this.each(range, (cell, cellX, cellY) => {
      const gap = gapTo(cellX - x, cellY - y);
      if (gap < least) [nearest, least] = [cell, gap];
    });
    return nearest;
  }

  /** @param {Spot} point */
  snap(point) {
    const cell = this.placeOf(point);
    return cell < 0 ? NOWHERE : this.spotOf(cell);
  }

  /** @param {Spot} spot */
  placeOf(spot) {
    return this.#nearest(spot, CELL_REACH);
  }

  /** @param {number} cell */
  spotOf(cell) {
    return this.walls.centre(cell);
  }

  /** @param {number} cell */
  nameOf(cell) {
    return `#${cell}`;
  }

  isWall() {
    return false;
  }

  /** @type {TileLayout["beside"]} */
  beside = (spot, way) => {
    const cell = this.#nearest(spot, this.map.width + this.map.height, (dx, dy) => {
      const [along, across] = [dx * way.x + dy * way.y, dx * way.y - dy * way.x];
      return along > 0.4 ? along + 2 * Math.abs(across) : Infinity;
    });
    return cell < 0 ? spot : this.spotOf(cell);
  };

  /** @type {TileLayout["line"]} */
  line = (from, to) => {
    if (from === NOWHERE || to === NOWHERE) return [from, to];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.hypot(dx, dy) / this.span);
    return Array.from({ length: steps + 1 }, (_, step) =>
      this.snap({ x: from.x + (dx * step) / steps, y: from.y + (dy * step) / steps }),
    );
  };

  /** @type {TileLayout["each"]} */
  each = (range, visit) =>
    this.walls.eachCell(range, (cell) => {
      const { x, y } = this.spotOf(cell);
      visit(cell, x, y);
    });

  /**
   * A cell's floor. Where passages stand apart, as on a weave, that is its middle and its ways on.
   * @type {TileLayout["outline"]}
   */
  floor = (path, cell) => {
    const half = this.map.passageWidth / 2;
    if (half === 1) return this.walls.traceCell(path, cell);
    const { x, y } = this.spotOf(cell);
    const [north, east, south, west] = [0, 1, 2, 3].map((side) =>
      (this.map.joins[cell] >> side) & 1 ? 1 : half,
    );
    path.rect(x - west, y - half, west + east, 2 * half);
    path.rect(x - half, y - north, 2 * half, north + south);
  };

  /** @type {TileLayout["outline"]} */
  outline = (path, cell) => {
    this.walls.traceCell(path, cell);
    path.closePath();
  };
}

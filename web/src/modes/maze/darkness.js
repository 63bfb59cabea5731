import { StrokeWalls } from "../../board/stroke-walls.js";

/** @import { Position } from "../../board/thread.js" */
/** @import { TileWalls } from "../../board/tile-walls.js" */
/** @import { Range } from "../../board/view.js" */

const REACH = 7; // tiles at which the glow has faded
const [FLAME, EMBER, MEMORY] = ["#b8802e", "#452c14", "#2c3046"];
const SHADE = "#0c0a078c"; // over all that is out of reach

/** What the lantern has shown, and what it shows now. The engine decides both. */
export class Darkness {
  /** @type {number[]} */
  #lit = [];

  /** @param {TileWalls | StrokeWalls} walls */
  constructor(walls) {
    this.walls = walls;
    this.floor = walls instanceof StrokeWalls ? floorOfCells(walls) : floorOfTiles(walls);
    /** Only the walls that have been seen. */
    this.known = this.floor.known;
    this.seen = new Uint8Array(this.floor.count);
  }

  /** @param {import("meiro/bridge/maze_play").Sight} sight */
  reveal({ found, lit }) {
    this.#lit = lit.map(this.floor.patchAt);
    for (const patch of found.map(this.floor.patchAt)) {
      this.seen[patch] = 1;
      this.floor.learn(patch);
    }
  }

  /** @param {import("../../ui/gestures.js").Spot} place */
  hides({ x, y }) {
    return !this.seen[this.floor.patchAt([x, y])];
  }

  /**
   * The floor: black, moonlit where it is remembered, and aglow where it is in sight.
   * @param {import("../../board/ink.js").Pen} pen
   * @param {import("../../ui/gestures.js").Spot} player
   */
  draw(pen, player) {
    const { context, range } = pen;
    this.walls.fillFloor(pen, "gloom");
    context.beginPath();
    this.floor.eachOf(this.seen, range, (patch) => this.floor.trace(context, patch));
    context.fillStyle = MEMORY;
    context.fill();
    context.beginPath();
    for (const patch of this.#lit) this.floor.trace(context, patch);
    const glow = context.createRadialGradient(player.x, player.y, 0, player.x, player.y, REACH);
    glow.addColorStop(0, FLAME);
    glow.addColorStop(0.6, EMBER);
    context.fillStyle = glow;
    context.fill();
  }

  /**
   * Let the walls fade with their distance from the flame.
   * @param {import("../../board/ink.js").Pen} pen
   * @param {import("../../ui/gestures.js").Spot} player
   */
  dim({ context, range: { left, top, right, bottom } }, { x, y }) {
    const shade = context.createRadialGradient(x, y, 2, x, y, REACH);
    shade.addColorStop(0, "transparent");
    shade.addColorStop(1, SHADE);
    context.save();
    context.globalCompositeOperation = "source-atop";
    context.fillStyle = shade;
    context.fillRect(left - 1, top - 1, right - left + 2, bottom - top + 2);
    context.restore();
  }
}

/**
 * A maze as numbered patches, each of which comes into sight whole.
 * @typedef {object} Floor
 * @property {number} count
 * @property {TileWalls | StrokeWalls} known
 * @property {(position: Position) => number} patchAt
 * @property {(patch: number) => void} learn adds its walls to `known`
 * @property {(context: CanvasRenderingContext2D, patch: number) => void} trace
 * @property {(marked: Uint8Array, range: Range, visit: (patch: number) => void) => void} eachOf
 */

/**
 * @param {TileWalls} walls
 * @returns {Floor}
 */
function floorOfTiles(walls) {
  const { width, height } = walls;
  const known = walls.blank();
  return {
    count: width * height,
    known,
    patchAt: ([x, y]) => Math.round(y) * width + Math.round(x),
    learn(tile) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      if (walls.isWall(x, y)) known.learn(x, y);
    },
    trace: (context, tile) => walls.traceTile(context, tile % width, Math.floor(tile / width)),
    eachOf(marked, { left, top, right, bottom }, visit) {
      for (let y = top; y <= bottom; y++) {
        const row = marked.subarray(y * width, y * width + right + 1);
        for (let x = row.indexOf(1, left); x >= 0; x = row.indexOf(1, x + 1)) visit(y * width + x);
      }
    },
  };
}

/**
 * @param {StrokeWalls} walls
 * @returns {Floor}
 */
function floorOfCells(walls) {
  const known = walls.blank();
  return {
    count: walls.joins.length,
    known,
    patchAt([x, y]) {
      let [nearest, least] = [0, Infinity];
      walls.eachCell({ left: x, top: y, right: x, bottom: y }, (cell) => {
        const centre = walls.centre(cell);
        const away = (centre.x - x) ** 2 + (centre.y - y) ** 2;
        if (away < least) [nearest, least] = [cell, away];
      });
      return nearest;
    },
    learn: (cell) => known.learn(cell),
    trace: (context, cell) => walls.traceCell(context, cell),
    eachOf: (marked, range, visit) => walls.eachCell(range, (cell) => marked[cell] && visit(cell)),
  };
}

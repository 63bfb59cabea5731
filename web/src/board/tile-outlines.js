// Walls from tiles that need not be cells and posts: a map being edited, a dungeon's floor.

/** @import { TileMap } from "meiro/bridge/maps" */
/** @import { TileTest } from "./tile-walls.js" */
/** @import { Walls } from "./walls.js" */

/**
 * A line through each wall tile that faces a passage. That gives a maze its usual thin walls and
 * a mass of rock its outline, so no edit changes the style.
 * @param {TileMap} map
 * @param {(place: number) => boolean} [chosen] which walls, by place in reading order
 * @returns {Walls}
 */
export function wallsFacingPassages({ tiles, width, height }, chosen) {
  /** @type {TileTest} */
  const inside = (x, y) => x >= 0 && x < width && y >= 0 && y < height;
  /** @type {TileTest} */
  const wall = (x, y) => inside(x, y) && tiles[y * width + x] === 1;
  /** @type {TileTest} */
  const open = (x, y) => inside(x, y) && tiles[y * width + x] === 0;
  /**
   * Whether a passage lies beside the line from a tile to the next one across or down.
   * @type {(x: number, y: number, dx: number, dy: number) => unknown}
   */
  const faces = (x, y, dx, dy) =>
    open(x + dy, y + dx) ||
    open(x - dy, y - dx) ||
    open(x + dx + dy, y + dy + dx) ||
    open(x + dx - dy, y + dy - dx);
  return {
    trace(path, { left, top, right, bottom }, thickness) {
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) {
          if (!wall(x, y) || (chosen && !chosen(y * width + x))) continue;
          if (wall(x + 1, y) && faces(x, y, 1, 0)) addLine(path, x, y, 1, 0);
          if (wall(x, y + 1) && faces(x, y, 0, 1)) addLine(path, x, y, 0, 1);
          // Walls that only touch at a corner are joined too: nothing can pass between them.
          for (const dx of [-1, 1]) {
            if (wall(x + dx, y + 1) && open(x + dx, y) && open(x, y + 1))
              addLine(path, x, y, dx, 1);
          }
          if (!(wall(x - 1, y) || wall(x + 1, y) || wall(x, y - 1) || wall(x, y + 1))) {
            path.moveTo(x + thickness / 2, y);
            path.arc(x, y, thickness / 2, 0, 2 * Math.PI);
          }
        }
      }
    },
  };
}

/**
 * The edge between solid tiles and the others, where tile x covers x to x + 1.
 * @param {(x: number, y: number) => boolean} isSolid
 * @returns {Walls}
 */
export function wallsAround(isSolid) {
  return {
    trace(path, { left, top, right, bottom }) {
      for (let y = top + 1; y <= bottom; y++) {
        for (let x = left + 1; x <= right; x++) {
          if (isSolid(x, y) !== isSolid(x - 1, y)) addLine(path, x, y, 0, 1);
          if (isSolid(x, y) !== isSolid(x, y - 1)) addLine(path, x, y, 1, 0);
        }
      }
    },
  };
}

/** @type {(path: CanvasPath, x: number, y: number, dx: number, dy: number) => void} */
const addLine = (path, x, y, dx, dy) => {
  path.moveTo(x, y);
  path.lineTo(x + dx, y + dy);
};

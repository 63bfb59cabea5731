// Walls in ink. Every function here draws in tiles: see `Camera.aim`.

/** @typedef {import("./camera.js").Range} Range */

/**
 * @typedef {object} TileMap
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} tiles in reading order, 1 for wall
 * @property {boolean} lattice whether it is made of cells and posts, and so is drawn with lines
 */

/**
 * How thick a line of wall is, in tiles.
 * @param {number} scale pixels per tile
 */
export function inkWidth(scale) {
  return Math.min(0.55, Math.max(1.5, Math.min(4.5, scale * 0.17)) / scale);
}

/**
 * Add to the path a line, from post to post, for each run of wall between cells.
 * @param {CanvasPath} path
 * @param {(x: number, y: number) => unknown} isWall
 * @param {Range} range
 */
export function traceWalls(path, isWall, { left, top, right, bottom }) {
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
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {TileMap} map
 * @param {Range} range
 * @param {string} color
 * @param {number} scale pixels per tile
 */
export function drawWalls(context, { tiles, width, lattice }, range, color, scale) {
  const isWall = (/** @type {number} */ x, /** @type {number} */ y) => tiles[y * width + x] === 1;
  context.beginPath();
  if (lattice) {
    traceWalls(context, isWall, range);
    tracePosts(context, isWall, range);
    context.lineWidth = inkWidth(scale);
    context.lineCap = "round";
    context.strokeStyle = color;
    context.stroke();
    return;
  }
  for (let y = range.top; y <= range.bottom; y++) {
    for (let x = range.left; x <= range.right; x++) {
      const first = x;
      while (x <= range.right && isWall(x, y)) x++;
      if (x > first) context.rect(first - 0.5, y - 0.5, x - first, 1);
    }
  }
  context.fillStyle = color;
  context.fill();
}

/**
 * A dot for each post that stands alone, as braiding can leave one.
 * @param {CanvasPath} path
 * @param {(x: number, y: number) => unknown} isWall
 * @param {Range} range
 */
function tracePosts(path, isWall, { left, top, right, bottom }) {
  for (let y = top + (top & 1); y <= bottom; y += 2) {
    for (let x = left + (left & 1); x <= right; x += 2) {
      if (isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1)) continue;
      if (!isWall(x, y)) continue;
      path.moveTo(x, y);
      path.lineTo(x + 0.01, y);
    }
  }
}

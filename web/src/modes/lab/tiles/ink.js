// Walls in ink on any tile map: a line through each wall tile that faces a passage.
// That gives a maze its usual thin walls and a mass of rock its outline, and no edit changes the style.
import { stroke } from "../../../board/thread.js";

/**
 * @param {CanvasRenderingContext2D} context drawing in tiles
 * @param {import("../../../board/walls.js").TileMap} map
 * @param {import("../../../board/camera.js").Range} range
 * @param {string} color
 * @param {number} thickness
 * @param {(place: number) => boolean} [chosen] which walls, by place in reading order
 */
export function inkWalls(context, { tiles, width, height }, range, color, thickness, chosen) {
  const inside = (x = 0, y = 0) => x >= 0 && x < width && y >= 0 && y < height;
  const wall = (x = 0, y = 0) => inside(x, y) && tiles[y * width + x] === 1;
  const open = (x = 0, y = 0) => inside(x, y) && tiles[y * width + x] === 0;
  /** Whether a passage lies beside the line from a tile to the next one across or down. */
  const faces = (x = 0, y = 0, dx = 0, dy = 0) =>
    open(x + dy, y + dx) ||
    open(x - dy, y - dx) ||
    open(x + dx + dy, y + dy + dx) ||
    open(x + dx - dy, y + dy - dx);
  const line = (x = 0, y = 0, dx = 0, dy = 0) => {
    context.moveTo(x, y);
    context.lineTo(x + dx, y + dy);
  };
  context.beginPath();
  for (let y = range.top; y <= range.bottom; y++) {
    for (let x = range.left; x <= range.right; x++) {
      if (!wall(x, y) || (chosen && !chosen(y * width + x))) continue;
      if (wall(x + 1, y) && faces(x, y, 1, 0)) line(x, y, 1, 0);
      if (wall(x, y + 1) && faces(x, y, 0, 1)) line(x, y, 0, 1);
      // Walls that only touch at a corner are joined too: nothing can pass between them.
      for (const dx of [-1, 1]) {
        if (wall(x + dx, y + 1) && open(x + dx, y) && open(x, y + 1)) line(x, y, dx, 1);
      }
      if (!(wall(x - 1, y) || wall(x + 1, y) || wall(x, y - 1) || wall(x, y + 1))) {
        context.moveTo(x + thickness / 2, y);
        context.arc(x, y, thickness / 2, 0, 2 * Math.PI);
      }
    }
  }
  stroke(context, color, thickness);
}

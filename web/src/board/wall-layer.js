import { drawWalls } from "./walls.js";

/** @typedef {import("./walls.js").TileMap} TileMap */

const PATCH = 256; // device pixels
const FINEST_LINES = 3; // device pixels per tile; below this, walls are shaded and not drawn

/**
 * A map's walls, drawn in square patches that are kept while they are in view. Panning then
 * costs a few image copies, however large the maze is.
 */
export class WallLayer {
  /** @type {Map<string, HTMLCanvasElement>} */
  #patches = new Map();
  /** @type {HTMLCanvasElement[]} */
  #spares = [];
  #look = "";

  /** @param {TileMap} map */
  constructor(map) {
    this.map = map;
  }

  /** Call this after changing the map's tiles. */
  forget() {
    this.#spares.push(...this.#patches.values());
    this.#patches.clear();
  }

  /**
   * @param {import("../ui/surface.js").Surface} surface
   * @param {import("./camera.js").Camera} camera
   * @param {string} color
   */
  draw({ context, canvas, ratio }, camera, color) {
    const look = `${camera.scale} ${ratio} ${color}`;
    if (look !== this.#look) this.forget();
    this.#look = look;
    const scale = camera.scale * ratio;
    const origin = camera.toCanvas({ x: 0, y: 0 });
    const [x0, y0] = [Math.round(origin.x * ratio), Math.round(origin.y * ratio)];
    const span = (/** @type {number} */ start, /** @type {number} */ pixels, tiles = 0) => [
      Math.floor(Math.max(-start, -scale) / PATCH),
      Math.floor(Math.min(pixels - start, tiles * scale) / PATCH),
    ];
    const [left, right] = span(x0, canvas.width, this.map.width);
    const [top, bottom] = span(y0, canvas.height, this.map.height);
    const inView = new Map();
    context.save();
    context.resetTransform();
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const key = `${column},${row}`;
        const [x, y] = [column * PATCH, row * PATCH];
        const patch = this.#patches.get(key) ?? this.#paint(x, y, camera.scale, ratio, color);
        this.#patches.delete(key);
        inView.set(key, patch);
        context.drawImage(patch, x0 + x, y0 + y);
      }
    }
    context.restore();
    this.forget();
    this.#patches = inView;
  }

  /**
   * @param {number} x of the patch, in device pixels from the middle of the first tile
   * @param {number} y
   * @param {number} cssScale
   * @param {number} ratio
   * @param {string} color
   */
  #paint(x, y, cssScale, ratio, color) {
    const scale = cssScale * ratio;
    const patch = this.#spares.pop() ?? document.createElement("canvas");
    patch.width = patch.height = PATCH;
    const context = /** @type {CanvasRenderingContext2D} */ (patch.getContext("2d"));
    if (scale < FINEST_LINES) {
      shadeWalls(context, this.map, { x: x / scale, y: y / scale }, scale, color);
      return patch;
    }
    const range = {
      left: Math.max(0, Math.floor(x / scale) - 2),
      top: Math.max(0, Math.floor(y / scale) - 2),
      right: Math.min(this.map.width - 1, Math.ceil((x + PATCH) / scale) + 2),
      bottom: Math.min(this.map.height - 1, Math.ceil((y + PATCH) / scale) + 2),
    };
    context.setTransform(scale, 0, 0, scale, -x, -y);
    drawWalls(context, this.map, range, color, cssScale);
    return patch;
  }
}

/**
 * Fill a canvas with the share of wall under each pixel, from four samples.
 * @param {CanvasRenderingContext2D} context
 * @param {TileMap} map
 * @param {{x: number, y: number}} corner the place on the map of the canvas's top left
 * @param {number} scale pixels per tile
 * @param {string} color
 */
export function shadeWalls(context, { tiles, width, height, lattice }, corner, scale, color) {
  const image = context.createImageData(context.canvas.width, context.canvas.height);
  // Far out, a block of 2 by 2 tiles holds a cell, a post and two gaps wherever it falls, so the
  // lattice does not beat against the pixels.
  const block = lattice && scale < 1 ? 1 : 0;
  const first = (/** @type {number} */ start, /** @type {number} */ pixel) =>
    Math.round(start + (pixel + 0.25) / scale);
  const second = (/** @type {number} */ start, /** @type {number} */ pixel) =>
    block ? first(start, pixel) + 1 : Math.round(start + (pixel + 0.75) / scale);
  const weight = lattice ? (block ? 26 : 48) : 63;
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
  context.save();
  context.globalCompositeOperation = "source-in";
  context.fillStyle = color;
  context.fillRect(0, 0, image.width, image.height);
  context.restore();
}

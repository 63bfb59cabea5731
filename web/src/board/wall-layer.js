import { takePen } from "./ink.js";
import { ORIGIN, tilesWithin, View } from "./view.js";
import { paintWalls, shadeWalls } from "./walls.js";

/** @import { Surface } from "../ui/surface.js" */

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

  /**
   * @param {import("./walls.js").MazeWalls} walls
   * @param {string} ink a colour variable's name
   */
  constructor(walls, ink) {
    this.walls = walls;
    this.ink = ink;
  }

  /** Call this after changing the walls. */
  forget() {
    this.#spares.push(...this.#patches.values());
    this.#patches.clear();
  }

  /**
   * @param {Surface} surface
   * @param {View} view
   */
  draw(surface, view) {
    const { context, canvas, ratio } = surface;
    const look = `${view.scale} ${ratio} ${surface.color(this.ink)}`;
    if (look !== this.#look) this.forget();
    this.#look = look;
    const scale = view.scale * ratio;
    const origin = view.toCanvas(ORIGIN);
    const [x0, y0] = [Math.round(origin.x * ratio), Math.round(origin.y * ratio)];
    /** @type {(start: number, pixels: number, tiles: number) => number[]} */
    const span = (start, pixels, tiles) => [
      Math.floor(Math.max(-start, -scale) / PATCH),
      Math.floor(Math.min(pixels - start, tiles * scale) / PATCH),
    ];
    const [left, right] = span(x0, canvas.width, this.walls.width);
    const [top, bottom] = span(y0, canvas.height, this.walls.height);
    const inView = new Map();
    context.save();
    context.resetTransform();
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const key = `${column},${row}`;
        const [x, y] = [column * PATCH, row * PATCH];
        const patch = this.#patches.get(key) ?? this.#paint(surface, view.scale, x, y);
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
   * @param {Surface} surface
   * @param {number} scale CSS pixels per tile
   * @param {number} x of the patch, in device pixels from the middle of the first tile
   * @param {number} y
   */
  #paint({ ratio, color }, scale, x, y) {
    const patch = this.#spares.pop() ?? document.createElement("canvas");
    patch.width = patch.height = PATCH;
    const context = /** @type {CanvasRenderingContext2D} */ (patch.getContext("2d"));
    const pixels = scale * ratio;
    const corner = { x: x / pixels, y: y / pixels };
    if (pixels < FINEST_LINES) {
      shadeWalls(context, this.walls, corner, pixels, color(this.ink));
      return patch;
    }
    const view = new View({ width: PATCH / ratio, height: PATCH / ratio }, scale, corner, ORIGIN);
    const pen = takePen({ context, ratio, color }, view, tilesWithin(this.walls, view.edges));
    paintWalls(pen, this.walls, this.ink);
    return patch;
  }
}

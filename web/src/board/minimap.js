import { disc, stroke } from "./ink.js";
import { thinned } from "./thread.js";
import { shadeWalls } from "./walls.js";

/** @typedef {import("../ui/gestures.js").Spot} Spot */
/** @typedef {import("./thread.js").Point} Point */

const INSET = 10;
const PADDING = 6;
const MOST_POINTS = 300;

/** The whole maze in a corner of the canvas, with a frame round the part that is in view. */
export class Minimap {
  #box = { x: 0, y: 0, width: 0, height: 0 };
  #walls = document.createElement("canvas");
  #look = "";

  /** @param {import("./walls.js").MazeWalls} map */
  constructor(map) {
    this.map = map;
  }

  /**
   * @param {Spot} spot on the canvas
   * @returns {Spot & {inside: boolean}} on the map
   */
  toMap(spot) {
    const { x, y, width, height } = this.#box;
    const [across, down] = [(spot.x - x) / width, (spot.y - y) / height];
    const inside = Math.min(across, down) >= 0 && Math.max(across, down) <= 1;
    return { x: across * this.map.width, y: down * this.map.height, inside };
  }

  /**
   * @param {import("../ui/surface.js").Surface} surface
   * @param {import("./camera.js").Camera} camera
   * @param {{player: Spot, goal: Point, lines: [Point[], string][], walls: boolean}} marks
   */
  draw(surface, camera, { player, goal, lines, walls }) {
    const { context } = surface;
    const box = this.#place(camera, camera.toCanvas(player));
    const [across, down] = [box.width / this.map.width, box.height / this.map.height];
    const at = (/** @type {number} */ x, /** @type {number} */ y) => ({
      x: (x + 0.5) * across,
      y: (y + 0.5) * down,
    });
    context.save();
    context.translate(box.x, box.y);
    context.beginPath();
    context.roundRect(-PADDING, -PADDING, box.width + 2 * PADDING, box.height + 2 * PADDING, 8);
    context.fillStyle = surface.color("sheet");
    context.fill();
    stroke(context, surface.color("edge"), 1);
    if (walls) context.drawImage(this.#shaded(surface), 0, 0, box.width, box.height);
    for (const [points, color] of lines) {
      context.beginPath();
      for (const point of thinned(points, points.length / MOST_POINTS)) {
        const { x, y } = at(point[0], point[1]);
        context.lineTo(x, y);
      }
      stroke(context, color, 1.5);
    }
    const { left, top, right, bottom } = camera.range;
    const [width, height] = [(right - left + 1) * across, (bottom - top + 1) * down];
    context.beginPath();
    context.rect(left * across - 1, top * down - 1, width + 2, height + 2);
    stroke(context, surface.color("ink"), 1);
    const flag = at(goal[0], goal[1]);
    context.fillStyle = surface.color("ink");
    context.fillRect(flag.x - 2.5, flag.y - 2.5, 5, 5);
    disc(context, at(player.x, player.y), 3, surface.color("thread"));
    context.restore();
  }

  /**
   * At the top right, unless the player is there.
   * @param {import("./camera.js").Camera} camera
   * @param {Spot} player
   */
  #place(camera, player) {
    const side = Math.min(140, 0.24 * Math.min(camera.width, camera.height));
    const scale = side / Math.max(this.map.width, this.map.height);
    const [width, height] = [this.map.width, this.map.height].map((n) => Math.max(12, n * scale));
    const edge = INSET + PADDING;
    const right = camera.width - edge - width;
    const covers = player.x > right - 50 && player.x < camera.width && player.y < height + 70;
    this.#box = { x: covers && player.y > 0 ? edge : right, y: edge, width, height };
    return this.#box;
  }

  /** @param {import("../ui/surface.js").Surface} surface */
  #shaded(surface) {
    const color = surface.color("edge");
    const scale = (this.#box.width * surface.ratio) / Math.max(this.map.width, this.map.height / 9);
    if (this.#look !== `${color} ${scale}`) {
      this.#look = `${color} ${scale}`;
      this.#walls.width = Math.ceil(this.map.width * scale);
      this.#walls.height = Math.ceil(this.map.height * scale);
      const context = /** @type {CanvasRenderingContext2D} */ (this.#walls.getContext("2d"));
      shadeWalls(context, this.map, { x: -0.5, y: -0.5 }, scale, color);
    }
    return this.#walls;
  }
}

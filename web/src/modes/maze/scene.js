import { Camera } from "../../board/camera.js";
import { Minimap, thinned } from "../../board/minimap.js";
import { drawBall, drawFlag, stroke, Thread, traceLine } from "../../board/thread.js";
import { WallLayer } from "../../board/wall-layer.js";
import { wantsMotion } from "../../ui/settings.js";
import { Surface } from "../../ui/surface.js";
import { Darkness } from "./darkness.js";
import { burst, labelDetours } from "./finale.js";

/** @typedef {import("./types.js").Point} Point */

const FIRST_FRAME_MS = 16;
const ZOOM_BUTTONS_PX = 40;

/** Everything on the maze's canvas. Change a field, then call `redraw`. */
export class Scene {
  /** @type {Point[]} */
  hint = [];
  /** @type {Point[]} */
  solution = [];
  /** @type {import("./ghost.js").GhostRunner[]} */
  ghosts = [];
  /** @type {import("./types.js").Review | null} */
  review = null;
  /** @type {Darkness | null} */
  darkness = null;
  #wonAt = -Infinity;
  /** @type {number | null} while something moves */
  #lastFrameAt = null;

  /**
   * @param {import("./types.js").Game} game
   * @param {string} label
   * @param {AbortSignal} signal
   */
  constructor(game, label, signal) {
    this.game = game;
    this.camera = new Camera(game.map, ZOOM_BUTTONS_PX);
    this.walls = new WallLayer(game.map);
    this.minimap = new Minimap(game.map);
    this.thread = new Thread([game.start]);
    this.surface = new Surface({
      label,
      signal,
      draw: (_, now) => this.#draw(now),
      onChange: () => {
        this.camera.resize(this.surface.width, this.surface.height);
        this.camera.centre(this.thread.end);
      },
    });
  }

  redraw() {
    this.surface.redraw();
  }

  /** @param {import("./types.js").State} state */
  show({ kept, added, sight }) {
    if (kept) this.thread.move(kept, added);
    else this.thread = new Thread(added);
    if (sight) this.#reveal(sight);
    this.redraw();
  }

  /** @param {number} [slack] */
  followPlayer(slack) {
    const [x, y] = this.thread.points[this.thread.points.length - 1];
    this.camera.follow({ x, y }, slack);
  }

  /** @param {import("./types.js").Sight | null} sight null shows the whole maze */
  light(sight) {
    this.darkness = sight && new Darkness(this.game.map);
    this.walls = new WallLayer(this.darkness?.known ?? this.game.map);
    if (sight) this.#reveal(sight);
    this.redraw();
  }

  /** @param {import("./types.js").Sight} sight */
  #reveal(sight) {
    this.darkness?.reveal(sight);
    if (sight.found.length) this.walls.forget();
  }

  /** @param {import("./types.js").Review} review */
  celebrate(review) {
    [this.review, this.hint, this.solution, this.ghosts] = [review, [], [], []];
    this.#wonAt = wantsMotion() ? performance.now() : -Infinity;
    this.camera.showOverview();
    this.light(null);
  }

  /** @param {number} now */
  #draw(now) {
    const { surface, camera } = this;
    const sinceLast = now - (this.#lastFrameAt ?? now - FIRST_FRAME_MS);
    const elapsed = wantsMotion() ? sinceLast : Infinity;
    const movers = [this.thread, ...this.ghosts].map((mover) => mover.ease(elapsed));
    movers.push(camera.glide(elapsed));

    this.#inTiles(() => this.#drawFloor());
    this.walls.draw(surface, camera, surface.color("ink"));
    this.#inTiles(() => this.#drawMarks());
    if (this.review) labelDetours(surface, camera, this.review.detours);
    if (!camera.showsAll) this.#drawMinimap();
    movers.push(burst(surface, camera.toCanvas(this.thread.end), now - this.#wonAt));

    const moving = movers.includes(true);
    this.#lastFrameAt = moving ? now : null;
    return moving;
  }

  /** @param {() => void} draw */
  #inTiles(draw) {
    this.surface.context.save();
    this.camera.aim(this.surface.context);
    draw();
    this.surface.context.restore();
  }

  #color = (/** @type {string} */ name) => this.surface.color(name);

  /**
   * A size in tiles for a mark: its share of a passage's width, but never too few pixels to see.
   * @param {number} share
   * @param {number} fewestPixels
   */
  #size(share, fewestPixels) {
    return Math.max(share * (this.game.map.lattice ? 2 : 1.2), fewestPixels / this.camera.scale);
  }

  /**
   * @param {Point[]} points
   * @param {string} color
   * @param {number} width
   * @param {number[]} [dashes]
   */
  #line(points, color, width, dashes) {
    const { context } = this.surface;
    traceLine(context, thinned(points, 2 / this.camera.scale), this.camera.range);
    stroke(context, this.#color(color), width, dashes);
  }

  #drawFloor() {
    const { context } = this.surface;
    const { left, top, right, bottom } = this.camera.range;
    const rim = this.game.map.lattice ? 0 : 0.5; // thin walls run through the middle of their tiles
    context.fillStyle = this.#color("sheet");
    context.fillRect(left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim);
    this.darkness?.draw(context, this.camera.range, this.thread.end, this.#color);
  }

  #drawMarks() {
    const { context } = this.surface;
    const { range } = this.camera;
    const [cord, radius] = [this.#size(0.13, 2), this.#size(0.31, 5)];
    this.#line(this.review?.route ?? this.solution, "route", this.#size(0.46, 3.5));
    if (this.review) this.#line(this.review.walked, "thread", cord * 0.45);
    this.#line(this.hint, "star", this.#size(0.4, 5), [0, this.#size(0.5, 7)]);
    this.thread.trace(context, range);
    stroke(context, this.#color("thread"), cord);
    for (const [x, y] of this.review ? [] : this.game.goals) {
      if (x < range.left || x > range.right || y < range.top || y > range.bottom) continue;
      drawFlag(context, { x, y }, this.#size(0.31, 6.5), this.#color);
    }
    for (const ghost of this.ghosts) {
      if (!this.darkness?.hides(ghost.place)) ghost.draw(context, radius * 1.1, this.#color);
    }
    drawBall(context, this.thread.end, radius, this.#color);
  }

  #drawMinimap() {
    this.minimap.draw(this.surface, this.camera, {
      player: this.thread.end,
      goal: this.game.goals[0],
      lines: [
        [this.review?.route ?? this.solution, this.#color("gold")],
        [this.thread.points, this.#color("thread")],
      ],
      walls: !this.darkness,
    });
  }
}

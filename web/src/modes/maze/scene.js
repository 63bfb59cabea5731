import { Camera } from "../../board/camera.js";
import { Ground } from "../../board/ground.js";
import { stroke, takePen } from "../../board/ink.js";
import { wallsOf } from "../../board/maze-walls.js";
import { Minimap } from "../../board/minimap.js";
import { drawBall, drawFlag } from "../../board/pieces.js";
import { Thread, thinned, traceLine } from "../../board/thread.js";
import { WallLayer } from "../../board/wall-layer.js";
import { wantsMotion } from "../../ui/settings.js";
import { Surface } from "../../ui/surface.js";
import { Darkness } from "./darkness.js";
import { burst, labelDetours } from "./finale.js";
import { drawSignposts } from "./signposts.js";

/** @typedef {import("../../board/thread.js").Point} Point */
/** @typedef {import("../../board/ink.js").Pen} Pen */

const FIRST_FRAME_MS = 16;
const UNDER_A_BRIDGE = 0.25; // how much of the ball shows
const ZOOM_BUTTONS_PX = 40;

/** Everything on the maze's canvas. Change a field, then call `redraw`. */
export class Scene {
  /** @type {Point[]} */
  hint = [];
  /** @type {Point[]} */
  solution = [];
  /** @type {import("./ghost.js").GhostRunner[]} */
  ghosts = [];
  /** @type {import("meiro/bridge/maze_review").Review | null} */
  review = null;
  /** @type {Darkness | null} */
  darkness = null;
  /** @type {import("./twists/index.js").Puzzle | null} if the maze has a twist */
  puzzle = null;
  /** @type {import("meiro/bridge/maze_play").State["signposts"]} */
  #signposts = [];
  #wonAt = -Infinity;
  /** @type {number | null} while something moves */
  #lastFrameAt = null;

  /**
   * @param {import("meiro/bridge/maze").Game} game
   * @param {string} label
   * @param {AbortSignal} signal
   */
  constructor(game, label, signal) {
    this.game = game;
    this.walls = wallsOf(game.map);
    this.camera = new Camera(this.walls, ZOOM_BUTTONS_PX);
    this.layer = new WallLayer(this.walls, "ink");
    this.ground = new Ground(this.walls);
    this.minimap = new Minimap(this.walls);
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

  /** @param {import("meiro/bridge/maze_play").State} state */
  show(state) {
    const { kept, added, sight, signposts } = state;
    this.puzzle?.show(state);
    this.#signposts = signposts;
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

  /** @param {import("meiro/bridge/maze_play").Sight | null} sight null shows the whole maze */
  light(sight) {
    this.darkness = sight && new Darkness(this.walls);
    this.layer = new WallLayer(this.darkness?.known ?? this.walls, "ink");
    if (sight) this.#reveal(sight);
    this.surface.setLanternLit(sight !== null);
  }

  /** @param {import("meiro/bridge/maze_play").Sight} sight */
  #reveal(sight) {
    this.darkness?.reveal(sight);
    if (sight.found.length) this.layer.forget();
  }

  /** @param {import("meiro/bridge/maze_review").Review} review */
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
    const look = this.puzzle?.look;
    const movers = [this.thread.ease(elapsed * (look?.pace ?? 1))];
    for (const mover of [look, ...this.ghosts]) movers.push(mover?.ease(elapsed) ?? false);
    movers.push(camera.glide(elapsed));

    surface.context.save();
    const pen = takePen(surface, camera, camera.range);
    if (this.darkness) this.darkness.draw(pen, this.thread.end);
    else this.ground.draw(pen, surface, camera);
    look?.drawFloor(pen);
    this.layer.draw(surface, camera);
    this.darkness?.dim(pen, this.thread.end);
    this.#drawMarks(pen);
    look?.drawPieces(pen);
    if (!this.review && !movers[0]) drawSignposts(pen, this.thread.end, this.#signposts);
    surface.context.restore();
    if (this.review) labelDetours(surface, camera, this.review.detours);
    if (!camera.showsAll) this.#drawMinimap();
    movers.push(burst(surface, camera.toCanvas(this.thread.end), now - this.#wonAt));

    const moving = movers.includes(true);
    this.#lastFrameAt = moving ? now : null;
    return moving;
  }

  /**
   * A size in tiles for a mark: its share of a passage's width, but never too few pixels to see.
   * @param {number} share
   * @param {number} fewestPixels
   */
  #size(share, fewestPixels) {
    return Math.max(share * this.walls.passageWidth, fewestPixels / this.camera.scale);
  }

  /** @param {Pen} pen */
  #drawMarks(pen) {
    const { context, color, range, scale } = pen;
    const { map } = this.game;
    const cap = "bridges" in map && map.bridges.length ? "butt" : "round";
    /** @type {(points: Point[], ink: string, width: number, dashes?: number[]) => void} */
    const line = (points, ink, width, dashes) => {
      traceLine(pen, thinned(points, 2 / scale));
      stroke(context, color(ink), width, dashes, dashes ? "round" : cap);
    };
    const [cord, radius] = [this.#size(0.13, 2), this.#size(0.31, 5)];
    line(this.review?.route ?? this.solution, "route", this.#size(0.46, 3.5));
    if (this.review) line(this.review.walked, "thread", cord * 0.45);
    line(this.hint, "star", this.#size(0.4, 5), [0, this.#size(0.5, 7)]);
    this.thread.trace(pen);
    stroke(context, color("thread"), cord, [], cap);
    for (const [x, y] of this.review ? [] : this.game.goals) {
      if (x < range.left || x > range.right || y < range.top || y > range.bottom) continue;
      drawFlag(pen, { x, y }, this.#size(0.31, 6.5));
    }
    for (const ghost of this.ghosts) {
      if (!this.darkness?.hides(ghost.place)) ghost.draw(pen, radius * 1.1);
    }
    if (this.thread.end.isUnder) context.globalAlpha = UNDER_A_BRIDGE;
    drawBall(pen, this.thread.end, radius);
  }

  #drawMinimap() {
    this.minimap.draw(this.surface, this.camera, {
      player: this.thread.end,
      goal: this.game.goals[0],
      lines: [
        [this.review?.route ?? this.solution, this.surface.color("gold")],
        [this.thread.points, this.surface.color("thread")],
      ],
      walls: !this.darkness,
    });
  }
}

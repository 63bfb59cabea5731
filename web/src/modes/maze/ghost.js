import { between } from "../../board/thread.js";

const EASE_MS = 45;

/** A recorded run, played back against the stopwatch. */
export class GhostRunner {
  #steps = 0;
  #shown = 0;

  /**
   * @param {import("meiro/bridge/maze_review").Ghost} ghost
   * @param {string} color a variable's name
   */
  constructor(ghost, color) {
    this.ghost = ghost;
    this.color = color;
  }

  /**
   * @param {number} time on the stopwatch
   * @returns {boolean} whether it took a step
   */
  catchUp(time) {
    const before = this.#steps;
    while (this.ghost.times[this.#steps + 1] <= time) this.#steps += 1;
    return this.#steps > before;
  }

  /**
   * @param {number} elapsed
   * @returns {boolean} whether it is still moving
   */
  ease(elapsed) {
    const behind = (this.#steps - this.#shown) * Math.exp(-elapsed / EASE_MS);
    this.#shown = this.#steps - (behind < 0.02 ? 0 : behind);
    return this.#shown < this.#steps;
  }

  get place() {
    const index = Math.floor(this.#shown);
    return between(this.ghost.path[index], this.ghost.path[index + 1], this.#shown - index);
  }

  /**
   * @param {import("../../board/ink.js").Pen} pen
   * @param {number} radius
   */
  draw({ context, color }, radius) {
    const { x, y } = this.place;
    context.save();
    context.translate(x, y);
    context.scale(radius, radius);
    context.fillStyle = color(this.color);
    context.fill(new Path2D("M-1 1.1V-.1a1 1 0 0 1 2 0V1.1L.5.7 0 1.1-.5.7Z"));
    context.fillStyle = color("sheet");
    context.fill(new Path2D("M-.6-.1a.22.28 0 1 0 0-.01ZM.16-.1a.22.28 0 1 0 0-.01Z"));
    context.restore();
  }
}

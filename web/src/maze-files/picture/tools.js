// The two things that can be done on a picture. Each takes a pointer, or the arrow keys and Enter.
import { clamp } from "../../ui/numbers.js";

/** @import { Place } from "./overlay.js" */

const SMALLEST_CROP = 8; // pixels

/** Choosing the start, and then the goal. */
export class EndsTool {
  /** @type {Place[]} */
  taps = [];

  /**
   * @param {Place} shown the part of the photo that is on screen
   * @param {() => void} onDone
   */
  constructor(shown, onDone) {
    const [left, top, right, bottom] = shown;
    this.shown = shown;
    /** @type {Place} */
    this.sight = [(left + right) / 2, (top + bottom) / 2];
    this.onDone = onDone;
  }

  get prompt() {
    return this.taps.length ? "tapGoal" : "tapStart";
  }

  /** @param {Place} place */
  aim([x, y]) {
    const [left, top, right, bottom] = this.shown;
    this.sight = [clamp(x, left, right), clamp(y, top, bottom)];
  }

  /** @param {number} slop a second tap so near the first is the same tap, made twice */
  enter(slop) {
    const [first] = this.taps;
    if (first && Math.hypot(first[0] - this.sight[0], first[1] - this.sight[1]) < slop) return;
    this.taps.push(this.sight);
    if (first) this.onDone();
  }
}

/** Moving the corners of the part to read. */
export class CropTool {
  /** Which sides the corner in hand moves, as places in `crop`. */
  #sides = [0, 1];

  /**
   * @param {Place} crop left, top, right and bottom
   * @param {Place} whole
   * @param {() => void} onDone
   */
  constructor(crop, whole, onDone) {
    this.crop = [...crop];
    this.shown = whole;
    this.onDone = onDone;
  }

  get prompt() {
    return /** @type {const} */ ("dragCorners");
  }

  get sight() {
    return this.#sides.map((side) => this.crop[side]);
  }

  /** @param {Place} place */
  aim(place) {
    for (const [axis, side] of this.#sides.entries()) {
      const across = this.crop[(side + 2) % 4];
      const [low, high] =
        side < 2 ? [0, across - SMALLEST_CROP] : [across + SMALLEST_CROP, this.shown[side]];
      this.crop[side] = Math.max(0, Math.round(clamp(place[axis], low, high)));
    }
  }

  /** @param {Place} place takes hold of the nearest corner */
  grab(place) {
    const { crop } = this;
    this.#sides = place.map((at, axis) => (2 * at < crop[axis] + crop[axis + 2] ? axis : axis + 2));
    this.aim(place);
  }

  enter() {
    if (this.#sides[0] === 2 && this.#sides[1] === 3) this.onDone();
    else this.#sides = [2, 3];
  }
}

// The thread that the player unwinds, and other lines through a maze. All in tiles.

/** @typedef {import("../ui/gestures.js").Spot} Spot */
/** @typedef {readonly [number, number]} Point as the engine sends it */

const EASE_MS = 32;
const SLOWEST = 0.012; // points per millisecond, so that the easing comes to an end

/** A line of points whose end eases toward where the engine says that it is. */
export class Thread {
  /** How far along `#shown` the end is. */
  #reach = 0;
  /** How many points `#shown` and `points` have in common. */
  #shared = 0;
  /** @type {Point[]} */
  #shown;

  /** @param {Point[]} points */
  constructor(points) {
    this.points = points;
    this.#shown = points;
    this.#shared = points.length;
    this.#reach = points.length - 1;
  }

  /**
   * Wind back to the first `keep` points, and then out along `added`.
   * @param {number} keep
   * @param {Point[]} added
   */
  move(keep, added) {
    this.points = this.points.slice(0, keep).concat(added);
    this.#shared = Math.min(this.#shared, keep);
  }

  /**
   * @param {number} elapsed milliseconds since the last frame; Infinity arrives at once
   * @returns {boolean} whether it is still moving
   */
  ease(elapsed) {
    const last = this.points.length - 1;
    const back = Math.max(0, this.#reach - (this.#shared - 1));
    const way = back + last - (this.#reach - back);
    const step = Math.max(way * (1 - Math.exp(-elapsed / EASE_MS)), elapsed * SLOWEST);
    if (step < back) {
      this.#reach -= step;
      return true;
    }
    this.#reach = Math.min(last, this.#reach - back + (step - back));
    this.#shown = this.points;
    this.#shared = this.points.length;
    return this.#reach < last;
  }

  /** @returns {Spot} */
  get end() {
    const index = Math.floor(this.#reach);
    return between(this.#shown[index], this.#shown[index + 1], this.#reach - index);
  }

  /** @param {import("./ink.js").Pen} pen */
  trace(pen) {
    const { x, y } = this.end;
    const whole = this.#shown.slice(0, Math.floor(this.#reach) + 1);
    traceLine(pen, [...whole, [x, y]]);
  }
}

/**
 * @param {Point} from
 * @param {Point | undefined} to
 * @param {number} share
 * @returns {Spot}
 */
export function between(from, to = from, share) {
  return { x: from[0] + (to[0] - from[0]) * share, y: from[1] + (to[1] - from[1]) * share };
}

/**
 * Begin a path through the points that are in view, with its corners rounded like a cord's.
 * @param {import("./ink.js").Pen} pen
 * @param {readonly Point[]} points
 */
export function traceLine({ context, range: { left, top, right, bottom } }, points) {
  context.beginPath();
  let drawing = false;
  points.forEach(([x, y], index) => {
    const inView = x >= left - 2 && x <= right + 2 && y >= top - 2 && y <= bottom + 2;
    const [before, after] = [points[index - 1], points[index + 1]];
    if (inView && !drawing) context.moveTo(x, y);
    else if (inView && after && before[0] !== after[0] && before[1] !== after[1]) {
      const room = Math.hypot(after[0] - x, after[1] - y);
      context.arcTo(x, y, after[0], after[1], Math.min(0.5, room));
    } else if (inView) context.lineTo(x, y);
    drawing = inView;
  });
}

/**
 * About one point in `every`, for a line too small to show them all.
 * @param {Point[]} points
 * @param {number} every
 */
export function thinned(points, every) {
  if (every < 2) return points;
  const kept = [];
  for (let index = 0; index < points.length; index += Math.floor(every)) kept.push(points[index]);
  return [...kept, ...points.slice(-1)];
}

// The thread that the player unwinds, and the marks drawn with it. All in tiles: see `Camera.aim`.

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

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("./camera.js").Range} range
   */
  trace(context, range) {
    const { x, y } = this.end;
    const whole = this.#shown.slice(0, Math.floor(this.#reach) + 1);
    traceLine(context, [...whole, [x, y]], range);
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
 * @param {CanvasRenderingContext2D} context
 * @param {readonly Point[]} points
 * @param {import("./camera.js").Range} range
 */
export function traceLine(context, points, { left, top, right, bottom }) {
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
 * Stroke the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 * @param {number} width
 * @param {number[]} [dashes]
 */
export function stroke(context, color, width, dashes = []) {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} place
 * @param {number} radius
 * @param {string} color
 */
export function disc(context, { x, y }, radius, color) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

/**
 * The player: a ball of the thread.
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} place
 * @param {number} radius
 * @param {(name: string) => string} color
 */
export function drawBall(context, place, radius, color) {
  disc(context, place, radius * 1.18, color("sheet"));
  disc(context, place, radius, color("thread"));
  context.save();
  context.clip();
  context.translate(place.x, place.y);
  context.rotate(0.7 + (place.x + place.y) * 0.9); // it rolls as it goes
  context.beginPath();
  for (const reach of [0.95, 1.4, 1.85]) {
    context.moveTo(radius * (reach - 1.45), 0);
    context.arc(-1.45 * radius, 0, reach * radius, 0, 2 * Math.PI);
  }
  context.globalAlpha = 0.6;
  stroke(context, color("on-thread"), radius * 0.11);
  context.restore();
}

/**
 * The goal: a flag.
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} place
 * @param {number} radius
 * @param {(name: string) => string} color
 */
export function drawFlag(context, { x, y }, radius, color) {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  context.fillStyle = color("thread");
  context.fill(new Path2D("M-.55-1.05L1.05-.42L-.55.2Z"));
  context.beginPath();
  context.moveTo(-0.55, -1.05);
  context.lineTo(-0.55, 1.05);
  stroke(context, color("ink"), 0.22);
  context.restore();
}

// The thread that the player unwinds, and other lines through a maze. All in tiles.

/** @typedef {import("../ui/gestures.js").Spot} Spot */
/** @typedef {readonly [number, number]} Position */
/**
 * A point of a line, as the engine sends it. If the way from the point before is not straight, it
 * follows: as one row of positions, or as two with a bridge between them.
 * @typedef {Position | readonly [number, number, Position[][]]} Point
 */

const ROUNDING = 0.55; // tiles before a corner at which a line begins to turn
const DOUBLING_BACK = 0.9; // the cosine of a corner so sharp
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

  get end() {
    const index = Math.floor(this.#reach);
    return between(this.#shown[index], this.#shown[index + 1], this.#reach - index);
  }

  /** @param {import("./ink.js").Pen} pen */
  trace(pen) {
    const index = Math.floor(this.#reach);
    const last = partWay(this.#shown[index], this.#shown[index + 1], this.#reach - index);
    traceLine(pen, [...this.#shown.slice(0, index + 1), last]);
  }
}

/**
 * @param {Point} from
 * @param {Point | undefined} to
 * @param {number} share
 * @returns {Spot & {isUnder: boolean}} and whether a bridge is over it
 */
export function between(from, to, share) {
  const [x, y, pieces] = partWay(from, to, share);
  return { x, y, isUnder: pieces?.at(-1)?.length === 1 };
}

/**
 * The point that a share of the way from one point to the next comes to.
 * @param {Point} from
 * @param {Point | undefined} to
 * @param {number} share
 * @returns {Point} under a bridge, its last piece is that point alone
 */
function partWay([x, y], to, share) {
  if (!to || !share) return [x, y];
  if (!to[2]) return [x + (to[0] - x) * share, y + (to[1] - y) * share];
  const all = to[2].flat();
  const lengths = all.slice(1).map(([x, y], at) => Math.hypot(x - all[at][0], y - all[at][1]));
  let left = share * lengths.reduce((sum, length) => sum + length);
  let leg = 0;
  while (leg < lengths.length - 1 && left > lengths[leg]) left -= lengths[leg++];
  const [endX, endY] = partWay(all[leg], all[leg + 1], left / lengths[leg]);
  /** @type {Position[]} */
  const passed = [...all.slice(0, leg + 1), [endX, endY]];
  const pieces = [passed.slice(0, to[2][0].length), passed.slice(to[2][0].length)];
  return [endX, endY, pieces.filter((piece) => piece.length)];
}

/**
 * Begin a path through the points that are in view, with its corners rounded like a cord's.
 * @param {import("./ink.js").Pen} pen
 * @param {readonly Point[]} points
 */
export function traceLine({ context, range: { left, top, right, bottom } }, points) {
  context.beginPath();
  /** @type {Point[]} */
  let stretch = [];
  const lift = () => {
    if (!stretch.length) return;
    traceRounded(context, stretch);
    stretch = [];
  };
  for (let index = 0; index < points.length; index++) {
    const point = points[index];
    const [x, y, pieces] = point;
    if (x < left - 2 || x > right + 2 || y < top - 2 || y > bottom + 2) lift();
    else if (!pieces || !stretch.length) stretch.push(point);
    else {
      if (isSame(point, points[index - 2])) stretch.push(...pieces[0].slice(1));
      else extend(stretch, pieces[0].slice(1));
      if (!pieces[1]) continue;
      lift();
      if (pieces[1].length > 1) stretch.push(...pieces[1]);
    }
  }
  lift();
}

/**
 * @param {Point} a
 * @param {Point | undefined} b
 */
function isSame(a, b) {
  return a[0] === b?.[0] && a[1] === b[1];
}

/**
 * Lengthen a line, and pull it taut where it would go to a wide cell's middle only to double back.
 * @param {Point[]} line
 * @param {Position[]} more
 */
function extend(line, more) {
  while (line.length > 1 && more.length) {
    const [before, [x, y]] = line.slice(-2);
    const [back, on] = [before, more[0]].map((to) => [to[0] - x, to[1] - y]);
    const [behind, ahead] = [Math.hypot(...back), Math.hypot(...on)];
    if (back[0] * on[0] + back[1] * on[1] < DOUBLING_BACK * behind * ahead) break;
    line.pop();
    if (ahead < behind) line.push(...more.splice(0, 1));
  }
  line.push(...more);
}

/**
 * @param {CanvasPath} path
 * @param {Point[]} points
 */
function traceRounded(path, points) {
  path.moveTo(points[0][0], points[0][1]);
  for (const [index, [x, y]] of points.entries()) {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after || isSame(before, after)) {
      path.lineTo(x, y);
      continue;
    }
    const [from, to] = [before, after].map(([toX, toY]) => {
      const share = Math.min(0.5, ROUNDING / Math.hypot(toX - x, toY - y));
      return { x: x + (toX - x) * share, y: y + (toY - y) * share };
    });
    path.lineTo(from.x, from.y);
    path.quadraticCurveTo(x, y, to.x, to.y);
  }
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
  return [...kept, ...points.slice(-1)].map(([x, y]) => /** @type {Point} */ ([x, y]));
}

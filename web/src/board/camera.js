/** @typedef {import("../ui/gestures.js").Spot} Spot */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Range of tiles, inclusive */

// In CSS pixels per tile. A cell is two tiles.
const SMALLEST_TO_FIT = 5.5; // below this a whole maze is too fine to play, so the camera follows
const FOLLOWING = 15;
const LARGEST_TO_FIT = 44;
const LARGEST = 64;

const MARGIN = 10;
const GLIDE_MS = 40;

/** Which part of a map is on the canvas. Tile x covers x - 0.5 to x + 0.5. */
export class Camera {
  x = 0;
  y = 0;
  scale = FOLLOWING;
  width = 0;
  height = 0;
  /** @type {Spot | null} */
  #heading = null;
  /** @type {"usual" | "overview" | "by hand"} what the scale keeps to when the canvas changes */
  #zoom = "usual";

  /**
   * @param {{width: number, height: number}} map in tiles
   * @param {number} [footroom] pixels at the bottom that buttons cover, and the map can rise above
   */
  constructor(map, footroom = 0) {
    this.map = map;
    this.footroom = footroom;
  }

  /** The scale at which the whole map shows. */
  get fitScale() {
    const margin = MARGIN + Math.max(0, Math.min(this.width, this.height) - 400) * 0.04;
    const across = (this.width - 2 * margin) / this.map.width;
    const down = (this.height - 2 * margin) / this.map.height;
    return Math.max(0.01, Math.min(across, down, LARGEST_TO_FIT));
  }

  /** Whether the whole map, when it shows, is large enough to play on. */
  get fitsToPlay() {
    return this.fitScale >= SMALLEST_TO_FIT;
  }

  get showsAll() {
    return this.scale <= this.fitScale * 1.01;
  }

  /**
   * @param {number} width of the canvas
   * @param {number} height
   */
  resize(width, height) {
    [this.width, this.height] = [width, height];
    this.#settle();
  }

  showOverview() {
    this.#zoom = "overview";
    this.#settle();
  }

  leaveOverview() {
    if (this.#zoom === "overview") this.#zoom = "usual";
    this.#settle();
  }

  /** Go between the whole map and the scale for playing. */
  toggleOverview() {
    this.#zoom = this.showsAll ? "usual" : "overview";
    this.#settle();
  }

  /**
   * @param {number} factor
   * @param {Spot} spot on the canvas, which stays where it is
   */
  zoom(factor, spot) {
    const held = this.toMap(spot);
    this.scale = Math.max(this.fitScale, Math.min(LARGEST, this.scale * factor));
    this.#zoom = this.showsAll ? "overview" : "by hand";
    const slid = this.toMap(spot);
    this.centre({ x: this.x + held.x - slid.x, y: this.y + held.y - slid.y });
  }

  /**
   * @param {number} dx in pixels
   * @param {number} dy
   */
  pan(dx, dy) {
    this.centre({ x: this.x - dx / this.scale, y: this.y - dy / this.scale });
  }

  /** @param {Spot} place on the map */
  centre(place) {
    ({ x: this.x, y: this.y } = this.#confined(place));
    this.#heading = null;
  }

  /**
   * Set off to bring a place into the middle of the view, unless it is there already.
   * @param {Spot} place
   * @param {number} [slack] the share of the view that counts as its middle
   */
  follow(place, slack = 0.3) {
    const reachX = (slack * this.width) / 2 / this.scale;
    const reachY = (slack * this.height) / 2 / this.scale;
    this.#heading = this.#confined({
      x: clamp(this.x, place.x - reachX, place.x + reachX),
      y: clamp(this.y, place.y - reachY, place.y + reachY),
    });
  }

  /**
   * @param {number} elapsed milliseconds since the last frame; Infinity arrives at once
   * @returns {boolean} whether it is still on its way
   */
  glide(elapsed) {
    if (!this.#heading) return false;
    const [dx, dy] = [this.#heading.x - this.x, this.#heading.y - this.y];
    const left = Math.exp(-elapsed / GLIDE_MS);
    if (Math.hypot(dx, dy) * left * this.scale < 0.5) this.centre(this.#heading);
    else [this.x, this.y] = [this.x + dx * (1 - left), this.y + dy * (1 - left)];
    return this.#heading !== null;
  }

  #settle() {
    if (this.#zoom === "by hand") this.scale = Math.max(this.scale, this.fitScale);
    else this.scale = this.#zoom === "overview" || this.fitsToPlay ? this.fitScale : FOLLOWING;
    this.centre(this);
  }

  /** @param {Spot} place */
  #confined(place) {
    const along = (/** @type {number} */ at, /** @type {number} */ tiles, pixels = 0, room = 0) => {
      const middle = (tiles - 1) / 2;
      const hidden = tiles - (pixels - room - 2 * MARGIN) / this.scale;
      const play = hidden > 0.01 ? hidden / 2 + (2 * MARGIN) / this.scale : 0;
      const lifted = middle + room / 2 / this.scale;
      return clamp(at, lifted - play, lifted + play);
    };
    return {
      x: along(place.x, this.map.width, this.width),
      y: along(place.y, this.map.height, this.height, this.showsAll ? 0 : this.footroom),
    };
  }

  /** @param {Spot} place */
  toCanvas({ x, y }) {
    return {
      x: (x - this.x) * this.scale + this.width / 2,
      y: (y - this.y) * this.scale + this.height / 2,
    };
  }

  /** @param {Spot} spot */
  toMap({ x, y }) {
    return {
      x: (x - this.width / 2) / this.scale + this.x,
      y: (y - this.height / 2) / this.scale + this.y,
    };
  }

  /** @returns {Range} the tiles in view, and a rim of two more */
  get range() {
    const first = this.toMap({ x: 0, y: 0 });
    const last = this.toMap({ x: this.width, y: this.height });
    return {
      left: Math.max(0, Math.floor(first.x) - 2),
      top: Math.max(0, Math.floor(first.y) - 2),
      right: Math.min(this.map.width - 1, Math.ceil(last.x) + 2),
      bottom: Math.min(this.map.height - 1, Math.ceil(last.y) + 2),
    };
  }

  /**
   * Make a context draw in tiles, with each tile's middle at its whole coordinates.
   * @param {CanvasRenderingContext2D} context
   */
  aim(context) {
    const origin = this.toCanvas({ x: 0, y: 0 });
    context.translate(origin.x, origin.y);
    context.scale(this.scale, this.scale);
  }
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

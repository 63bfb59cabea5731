import { clamp } from "../ui/numbers.js";
import { ORIGIN, scaleToFit, tilesWithin, View } from "./view.js";

/** @import { Spot } from "../ui/gestures.js" */

// In CSS pixels per tile. A cell is two tiles.
const SMALLEST_TO_FIT = 5.5; // below this a whole maze is too fine to play, so the camera follows
const FOLLOWING = 15;
const LARGEST_TO_FIT = 44;
const LARGEST = 64;

const MARGIN = 10;
const GLIDE_MS = 40;

/** A view that is fitted, zoomed, panned and made to follow. Tile x covers x - 0.5 to x + 0.5. */
export class Camera extends View {
  /** @type {Spot | null} */
  #heading = null;
  /** @type {"usual" | "overview" | "by hand"} what the scale keeps to when the canvas changes */
  #zoom = "usual";

  /**
   * @param {import("./view.js").Size} map in tiles
   * @param {number} [footroom] pixels at the bottom that buttons cover, and the map can rise above
   */
  constructor(map, footroom = 0) {
    super({ width: 0, height: 0 }, FOLLOWING, ORIGIN);
    this.map = map;
    this.footroom = footroom;
  }

  /** The scale at which the whole map shows. */
  get fitScale() {
    const margin = MARGIN + Math.max(0, Math.min(this.width, this.height) - 400) * 0.04;
    return clamp(scaleToFit(this.map, this, margin), 0.01, LARGEST_TO_FIT);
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
    this.scale = clamp(this.scale * factor, this.fitScale, LARGEST);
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
    /** @type {(at: number, tiles: number, pixels: number, room: number) => number} */
    const along = (at, tiles, pixels, room) => {
      const middle = (tiles - 1) / 2;
      const hidden = tiles - (pixels - room - 2 * MARGIN) / this.scale;
      const play = hidden > 0.01 ? hidden / 2 + (2 * MARGIN) / this.scale : 0;
      const lifted = middle + room / 2 / this.scale;
      return clamp(at, lifted - play, lifted + play);
    };
    return {
      x: along(place.x, this.map.width, this.width, 0),
      y: along(place.y, this.map.height, this.height, this.showsAll ? 0 : this.footroom),
    };
  }

  /** The tiles in view, and a rim of two more. */
  get range() {
    return tilesWithin(this.map, this.edges);
  }
}

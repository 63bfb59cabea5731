/** @import { Spot } from "../ui/gestures.js" */
/** @import { Surface } from "../ui/surface.js" */

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Range of tiles, inclusive */

export const ORIGIN = Object.freeze({ x: 0, y: 0 });

/** How a map lies on a canvas. A place on the map is in tiles, a spot on the canvas in CSS pixels. */
export class View {
  /**
   * @param {Size} canvas
   * @param {number} scale pixels per tile
   * @param {Spot} place
   * @param {Spot} [spot] where that place is shown; by default in the middle
   */
  constructor({ width, height }, scale, place, spot = { x: width / 2, y: height / 2 }) {
    this.width = width;
    this.height = height;
    this.scale = scale;
    /** With `y`, the place in the middle of the canvas. */
    this.x = place.x + (width / 2 - spot.x) / scale;
    this.y = place.y + (height / 2 - spot.y) / scale;
  }

  /**
   * A view whose tiles begin on whole device pixels, so that no seam shows between their fills.
   * @param {Surface} surface
   * @param {number} pixels device pixels per tile
   * @param {Spot} middle
   */
  static seamless(surface, pixels, middle) {
    const { canvas, ratio } = surface;
    return new View(surface, pixels / ratio, ORIGIN, {
      x: Math.round(canvas.width / 2 - middle.x * pixels) / ratio,
      y: Math.round(canvas.height / 2 - middle.y * pixels) / ratio,
    });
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

  /** @returns {Range} where the canvas's edges lie, on the map or beyond it */
  get edges() {
    const first = this.toMap(ORIGIN);
    const last = this.toMap({ x: this.width, y: this.height });
    return { left: first.x, top: first.y, right: last.x, bottom: last.y };
  }

  /**
   * Make a surface draw in tiles.
   * @param {Pick<Surface, "context" | "ratio">} surface
   */
  aim({ context, ratio }) {
    const { x, y } = this.toCanvas(ORIGIN);
    context.setTransform(this.scale * ratio, 0, 0, this.scale * ratio, x * ratio, y * ratio);
  }
}

/**
 * The largest scale at which a map fits a room.
 * @param {Size} map in tiles
 * @param {Size} room in pixels
 * @param {number} [margin] pixels left free on every side
 */
export function scaleToFit(map, room, margin = 0) {
  return Math.min((room.width - 2 * margin) / map.width, (room.height - 2 * margin) / map.height);
}

/**
 * The tiles of a map that lie within some edges, and a rim of two more.
 * @param {Size} map
 * @param {Range} edges
 * @returns {Range}
 */
export function tilesWithin(map, { left, top, right, bottom }) {
  return {
    left: Math.max(0, Math.floor(left) - 2),
    top: Math.max(0, Math.floor(top) - 2),
    right: Math.min(map.width - 1, Math.ceil(right) + 2),
    bottom: Math.min(map.height - 1, Math.ceil(bottom) + 2),
  };
}

import { Camera } from "../../../board/camera.js";
import { NO_TILES } from "../../../board/tile-walls.js";

/** @typedef {import("../../../ui/gestures.js").Spot} Spot */

/** What boards that stand side by side have in common: the map, the camera and the cursor. */
export class Scene extends EventTarget {
  map = NO_TILES;
  camera = new Camera(this.map);
  /** @type {import("./board.js").Board[]} */
  boards = [];
  /** The tile under the pointer or the keyboard. "point" fires when it moves. @type {Spot | null} */
  cursor = null;
  /** Tiles whose edits are on their way to the engine. @type {Spot[]} */
  pending = [];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    this.signal = signal;
  }

  /**
   * Show a map. One of the same size keeps the camera, so that editing does not lose the zoom.
   * @param {Scene["map"]} map
   */
  show(map) {
    const resized = map.width !== this.map.width || map.height !== this.map.height;
    this.map = map;
    if (resized) {
      const shape = String(Math.min(map.width / map.height, 2));
      for (const { element } of this.boards) element.style.setProperty("--shape", shape);
      this.camera = new Camera(map);
      this.camera.showOverview();
      this.resize(this.boards[0].surface);
      this.point(null);
    }
    this.redraw();
  }

  /** @param {{width: number, height: number}} canvas */
  resize({ width, height }) {
    if (this.map.width) this.camera.resize(width, height);
  }

  /**
   * @param {number} factor 0 shows the whole map
   * @param {Spot} [spot] on the canvas, to hold still; by default the cursor or the middle
   */
  zoom(factor, spot) {
    const { camera, cursor } = this;
    camera.zoom(factor, spot ?? camera.toCanvas(cursor ?? camera));
    this.redraw();
  }

  /** @param {Spot} spot on the canvas */
  tileAt(spot) {
    const { x, y } = this.camera.toMap(spot);
    return { x: Math.round(x), y: Math.round(y) };
  }

  /** @param {Spot | null} tile which counts as none if it is off the map */
  point(tile) {
    const { width, height } = this.map;
    const onMap = tile && tile.x >= 0 && tile.x < width && tile.y >= 0 && tile.y < height;
    const cursor = onMap ? tile : null;
    if (cursor?.x === this.cursor?.x && cursor?.y === this.cursor?.y) return;
    this.cursor = cursor;
    this.dispatchEvent(new Event("point"));
    this.redraw();
  }

  /** @param {Spot} tile */
  placeOf({ x, y }) {
    return y * this.map.width + x;
  }

  /** @param {number} place @returns {Spot} */
  spotOf(place) {
    return { x: place % this.map.width, y: Math.floor(place / this.map.width) };
  }

  /** @param {number} place */
  nameOf(place) {
    const { x, y } = this.spotOf(place);
    return `(${x},${y})`;
  }

  /** @param {Spot} tile */
  isWall(tile) {
    return this.map.tiles[this.placeOf(tile)] === 1;
  }

  redraw() {
    for (const board of this.boards) board.surface.redraw();
  }
}

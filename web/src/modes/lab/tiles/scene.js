import { Camera } from "../../../board/camera.js";
import { NO_TILES } from "../../../board/tile-walls.js";
import { CellLayout, TileLayout } from "./layouts.js";

/** @typedef {import("../../../ui/gestures.js").Spot} Spot */

/** What boards that stand side by side have in common: the map, the camera and the cursor. */
export class Scene extends EventTarget {
  /** @type {import("meiro/bridge/lab/search").Run["map"]} */
  map = NO_TILES;
  /** @type {TileLayout | CellLayout} */
  layout = new TileLayout(NO_TILES);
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
    this.layout = "tiles" in map ? new TileLayout(map) : new CellLayout(map);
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
    return this.layout.snap(this.camera.toMap(spot));
  }

  /** @param {Spot | null} tile which counts as none if it is off the map */
  point(tile) {
    const cursor = tile && this.layout.placeOf(tile) >= 0 ? tile : null;
    if (cursor?.x === this.cursor?.x && cursor?.y === this.cursor?.y) return;
    this.cursor = cursor;
    this.dispatchEvent(new Event("point"));
    this.redraw();
  }

  /** The cursor's place, or -1. */
  get pointed() {
    return this.cursor ? this.layout.placeOf(this.cursor) : -1;
  }

  redraw() {
    for (const board of this.boards) board.surface.redraw();
  }
}

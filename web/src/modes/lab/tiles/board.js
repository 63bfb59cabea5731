// A tile map on a canvas, under a caption. A view says how to tint each tile and what goes on top.
import { stroke, takePen } from "../../../board/ink.js";
import { wallsFacingPassages } from "../../../board/tile-outlines.js";
import { TileWalls } from "../../../board/tile-walls.js";
import { WallLayer } from "../../../board/wall-layer.js";
import { paintWalls } from "../../../board/walls.js";
import { el } from "../../../ui/dom.js";
import { Surface } from "../../../ui/surface.js";

// Walls are solid where tiles are too small for lines and marks, or too many to draw them quickly.
const SMALLEST_ROOMY = 4; // pixels per tile
const MOST_ROOMY = 16_000; // tiles in view

/** @typedef {readonly [color: string, opacity: number]} Tint */

/**
 * @typedef {object} TilesInView
 * @property {boolean} roomy
 * @property {(visit: (place: number, x: number, y: number) => void) => void} eachTile
 */

/** @typedef {import("../../../board/ink.js").Pen & TilesInView} TilePen */

/**
 * @typedef {object} Picture
 * @property {readonly Tint[]} tints
 * @property {(place: number) => number} [tintOf] an index into `tints`, or -1 for none
 * @property {boolean} [inkless] leave out the lines of the walls
 * @property {Set<number>} [mud] the places that have it
 * @property {(pen: TilePen) => void} overlay
 */

export class Board {
  title = el("strong");
  readout = el("span", { class: "tiles-readout" });
  #pixels = document.createElement("canvas");
  /** @type {{tiles: Uint8Array, layer: WallLayer} | undefined} */
  #distant;
  #scene;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {string} label
   * @param {() => Picture} picture
   */
  constructor(scene, label, picture) {
    this.#scene = scene;
    this.surface = new Surface({
      label,
      signal: scene.signal,
      draw: () => scene.map.width && this.#draw(picture()),
      onChange: () => scene.resize(this.surface),
    });
    const caption = el("p", { class: "tiles-caption" }, this.title, " ", this.readout);
    const frame = el("div", { class: "tiles-canvas" }, this.surface.canvas);
    this.element = el("div", { class: "tiles-board" }, caption, frame);
    scene.boards.push(this);
  }

  /** @param {Picture} picture */
  #draw({ tints, tintOf, inkless, mud, overlay }) {
    const { surface } = this;
    const { context, color } = surface;
    const { map, camera } = this.#scene;
    const { range, scale } = camera;
    const inView = (range.right - range.left) * (range.bottom - range.top);
    const roomy = scale >= SMALLEST_ROOMY && inView <= MOST_ROOMY;
    /** @type {TilePen["eachTile"]} */
    const eachTile = (visit) => {
      for (let y = range.top; y <= range.bottom; y++) {
        for (let x = range.left; x <= range.right; x++) visit(y * map.width + x, x, y);
      }
    };

    context.save();
    const pen = { ...takePen(surface, camera, range), roomy, eachTile };
    context.fillStyle = color("sheet");
    context.fillRect(-0.5, -0.5, map.width, map.height);
    if (!roomy) {
      if (this.#distant?.tiles !== map.tiles) {
        const layer = new WallLayer(new TileWalls(map, Boolean(tintOf)), "faint");
        this.#distant = { tiles: map.tiles, layer };
      }
      this.#distant.layer.draw(surface, camera);
    }
    if (roomy || tintOf) this.#tint(pen, tints, tintOf);
    if (mud) this.#muddy(pen, mud);
    if (roomy) this.#rule(pen);
    if (roomy && !inkless) paintWalls(pen, wallsFacingPassages(map), "ink");
    overlay(pen);
    this.#pointOut(pen);
    context.restore();
  }

  /**
   * One pixel for each tile in view, enlarged, which is quick however many tiles there are.
   * @param {TilePen} pen
   * @param {Picture["tints"]} tints
   * @param {Picture["tintOf"]} tintOf
   */
  #tint({ context, range, scale, roomy, color, eachTile }, tints, tintOf) {
    const channels = [...tints, /** @type {Tint} */ (["wash", roomy ? 1 : 0])].flatMap(
      ([name, opacity]) => [...(color(name).match(/[\d.]+/g) ?? []).slice(0, 3), opacity * 255],
    );
    const inks = new Uint32Array(Uint8Array.from(channels, Number).buffer);
    const image = new ImageData(range.right - range.left + 1, range.bottom - range.top + 1);
    const pixels = new Uint32Array(image.data.buffer);
    const { tiles } = this.#scene.map;
    let next = 0;
    eachTile((place) => {
      const tint = tintOf ? tintOf(place) : -1;
      pixels[next++] = tint >= 0 ? inks[tint] : tiles[place] * inks[tints.length];
    });
    [this.#pixels.width, this.#pixels.height] = [image.width, image.height];
    this.#pixels.getContext("2d")?.putImageData(image, 0, 0);
    context.imageSmoothingEnabled = scale * this.surface.ratio < 2;
    context.drawImage(this.#pixels, range.left - 0.5, range.top - 0.5);
  }

  /**
   * Brown, and rippled, so that colour is not the only sign. The tint shows through.
   * @param {TilePen} pen
   * @param {Set<number>} mud
   */
  #muddy({ context, color, scale, roomy }, mud) {
    const spots = [...mud].map((place) => this.#scene.spotOf(place));
    context.beginPath();
    for (const { x, y } of spots) context.rect(x - 0.5, y - 0.5, 1, 1);
    context.fillStyle = color("mud");
    context.fill();
    if (!roomy) return;
    context.beginPath();
    for (const { x, y } of spots) {
      for (const down of [-0.17, 0.17]) {
        context.moveTo(x - 0.3, y + down);
        context.bezierCurveTo(
          x - 0.05,
          y + down - 0.25,
          x + 0.05,
          y + down + 0.25,
          x + 0.3,
          y + down,
        );
      }
    }
    stroke(context, color("ripple"), Math.max(0.05, 0.7 / scale));
  }

  /** Faint squared paper, so that open ground shows its tiles. @param {TilePen} pen */
  #rule({ context, range: { left, top, right, bottom }, scale, color }) {
    context.beginPath();
    for (let x = left - 0.5; x <= right + 0.5; x++) {
      context.moveTo(x, top - 0.5);
      context.lineTo(x, bottom + 0.5);
    }
    for (let y = top - 0.5; y <= bottom + 0.5; y++) {
      context.moveTo(left - 0.5, y);
      context.lineTo(right + 0.5, y);
    }
    context.globalAlpha = Math.min(0.55, scale / 40);
    stroke(context, color("rule"), 1 / scale);
    context.globalAlpha = 1;
  }

  /** The cursor, and the edits that the engine has yet to answer. @param {TilePen} pen */
  #pointOut({ context, scale, color }) {
    const { cursor, pending } = this.#scene;
    const side = Math.max(1, 8 / scale);
    context.beginPath();
    for (const { x, y } of pending) context.rect(x - 0.5, y - 0.5, 1, 1);
    stroke(context, color("edge"), 1 / scale);
    if (!cursor) return;
    context.beginPath();
    context.rect(cursor.x - side / 2, cursor.y - side / 2, side, side);
    stroke(context, color("sheet"), 4 / scale);
    stroke(context, color("ink"), 2 / scale);
  }
}

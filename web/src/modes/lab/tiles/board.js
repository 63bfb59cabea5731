// A map on a canvas, under a caption. A view says how to tint each tile or cell and what goes on top.
import { stroke, takePen } from "../../../board/ink.js";
import { wallsFacingPassages } from "../../../board/tile-outlines.js";
import { TileWalls } from "../../../board/tile-walls.js";
import { WallLayer } from "../../../board/wall-layer.js";
import { paintWalls } from "../../../board/walls.js";
import { el } from "../../../ui/dom.js";
import { Surface } from "../../../ui/surface.js";
import { CellLayout } from "./layouts.js";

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
  /** @type {{map: object, layer: WallLayer} | undefined} */
  #layered;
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
  #draw(picture) {
    const { surface } = this;
    const { layout, camera } = this.#scene;
    const { range, scale } = camera;
    const inView = (range.right - range.left) * (range.bottom - range.top);
    const roomy = scale * layout.span >= SMALLEST_ROOMY && inView <= MOST_ROOMY * layout.span ** 2;
    /** @type {TilePen["eachTile"]} */
    const eachTile = (visit) => layout.each(range, visit);

    surface.context.save();
    const pen = { ...takePen(surface, camera, range), roomy, eachTile };
    if (layout instanceof CellLayout) this.#drawCells(pen, layout, picture);
    else this.#drawTiles(pen, layout.map, picture);
    picture.overlay(pen);
    this.#pointOut(pen);
    surface.context.restore();
  }

  /**
   * @param {TilePen} pen
   * @param {import("meiro/bridge/maps").TileMap} map
   * @param {Picture} picture
   */
  #drawTiles(pen, map, { tints, tintOf, inkless, mud }) {
    const { context, color, roomy } = pen;
    context.fillStyle = color("sheet");
    context.fillRect(-0.5, -0.5, map.width, map.height);
    if (!roomy) this.#drawLayer(() => new WallLayer(new TileWalls(map, Boolean(tintOf)), "faint"));
    if (roomy || tintOf) this.#tint(pen, map.tiles, tints, tintOf);
    if (mud) this.#muddy(pen, mud);
    if (roomy) this.#rule(pen);
    if (roomy && !inkless) paintWalls(pen, wallsFacingPassages(map), "ink");
  }

  /**
   * @param {TilePen} pen
   * @param {CellLayout} layout
   * @param {Picture} picture
   */
  #drawCells(pen, layout, { tints, tintOf, mud }) {
    const { context, color } = pen;
    layout.walls.fillFloor(pen, "sheet");
    const paths = tints.map(() => new Path2D());
    pen.eachTile((cell) => {
      const path = paths[tintOf?.(cell) ?? -1];
      if (path) layout.floor(path, cell);
    });
    tints.forEach(([name, opacity], tint) => {
      Object.assign(context, { fillStyle: color(name), globalAlpha: opacity });
      context.fill(paths[tint]);
    });
    context.globalAlpha = 1;
    if (mud) this.#muddy(pen, mud);
    this.#drawLayer(() => new WallLayer(layout.walls, "ink"));
  }

  /** @param {() => WallLayer} make is called once for each map */
  #drawLayer(make) {
    const { map, camera } = this.#scene;
    if (this.#layered?.map !== map) this.#layered = { map, layer: make() };
    this.#layered.layer.draw(this.surface, camera);
  }

  /**
   * One pixel for each tile in view, enlarged, which is quick however many tiles there are.
   * @param {TilePen} pen
   * @param {Uint8Array} tiles
   * @param {Picture["tints"]} tints
   * @param {Picture["tintOf"]} tintOf
   */
  #tint({ context, range, scale, roomy, color, eachTile }, tiles, tints, tintOf) {
    const channels = [...tints, /** @type {Tint} */ (["wash", roomy ? 1 : 0])].flatMap(
      ([name, opacity]) => [...(color(name).match(/[\d.]+/g) ?? []).slice(0, 3), opacity * 255],
    );
    const inks = new Uint32Array(Uint8Array.from(channels, Number).buffer);
    const image = new ImageData(range.right - range.left + 1, range.bottom - range.top + 1);
    const pixels = new Uint32Array(image.data.buffer);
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
    const { layout } = this.#scene;
    const spots = [...mud].map((place) => layout.spotOf(place));
    context.beginPath();
    for (const place of mud) layout.outline(context, place);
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
    const { cursor, pointed, pending, layout } = this.#scene;
    const side = Math.max(1, 8 / scale);
    context.beginPath();
    for (const place of pending.map((spot) => layout.placeOf(spot))) {
      if (place >= 0) layout.outline(context, place);
    }
    stroke(context, color("edge"), 1 / scale);
    if (!cursor) return;
    context.beginPath();
    if (side <= layout.span) layout.outline(context, pointed);
    else context.rect(cursor.x - side / 2, cursor.y - side / 2, side, side);
    stroke(context, color("sheet"), 4 / scale);
    stroke(context, color("ink"), 2 / scale);
  }
}

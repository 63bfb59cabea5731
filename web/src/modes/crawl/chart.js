// The map of the floor: large enough to read, moved by a drag or a pinch, and with its legend.

import { picture, sprite } from "../../board/sprites.js";
import { scaleToFit } from "../../board/view.js";
import { el } from "../../ui/dom.js";
import { strings } from "../../ui/i18n.js";
import { tileColor } from "./glyphs.js";
import { drawGround } from "./minimap.js";
import { write } from "./motion.js";
import { nameOf } from "./names.js";
import { knownBounds } from "./tiles.js";

/** @import { Frame, Rules } from "meiro/bridge/crawl" */
/** @import { Surface } from "../../ui/surface.js" */
/** @import { Tile } from "./tiles.js" */

// Sizes in CSS pixels.
const READABLE_TILE = 11;
const LARGEST_TILE = 28;
const SMALLEST_PICTURE = 20;

/** The ground that is marked with its character as well as its colour. */
const LETTERED = [">", "=", "+", ":", "~", '"'];

const t = strings({
  en: { you: "You", legend: "Legend", how: "Drag, zoom, or pick a place to walk to." },
  ja: { you: "あなた", legend: "凡例", how: "ドラッグと拡大ができ、選んだ場所へ歩きます。" },
});

export class Chart {
  /** @type {number | undefined} Pixels per tile, once the player has chosen it. */
  #zoom;

  /**
   * @param {Frame} frame
   * @param {Surface} surface
   */
  constructor(frame, surface) {
    this.frame = frame;
    this.surface = surface;
    this.known = knownBounds(frame);
    /** @type {Tile} The place to keep in the middle. */
    this.wanted = frame.player.at;
  }

  /** Pixels per tile. It opens on all that is known, unless that would be too small to read. */
  get scale() {
    const { left, right, top, bottom } = this.known;
    const whole = scaleToFit({ width: right - left + 3, height: bottom - top + 3 }, this.surface);
    return Math.min(LARGEST_TILE, Math.max(whole, this.#zoom ?? READABLE_TILE));
  }

  /** @returns {Tile} as near to what is wanted as leaves no empty margin */
  get middle() {
    const { known, surface, scale, wanted } = this;
    /** @type {(at: number, first: number, last: number, room: number) => number} */
    const within = (at, first, last, room) => {
      const slack = Math.max(0, (last - first + 3 - room / scale) / 2);
      const half = (first + last) / 2;
      return Math.max(half - slack, Math.min(half + slack, at));
    };
    return [
      within(wanted[0], known.left, known.right, surface.width),
      within(wanted[1], known.top, known.bottom, surface.height),
    ];
  }

  /**
   * @param {number} dx in pixels
   * @param {number} dy
   */
  pan(dx, dy) {
    const [x, y] = this.middle;
    this.wanted = [x - dx / this.scale, y - dy / this.scale];
    this.surface.redraw();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#zoom = this.scale * factor;
    this.surface.redraw();
  }

  /** @param {CanvasRenderingContext2D} context which measures in tiles */
  draw(context) {
    const { frame, scale, surface } = this;
    const side = Math.max(1, SMALLEST_PICTURE / scale);
    drawGround(context, frame);
    frame.map.forEach((row, y) => {
      for (const [x, tile] of [...row].entries()) {
        if (!LETTERED.includes(tile)) continue;
        write(context, tile, [x + 0.5, y + 0.5], tile === ">" ? 1.2 * side : 1, tileColor(tile));
      }
    });
    const [x, y] = frame.player.at;
    Object.assign(context, { strokeStyle: "#ff5a30", lineWidth: 2 / scale });
    context.beginPath();
    context.arc(x + 0.5, y + 0.5, 0.7 * side, 0, 2 * Math.PI);
    context.stroke();
    for (const [[x, y], name] of pictured(frame)) {
      const image = sprite(name, Math.round(SMALLEST_PICTURE * 1.4 * surface.ratio));
      context.drawImage(image, x + (1 - side) / 2, y + (1 - side) / 2, side, side);
    }
  }

  /**
   * The name of each thing that is on this map.
   * @param {Rules} rules
   */
  legend(rules) {
    const ground = LETTERED.filter((tile) => this.frame.map.some((row) => row.includes(tile)));
    const swatches = ground.map((tile) => {
      const swatch = el("b", { "aria-hidden": "true" }, tile);
      swatch.style.color = tileColor(tile);
      return el("li", {}, swatch, nameOf(rules.tiles[tile]));
    });
    const names = new Set(pictured(this.frame).map(([, name]) => name));
    names.delete("player");
    const entries = [
      el("li", {}, picture("player"), t("you")),
      ...swatches,
      ...[...names].map((name) => el("li", {}, picture(name), nameOf(name))),
    ];
    const list = el("ul", { "aria-label": t("legend") }, ...entries);
    return el("div", { class: "crawl-legend", tabindex: 0 }, list, el("p", {}, t("how")));
  }
}

/**
 * @param {Frame} frame
 * @returns {[Tile, string][]} from the bottom of the picture to its top
 */
function pictured({ things, monsters, player }) {
  const cast = [...monsters, { at: player.at, kind: "player" }];
  return [...things, ...cast.map(({ at, kind }) => /** @type {[Tile, string]} */ ([at, kind]))];
}

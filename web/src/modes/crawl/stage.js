// The picture of the dungeon. The player is in the middle, and all that can be seen fits around.

import { sprite } from "../../board/sprites.js";
import { ORIGIN, View } from "../../board/view.js";
import { setting, wantsMotion } from "../../ui/settings.js";
import { Surface } from "../../ui/surface.js";
import { MONSTER_COLOR, THING_GLYPHS, tileColor } from "./glyphs.js";
import { shine } from "./light.js";
import { drawMinimap } from "./minimap.js";
import { Motion, PLAYER, write } from "./motion.js";
import { drawMarks, drawPointer, drawStatus, drawThread } from "./signs.js";
import { groundPicture } from "./terrain.js";
import { remembered, same, UNKNOWN } from "./tiles.js";
import { t } from "./words.js";

/** @import { Frame, Rules } from "meiro/bridge/crawl" */
/** @import { Pointer } from "./controls.js" */
/** @import { Tile } from "./tiles.js" */

export const asciiSetting = setting("crawl-ascii", [false, true]);

const LARGEST_TILE = 52;
const MINIMAP_TILES = [4, 3, 2.5, 2, 1.5];
const THREAD_STEPS = 14;
const FLICKER_MS = 160;
/** @type {Record<string, number>} */
const STATURE = { brute: 1.15, warden: 1.35, rat: 0.9 };

export class Stage {
  /** @type {import("./chart.js").Chart | undefined} The map, while it is open. */
  chart;
  /** @type {Pointer} */
  #pointer = {};
  /** @type {Tile[]} */
  #thread = [];
  #motion = new Motion();
  #flicker = 1;
  /** Tile x covers x to x + 1. */
  #view = new View({ width: 0, height: 0 }, 1, ORIGIN);
  /** The side of a tile, in device pixels. */
  #tilePixels = 1;

  /**
   * @param {Rules} rules
   * @param {Frame} frame
   * @param {AbortSignal} signal
   */
  constructor(rules, frame, signal) {
    this.rules = rules;
    this.frame = frame;
    this.surface = new Surface({ label: t("stage"), signal, draw: (c, now) => this.#draw(c, now) });
    this.canvas = this.surface.canvas;
    this.canvas.tabIndex = 0;
    this.#motion.follow(frame, true);
    const timer = setInterval(() => {
      if (!wantsMotion() || asciiSetting.get() || this.frame.outcome !== "playing") return;
      this.#flicker = 0.96 + 0.08 * Math.random();
      this.surface.redraw();
    }, FLICKER_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** @param {Frame} frame */
  show(frame) {
    const [from, to] = [this.frame.player.at, frame.player.at];
    const cut = frame.depth !== this.frame.depth;
    if (cut || Math.hypot(to[0] - from[0], to[1] - from[1]) > 1) this.#thread = [];
    else if (this.#thread.length && same(to, this.#thread[0])) this.#thread.shift();
    else if (!same(from, to)) this.#thread = [from, ...this.#thread].slice(0, THREAD_STEPS);
    if (frame.turn !== this.frame.turn) this.chart = undefined;
    this.frame = frame;
    this.#motion.follow(frame, cut);
    Object.assign(this.canvas.dataset, { player: to.join(), turn: frame.turn, depth: frame.depth });
    this.surface.redraw();
  }

  /** @param {Pointer} pointer */
  point(pointer) {
    this.#pointer = pointer;
    this.surface.redraw();
  }

  /**
   * @param {{x: number, y: number}} spot
   * @returns {Tile}
   */
  tileAt(spot) {
    const { x, y } = this.#view.toMap(spot);
    return [Math.floor(x), Math.floor(y)];
  }

  /** @param {number} now */
  #placeView(now) {
    const { width, height } = this.canvas;
    let [x, y] = this.#motion.place(PLAYER, now);
    let size = Math.min(width, height) / (2 * this.rules.sight + 1);
    const { cursor, follow } = this.#pointer;
    const far = cursor && Math.hypot(cursor[0] - x, cursor[1] - y) > this.rules.sight + 0.5;
    if (follow && far) [x, y] = cursor;
    if (this.chart) {
      if (follow && cursor) this.chart.wanted = cursor;
      [x, y] = this.chart.middle;
      size = this.chart.scale * this.surface.ratio;
    }
    this.#tilePixels = Math.max(1, Math.floor(Math.min(size, LARGEST_TILE * this.surface.ratio)));
    x += 0.08 * this.#motion.pain(now) * Math.sin(now / 12);
    this.#view = View.seamless(this.surface, this.#tilePixels, { x: x + 0.5, y: y + 0.5 });
    const tileSize = String(this.#view.scale);
    if (this.canvas.dataset.tileSize !== tileSize) this.canvas.dataset.tileSize = tileSize;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} now
   */
  #draw(context, now) {
    this.#placeView(now);
    const [size, { edges }, { frame }] = [this.#tilePixels, this.#view, this];
    const { width, height } = this.canvas;
    const ascii = asciiSetting.get();
    const [left, top] = [Math.floor(edges.left) - 1, Math.floor(edges.top) - 1];
    const [across, down] = [Math.ceil(width / size) + 3, Math.ceil(height / size) + 3];
    /** @type {(name: string, at: Tile, scale?: number, flipped?: boolean) => void} */
    const stamp = (name, at, scale = 1, flipped = false) =>
      ascii ? this.#type(context, name, at) : this.#stamp(context, name, at, scale, flipped);

    this.#view.aim(this.surface);
    context.fillRect(left, top, across, down);
    if (this.chart) {
      this.chart.draw(context);
      drawPointer(context, this.#pointer);
      return false;
    }
    const covered = new Set(ascii ? occupiedTiles(frame).map(String) : []);
    for (let row = top; row < top + down; row++) {
      for (let column = left; column < left + across; column++) {
        const tile = remembered(frame, column, row);
        if (tile === UNKNOWN || covered.has(`${column},${row}`)) continue;
        if (ascii) write(context, tile, [column + 0.5, row + 0.5], 0.85, tileColor(tile));
        else context.drawImage(groundPicture(frame, column, row, size), column, row, 1, 1);
      }
    }
    const lantern = this.#motion.place(PLAYER, now);
    shine(context, frame, { left, top, across, down }, lantern, this.#flicker, !ascii);
    if (!ascii) drawThread(context, [lantern, ...this.#thread]);
    drawMarks(context, frame);
    this.#drawThings(context, stamp, ascii);
    this.#drawCreatures(context, stamp, now);
    drawPointer(context, this.#pointer);
    const moving = this.#motion.draw(context, now, stamp);

    context.fillStyle = `rgb(200 30 10 / ${0.22 * this.#motion.pain(now)})`;
    if (this.#motion.pain(now)) context.fillRect(left, top, across, down);
    this.#drawMinimap(context);
    return moving;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {(name: string, at: Tile, scale?: number, flipped?: boolean) => void} stamp
   * @param {boolean} ascii
   */
  #drawThings(context, stamp, ascii) {
    const { things, fire, visible, monsters, player } = this.frame;
    /** @type {(at: Tile) => boolean} Two characters on one tile could not be read. */
    const hidden = (at) => ascii && [player, ...monsters].some((other) => same(other.at, at));
    for (const [at, thing] of things.filter(([at]) => !hidden(at))) {
      context.globalAlpha = visible.some((tile) => same(tile, at)) ? 1 : 0.55;
      stamp(thing, at, thing === "shrine" || thing === "relic" ? 1.05 : 0.78);
    }
    context.globalAlpha = 1;
    for (const at of fire.filter((at) => !hidden(at))) {
      stamp("fire", at, 0.95, (at[0] + at[1]) % 2 === Number(this.#flicker > 1));
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {(name: string, at: Tile, scale?: number, flipped?: boolean) => void} stamp
   * @param {number} now
   */
  #drawCreatures(context, stamp, now) {
    const { monsters, player, outcome } = this.frame;
    const cast = [...monsters, { id: PLAYER, kind: "player", at: player.at }];
    for (const { id, kind } of cast.sort((a, b) => a.at[1] - b.at[1])) {
      const { at, left } = this.#motion.pose(id, now);
      const faint = kind === "shade" || (id === PLAYER && outcome === "lost");
      context.globalAlpha = faint ? 0.6 : 1;
      stamp(kind, at, STATURE[kind], left);
    }
    context.globalAlpha = 1;
    for (const monster of monsters) {
      drawStatus(context, monster, this.#motion.place(monster.id, now), this.rules);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} name
   * @param {Tile} at
   * @param {number} scale
   * @param {boolean} flipped
   */
  #stamp(context, name, [x, y], scale, flipped) {
    const picture = sprite(name, Math.round(this.#tilePixels * Math.max(scale, 0.7)));
    context.save();
    context.translate(x + 0.5, y + 0.5 - Math.max(0, scale - 0.9) / 2);
    context.scale(flipped ? -scale : scale, scale);
    context.fillStyle = "#0005";
    context.beginPath();
    context.ellipse(0, 0.4, 0.36, 0.1, 0, 0, 2 * Math.PI);
    context.fill();
    context.drawImage(picture, -0.5, -0.5, 1, 1);
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} name
   * @param {Tile} at
   */
  #type(context, name, [x, y]) {
    const [glyph, color] = THING_GLYPHS[name] ?? [this.rules.monsters[name].letter, MONSTER_COLOR];
    write(context, glyph, [x + 0.5, y + 0.5], 0.9, color);
  }

  /**
   * Only where there is room beside the circle of sight, so that it never hides a monster.
   * @param {CanvasRenderingContext2D} context
   */
  #drawMinimap(context) {
    const { width, height } = this.canvas;
    const [{ map }, { ratio }] = [this.frame, this.surface];
    const [across, down] = [map[0].length, map.length];
    const size = MINIMAP_TILES.map((pixels) => Math.round(pixels * ratio)).find((pixels) => {
      const gap = [width / 2 - across * pixels, height / 2 - down * pixels];
      const apart = Math.hypot(...gap.map((side) => Math.max(0, side)));
      return apart >= (this.rules.sight + 0.5) * this.#tilePixels;
    });
    if (!size) return;
    new View(this.surface, size / ratio, ORIGIN, ORIGIN).aim(this.surface);
    context.fillStyle = "#000c";
    context.fillRect(0, 0, across, down);
    // Without an edge, the first room would look like a stray speck.
    Object.assign(context, { strokeStyle: "#fff3d626", lineWidth: ratio / size });
    context.strokeRect(0, 0, across, down);
    drawMinimap(context, this.frame);
  }
}

/** @param {Frame} frame */
function occupiedTiles({ player, monsters, things, fire }) {
  return [player.at, ...monsters.map(({ at }) => at), ...things.map(([at]) => at), ...fire];
}

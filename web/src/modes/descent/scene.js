// The picture: a cross-section of the shaft, with the same rows in view on every screen.
import { stroke, takePen, write } from "../../board/ink.js";
import { drawBall } from "../../board/pieces.js";
import { Thread } from "../../board/thread.js";
import { wallsBetweenCells } from "../../board/tile-walls.js";
import { ORIGIN, scaleToFit, View } from "../../board/view.js";
import { paintWalls } from "../../board/walls.js";
import { wantsMotion } from "../../ui/settings.js";
import { Surface } from "../../ui/surface.js";
import { drawFlood, drawLake, grain } from "./water.js";
import { t } from "./words.js";

/** @typedef {import("../../ui/gestures.js").Spot} Spot */
/** @typedef {import("../../board/view.js").Range} Range */

const MARGIN = 2; // tiles beside the shaft, for the depth marks
const MARK_EVERY = 5; // rows
const SCROLL_MS = 70;
const SINK_MS = 700;
export const ALARM_GAP = 12; // cells; nearer than this, the flood darkens the top of the view

export class Scene {
  /** Whether a finger is dragging the ball. The view then waits for as long as it can. */
  dragging = false;
  #view = new View({ width: 0, height: 0 }, 1, ORIGIN);
  #top = 0;
  #alarm = 0;
  #drownedAt = 0;
  /** @type {number | null} */
  #lastFrameAt = null;

  /**
   * @param {import("./session.js").Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.session = session;
    this.thread = new Thread(session.frame.thread);
    this.surface = new Surface({
      label: t("board"),
      signal,
      draw: (context, now) => this.#draw(context, now),
    });
    session.addEventListener("frame", (event) => {
      const { thread, wound, added, viewTop } = session.frame;
      if (/** @type {CustomEvent} */ (event).detail === "begin") {
        [this.thread, this.#top] = [new Thread(thread), viewTop];
      } else this.thread.move(this.thread.points.length - wound, added);
      this.surface.redraw();
    });
    session.addEventListener("phase", () => {
      this.#drownedAt = performance.now();
      this.surface.redraw();
    });
  }

  /** Pixels per tile. */
  get scale() {
    return this.#view.scale;
  }

  /** @param {Spot} spot on the canvas */
  toMap(spot) {
    return this.#view.toMap(spot);
  }

  #tileAt = (/** @type {number} */ x, /** @type {number} */ y) => {
    const { frame, game } = this.session;
    return y < 0 ? undefined : frame.tiles[(y - frame.tilesTop) * game.width + x];
  };

  #walls = wallsBetweenCells((x, y) => this.#tileAt(x, y) === this.session.game.legend.wall);

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} now
   */
  #draw(context, now) {
    const { frame, game, phase, elapsed } = this.session;
    const moving = this.#ease(wantsMotion() ? now - (this.#lastFrameAt ?? now - 16) : Infinity);
    const sunk = phase === "drowned" ? Math.min(1, (now - this.#drownedAt) / SINK_MS) : 0;
    const view = this.#frameShaft();
    const top = Math.max(0, Math.floor(view.top) - 1);
    const range = { left: 0, right: game.width - 1, top, bottom: Math.ceil(view.bottom) + 1 };
    const pen = takePen(this.surface, this.#view, range);
    const wash = { ...pen, time: wantsMotion() ? elapsed / 1000 : 0 };
    const rising = (elapsed - frame.lastSurge) / (frame.nextSurge - frame.lastSurge);

    context.rect(view.left, view.top, view.right - view.left, view.bottom - view.top);
    context.clip();
    this.#drawRock(context, view);
    if (view.top < 0) drawLake({ ...wash, range: view });
    context.fillStyle = this.surface.color("sheet");
    context.fillRect(0, top, range.right, range.bottom - top);
    drawFlood(wash, this.#tileAt, this.session.game.legend, Math.min(1, rising));
    this.#drawMarks(context, view);
    paintWalls(pen, this.#walls, "ink");
    this.thread.trace(pen);
    stroke(context, this.surface.color("thread"), 0.26);
    drawBall(pen, this.thread.end, 0.62);
    if (phase === "drowned") this.#drawRings(context, wantsMotion() ? sunk : 1);
    this.#drawEnds(context, view);

    const again = moving || phase === "running" || (phase === "drowned" && sunk < 1);
    this.#lastFrameAt = again ? now : null;
    return again;
  }

  /**
   * @param {number} elapsed since the last frame; Infinity arrives at once
   * @returns {boolean} whether anything is still moving
   */
  #ease(elapsed) {
    const { thread, viewTop, tilesTop, gap, save } = this.session.frame;
    const unwinding = this.thread.ease(elapsed);
    if (!unwinding) this.thread = new Thread(thread); // which lets go of its far end

    const share = 1 - Math.exp(-elapsed / SCROLL_MS);
    const aim = this.dragging ? Math.min(Math.max(this.#top, tilesTop + 1), viewTop) : viewTop;
    this.#top = Math.max(tilesTop, this.#top + (aim - this.#top) * share);
    const alarm = save ? Math.max(0, 1 - gap / ALARM_GAP) : 0;
    this.#alarm += (alarm - this.#alarm) * share ** 2;
    return unwinding || Math.abs(aim - this.#top) > 0.01 || Math.abs(alarm - this.#alarm) > 0.01;
  }

  /**
   * Fit the rows in view to the canvas.
   * @returns {Range} those rows, out to the sides of the canvas
   */
  #frameShaft() {
    const [across, down] = [this.session.game.width - 1, 2 * this.session.game.viewRows];
    const scale = scaleToFit({ width: across + 2 * MARGIN, height: down }, this.surface);
    this.#view = new View(this.surface, scale, { x: across / 2, y: this.#top + down / 2 });
    return { ...this.#view.edges, top: this.#top, bottom: this.#top + down };
  }

  /**
   * Strata beside the shaft, which show the speed of the descent.
   * @param {CanvasRenderingContext2D} context
   * @param {Range} view
   */
  #drawRock(context, { left, right, top, bottom }) {
    const far = this.session.game.width - 1;
    context.beginPath();
    for (let y = Math.max(1, Math.floor(top)); y <= bottom; y++) {
      for (const [start, way] of [
        [-MARGIN - 1, -1],
        [far + MARGIN + 1, 1],
      ]) {
        for (let x = start + way * 4 * grain(way, y); x > left && x < right; ) {
          const length = 0.6 + 3.5 * grain(x, y) ** 2;
          context.moveTo(x, y);
          context.lineTo(x + way * length, y);
          x += way * (length + 1 + 7 * grain(y, x));
        }
      }
    }
    stroke(context, this.surface.color("rule"), 1 / this.scale);
  }

  /**
   * Depths down the left side, and the best depth as a line across.
   * @param {CanvasRenderingContext2D} context
   * @param {Range} view
   */
  #drawMarks(context, { left, right, top, bottom }) {
    const { best, game } = this.session;
    const first = MARK_EVERY * Math.max(1, Math.floor(top / 2 / MARK_EVERY));
    for (let row = first; 2 * row < bottom; row += MARK_EVERY) {
      context.beginPath();
      context.moveTo(0, 2 * row + 1);
      context.lineTo(-0.3, 2 * row + 1);
      stroke(context, this.surface.color("ink"), 1.5 / this.scale);
      this.#write(context, String(row), -0.4, 2 * row + 1, "right", "faint");
    }
    if (!best) return;
    const y = 2 * best + 1;
    context.beginPath();
    context.moveTo(Math.max(left, 0), y);
    context.lineTo(right, y);
    stroke(context, this.surface.color("gold"), 0.14, [0.45, 0.4]);
    this.#write(context, t("bestMark"), game.width - 0.75, y - 0.7, "left", "gold");
  }

  /**
   * Text beside the shaft, squeezed if the margin is too narrow for it.
   * @param {CanvasRenderingContext2D} context
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {CanvasTextAlign} align
   * @param {string} color
   */
  #write(context, text, x, y, align, color) {
    const { scale } = this;
    const font = `${Math.max(11, 0.75 * scale)}px system-ui, sans-serif`;
    const style = { font, textAlign: align, fillStyle: this.surface.color(color) };
    write({ context, scale }, text, { x, y }, style, this.#view.toCanvas({ x: -0.45, y }).x);
  }

  /**
   * The rings that close over a drowned player.
   * @param {CanvasRenderingContext2D} context
   * @param {number} share
   */
  #drawRings(context, share) {
    const { x, y } = this.thread.end;
    for (const ring of [1, 2, 3]) {
      context.beginPath();
      context.arc(x, y, 0.6 + 0.75 * ring * Math.sqrt(share), 0, 2 * Math.PI);
      context.globalAlpha = 1 - ring / 4;
      stroke(context, this.surface.color("thread"), 0.1);
    }
    context.globalAlpha = 1;
  }

  /**
   * The flood's shadow from above, and the fading of the view into the paper.
   * @param {CanvasRenderingContext2D} context
   * @param {Range} view
   */
  #drawEnds(context, { left, right, top, bottom }) {
    /** @type {(color: string, from: number, to: number) => void} */
    const fade = (color, from, to) => {
      const gradient = context.createLinearGradient(0, from, 0, to);
      gradient.addColorStop(0, color);
      gradient.addColorStop(1, color.replace(")", ", 0)"));
      context.fillStyle = gradient;
      context.fillRect(left, 2 * from - to, right - left, 2 * (to - from));
    };
    context.globalAlpha = 0.55 * this.#alarm;
    fade(this.surface.color("water-deep"), top, top + 4 + 12 * this.#alarm);
    context.globalAlpha = 1;
    context.globalCompositeOperation = "destination-out";
    fade(this.surface.color("ink"), bottom - 0.2, bottom - 1.5);
    const hasHeadroom = this.#view.toCanvas({ x: 0, y: top }).y > 1;
    if (hasHeadroom) fade(this.surface.color("ink"), top + 0.2, top + 1);
  }
}

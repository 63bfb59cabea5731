// The canvas: the field, what is built on it, what a move would do, and the wave.
import { disc, stroke, takePen } from "../../board/ink.js";
import { scaleToFit, View } from "../../board/view.js";
import { el } from "../../ui/dom.js";
import { Surface } from "../../ui/surface.js";
import { drawWave, signDetours } from "./foes.js";
import {
  drawGround,
  drawPieces,
  drawRoute,
  drawRubble,
  drawStops,
  label,
  spotOf,
  tint,
} from "./paint.js";
import { t } from "./words.js";

/** @import { Pen } from "../../board/ink.js" */
/** @import { Spot } from "../../ui/gestures.js" */
/** @import { Session } from "./session.js" */

const MARGIN_PX = 4;
const LARGEST_TILE_PX = 64;

export class Scene {
  /** @type {{image: HTMLCanvasElement, broken: number} | undefined} */
  #backdrop;

  /** @param {Session} session */
  constructor(session) {
    const forget = () => {
      this.#backdrop = undefined;
    };
    this.session = session;
    this.surface = new Surface({
      label: t("field"),
      signal: session.page.signal,
      draw: (_, now) => this.#draw(now),
      onChange: forget,
    });
    session.listen(forget);
    session.listen(() => this.surface.redraw());
  }

  get #view() {
    const { ground } = this.session;
    const scale = Math.min(scaleToFit(ground, this.surface, MARGIN_PX), LARGEST_TILE_PX);
    return new View(this.surface, scale, { x: (ground.width - 1) / 2, y: (ground.height - 1) / 2 });
  }

  /**
   * @param {Spot} spot on the canvas
   * @returns {Spot | undefined} nothing off the field
   */
  tileAt(spot) {
    const { width, height } = this.session.ground;
    const place = this.#view.toMap(spot);
    const [x, y] = [Math.round(place.x), Math.round(place.y)];
    return x >= 0 && x < width && y >= 0 && y < height ? { x, y } : undefined;
  }

  /** @param {number} now */
  #draw(now) {
    this.session.projector?.advance(now);
    const { ground, plan, projector, cursor, isBuilding } = this.session;
    const view = this.#view;
    if (projector) this.#drawBackdrop(view, projector);
    const pen = takePen(this.surface, view, view.edges);
    if (projector) {
      drawWave(pen, projector, plan, ground);
      return !projector.hasEnded;
    }
    this.#drawField(pen, []);
    if (isBuilding) {
      signDetours(pen, plan);
      this.#drawPointing(pen, cursor);
    }
    return false;
  }

  /**
   * Under a wave, the field is drawn once, and again only when a wall falls.
   * @param {View} view
   * @param {import("./projector.js").Projector} projector
   */
  #drawBackdrop(view, { film, tick }) {
    const { canvas, ratio, color } = this.surface;
    if (this.#backdrop?.broken !== tick.broken) {
      const image = el("canvas", { width: canvas.width, height: canvas.height });
      const context = /** @type {CanvasRenderingContext2D} */ (image.getContext("2d"));
      const pen = takePen({ context, ratio, color }, view, view.edges);
      this.#drawField(pen, film.broken.slice(0, tick.broken));
      this.#backdrop = { image, broken: tick.broken };
    }
    this.surface.context.resetTransform();
    this.surface.context.drawImage(this.#backdrop.image, 0, 0);
  }

  /**
   * @param {Pen} pen
   * @param {[number, number][]} broken so far, in the wave on show
   */
  #drawField(pen, broken) {
    const { ground, plan, frame, preview, projector, lastWave } = this.session;
    drawGround(pen, ground);
    if (preview) {
      tint(pen, preview.shutIn, "thread", 0.2);
      const reach = preview.reach.map(([tile]) => tile);
      tint(pen, reach, "star", 0.3);
    }
    if (preview?.plan && !preview.done) drawRoute(pen, frame.plan.route, "rule");
    for (const { route } of plan.detours) drawRoute(pen, route, "indigo", { dashed: true });
    drawRoute(pen, plan.route, "thread", { faint: Boolean(projector) });
    const mended = new Set(plan.pieces.map(([tile]) => String(tile)));
    const gaps = lastWave?.broken.filter((tile) => !mended.has(String(tile))) ?? [];
    drawRubble(pen, projector ? broken : gaps);
    drawPieces(pen, ground, plan, broken);
    drawStops(pen, ground, frame.outcome);
  }

  /**
   * @param {Pen} pen
   * @param {Spot | undefined} cursor
   */
  #drawPointing(pen, cursor) {
    const { context, color } = pen;
    const { preview, plan, frame } = this.session;
    if (cursor) {
      context.beginPath();
      context.roundRect(cursor.x - 0.48, cursor.y - 0.48, 0.96, 0.96, 0.16);
      stroke(context, color("indigo"), 0.06);
    }
    if (!preview) return;
    const trodden = new Set(plan.route.map(String));
    for (const [tile, damage] of preview.reach) {
      if (!damage || !trodden.has(String(tile))) continue;
      disc(context, spotOf(tile), 0.24, color("glow"));
      label(pen, String(damage), spotOf(tile), "ink", 0.34);
    }
    const { x, y, cutOff } = preview;
    if (cutOff) {
      context.beginPath();
      context.arc(...cutOff, 0.56, 0, 2 * Math.PI);
      stroke(context, color("thread"), 0.08, [0.16, 0.16]);
      context.stroke(new Path2D(`M${x - 0.25} ${y - 0.25}l.5.5m0-.5l-.5.5`));
    }
    const gain = plan.route.length - frame.plan.route.length;
    if (!gain) return;
    const above = { x, y: y > 0 ? y - 1 : y + 1 }; // clear of a fingertip
    disc(context, above, 0.4, color("ink"));
    label(pen, gain > 0 ? `+${gain}` : `−${-gain}`, above, "paper", 0.36);
  }
}

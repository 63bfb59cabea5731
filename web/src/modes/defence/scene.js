// The canvas: the field, what is built on it, what a move would do, and the wave.
import { disc, stroke, takePen } from "../../board/ink.js";
import { scaleToFit, View } from "../../board/view.js";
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
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.surface = new Surface({
      label: t("field"),
      signal: session.page.signal,
      draw: (_, now) => this.#draw(now),
    });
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
    const { ground, plan, frame, preview, projector, cursor, isBuilding } = this.session;
    const view = this.#view;
    const pen = takePen(this.surface, view, view.edges);
    drawGround(pen, ground);
    if (preview) {
      tint(pen, preview.shutIn, "thread", 0.2);
      const reach = preview.reach.map(([tile]) => tile);
      tint(pen, reach, "star", 0.3);
    }
    const isProposal = plan !== frame.plan && !preview?.done;
    if (isProposal) drawRoute(pen, frame.plan.route, "rule");
    for (const { route } of plan.detours) drawRoute(pen, route, "indigo", { dashed: true });
    drawRoute(pen, plan.route, "thread", { faint: Boolean(projector) });
    const broken = projector?.film.broken.slice(0, projector.tick.broken) ?? [];
    drawRubble(pen, projector ? broken : (this.session.lastWave?.broken ?? []));
    drawPieces(pen, ground, plan, broken);
    drawStops(pen, ground);
    if (projector) drawWave(pen, projector, plan);
    else if (isBuilding) {
      signDetours(pen, plan);
      this.#drawPointing(pen, cursor);
    }
    return Boolean(projector);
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

// A trial at any step, with its faults picked out. Lengths are in tiles, two to a cell.
import { disc, stroke, takePen } from "../../../board/ink.js";
import { drawBall, drawFlag } from "../../../board/pieces.js";
import { StrokeWalls } from "../../../board/stroke-walls.js";
import { scaleToFit, View } from "../../../board/view.js";
import { paintWalls } from "../../../board/walls.js";
import { t } from "./words.js";

/** @import { Film } from "meiro/bridge/lab/code" */
/** @import { Pen } from "../../../board/ink.js" */
/** @import { Spot } from "../../../ui/gestures.js" */
/** @import { Key } from "../frame/legend.js" */

/** @typedef {Film["faults"][number]} Fault */

const MARGIN = 6; // pixels
const LARGEST_TILE = 36;
const TINT = 0.28;
const LINE = 0.28;

const WAVES = "M-.6-.2q.3-.28.6 0t.6 0M-.6 .24q.3-.28.6 0t.6 0";
const RING = "M.38 0a.38 .38 0 0 0-.76 0a.38 .38 0 0 0 .76 0";
const CROSS = "M-.22-.22L.22 .22M-.22 .22L.22-.22";

/** @satisfies {Record<string, Omit<Key, "label">>} */
const MARK_KEYS = {
  crosses: { color: "thread", glyph: "×" },
  breach: { color: "thread", glyph: "⊗" },
  rings: { color: "thread", shape: "ring" },
  line: { color: "thread", shape: "line" },
  dashes: { color: "moss", glyph: "┅" },
};

/** @type {Partial<Record<Fault["kind"], keyof typeof MARK_KEYS>>} */
const MARKS = {
  sealed: "crosses",
  high: "crosses",
  jump: "breach",
  wall: "breach",
  ends: "rings",
  "few-dead-ends": "rings",
  loop: "line",
  longer: "dashes",
};

export class Picture {
  #walls;
  #cells;

  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.#walls = new StrokeWalls(film.map);
    this.#cells = [...film.seenAt.keys()];
  }

  /** @returns {Key[]} */
  get legend() {
    const { ends, mud, faults } = this.film;
    /** @type {Key[]} */
    const searching = [
      { label: t("looked"), color: "indigo", opacity: TINT },
      { label: t("offered"), color: "gold", shape: "ring" },
      { label: t("route"), color: "thread", shape: "line" },
    ];
    const keys = ends.length ? searching : [{ label: t("rock"), color: "wash" }];
    if (mud.length) keys.push({ label: t("mud"), color: "gold", glyph: "≈" });
    for (const { kind } of faults) {
      const [mark, word] = [MARKS[kind], /** @type {"loop-key"} */ (`${kind}-key`)];
      if (mark) keys.push({ label: t(word), ...MARK_KEYS[mark] });
    }
    return keys;
  }

  /**
   * @param {import("../../../ui/surface.js").Surface} surface
   * @param {number} step
   */
  draw(surface, step) {
    const { map, openings, seenAt, ends, focus, route, faults } = this.film;
    const scale = Math.min(LARGEST_TILE, scaleToFit(map, surface, MARGIN));
    if (scale <= 0) return;
    const view = new View(surface, scale, { x: (map.width - 1) / 2, y: (map.height - 1) / 2 });
    const pen = takePen(surface, view, view.edges);
    const isDone = step === focus.length;
    const seen = this.#cells.filter((cell) => seenAt[cell] <= step);

    this.#walls.fillFloor(pen, ends.length ? "sheet" : "wash");
    if (ends.length) this.#drawSearched(pen, seen, step);
    else this.#shade(pen, seen, "sheet");
    this.#walls.joins.set(map.joins);
    for (const [at, cell, bit] of openings) if (at <= step) this.#walls.joins[cell] |= bit;
    paintWalls(pen, this.#walls, "ink");

    if (isDone) this.#join(pen, route, "thread");
    for (const fault of faults) {
      if (fault.step === null ? isDone : fault.step <= step) this.#drawFault(pen, fault);
    }
    const [start, goal] = this.#centres(ends);
    if (goal) drawFlag(pen, goal, 0.56);
    if (start) drawBall(pen, start, 0.52);
    if (step && !isDone) {
      disc(pen.context, this.#walls.centre(focus[step - 1]), 0.4, pen.color("thread"));
    }
  }

  /**
   * @param {Pen} pen
   * @param {number[]} seen
   * @param {number} step
   */
  #drawSearched(pen, seen, step) {
    const { mud, offeredAt, seenAt, focus } = this.film;
    /** @param {number} cell */
    const isFrontier = (cell) =>
      offeredAt[cell] <= step && step < Math.min(seenAt[cell], focus.length);
    this.#shade(pen, mud, "gold", TINT);
    this.#shade(pen, seen, "indigo", TINT);
    stamp(pen, this.#centres(mud.filter((cell) => !isFrontier(cell))), WAVES, "gold", 0.1);
    stamp(pen, this.#centres(this.#cells.filter(isFrontier)), RING, "gold", 0.16);
  }

  /**
   * @param {Pen} pen
   * @param {Fault} fault
   */
  #drawFault(pen, { kind, cells }) {
    const [mark, spots] = [MARKS[kind], this.#centres(cells)];
    if (kind === "sealed") this.#shade(pen, cells, "thread", TINT / 2);
    if (mark === "crosses") stamp(pen, spots, CROSS, "thread", 0.1);
    if (mark === "rings") stamp(pen, spots, RING, "thread", 0.16);
    if (mark === "dashes") this.#join(pen, cells, "moss", [LINE, 2 * LINE]);
    if (mark === "line" || mark === "breach") this.#join(pen, cells, "thread");
    if (mark === "breach") {
      const [a, b] = spots;
      const between = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      disc(pen.context, between, 0.6, pen.color("thread"));
      stamp(pen, [between], CROSS, "on-thread", 0.16);
    }
  }

  /** @param {number[]} cells */
  #centres(cells) {
    return cells.map((cell) => this.#walls.centre(cell));
  }

  /**
   * @param {Pen} pen
   * @param {number[]} cells
   * @param {string} ink
   * @param {number[]} [dashes]
   */
  #join({ context, color }, cells, ink, dashes) {
    context.beginPath();
    for (const { x, y } of this.#centres(cells)) context.lineTo(x, y);
    stroke(context, color(ink), LINE, dashes);
  }

  /**
   * @param {Pen} pen
   * @param {number[]} cells
   * @param {string} ink
   */
  #shade({ context, color }, cells, ink, opacity = 1) {
    context.beginPath();
    for (const cell of cells) this.#walls.traceCell(context, cell);
    context.fillStyle = color(ink);
    context.globalAlpha = opacity;
    context.fill();
    context.globalAlpha = 1;
  }
}

/**
 * One small drawing at each of some spots.
 * @param {Pen} pen
 * @param {Spot[]} spots
 * @param {string} shape an SVG path about the origin
 * @param {string} ink
 * @param {number} width
 */
function stamp({ context, color }, spots, shape, ink, width) {
  const [one, all] = [new Path2D(shape), new Path2D()];
  for (const { x, y } of spots) all.addPath(one, { e: x, f: y });
  Object.assign(context, { strokeStyle: color(ink), lineWidth: width, lineCap: "round" });
  context.stroke(all);
}

import { Surface } from "../../../ui/surface.js";
import { drawNames, layOut } from "./axes.js";
import { t } from "./words.js";

/** @import { Move, Run } from "meiro/bridge/lab/diff" */

export const MOVE_COLORS = { equal: "ink", delete: "thread", insert: "moss" };

const REACH = 40; // pixels from the path within which a pointer picks a move

/** @param {Move} move */
const lineOf = ({ x, y, endX, endY }) => [x, y, endX, endY];

/** The edit graph: the old text along the top, the new down the side, and the search between. */
export class Graph {
  /** @type {Run | undefined} */
  #run;
  #step = 0;
  /** @type {Move[]} */
  #moves = [];
  /** @type {Move | undefined} */
  #picked;
  /** @type {import("./axes.js").Frame} */
  #frame = { left: 0, top: 0, across: 1, down: 1, names: 0, above: 0, font: "" };

  /**
   * @param {AbortSignal} signal
   * @param {(index: number) => void} onPoint which move is under the pointer, or -1
   */
  constructor(signal, onPoint) {
    this.surface = new Surface({
      label: t("graph"),
      signal,
      draw: (context) => this.#run && this.#draw(context, this.#run),
      onChange: () => this.#fit(),
    });
    const { canvas } = this.surface;
    /** @param {PointerEvent} event */
    const point = (event) => onPoint(this.#nearest(event.offsetX, event.offsetY));
    canvas.addEventListener("pointermove", point);
    canvas.addEventListener("pointerdown", point);
    canvas.addEventListener("pointerleave", (e) => e.pointerType === "mouse" && onPoint(-1));
  }

  /**
   * @param {Run} run
   * @param {number} step
   * @param {Move[]} moves
   */
  show(run, step, moves) {
    const isNew = run !== this.#run;
    [this.#run, this.#step, this.#moves] = [run, step, moves];
    if (isNew) this.#fit();
    this.surface.redraw();
  }

  /** @param {Move | undefined} move */
  pick(move) {
    this.#picked = move;
    this.surface.canvas.dataset.picked = move ? lineOf(move).join(",") : "";
    this.surface.redraw();
  }

  #fit() {
    if (!this.#run || !this.surface.width) return;
    this.#frame = layOut(this.surface, this.#run);
    const { left, top, across, down } = this.#frame;
    this.surface.canvas.dataset.frame = [left, top, across, down].join(",");
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  #at(x, y) {
    const { left, top, across, down } = this.#frame;
    return [left + x * across, top + y * down];
  }

  /**
   * @param {number} px
   * @param {number} py
   */
  #nearest(px, py) {
    let [best, least] = [-1, REACH];
    this.#moves.forEach(({ kind, x, y, endX, endY }, index) => {
      const [ax, ay] = this.#at(x, y);
      const [bx, by] = this.#at(endX, endY);
      const [dx, dy] = [bx - ax, by - ay];
      const along = Math.max(
        0,
        Math.min(1, ((px - ax) * dx + (py - ay) * dy) / (dx * dx + dy * dy)),
      );
      // Zoomed out, a change is smaller than a pixel, and could never be hit without some help.
      const help = kind !== "equal" && Math.hypot(dx, dy) < 6 ? 6 : 0;
      const distance = Math.hypot(px - ax - along * dx, py - ay - along * dy) - help;
      if (distance < least) [best, least] = [index, distance];
    });
    return best;
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Run} run
   */
  #draw(context, run) {
    const cell = Math.min(this.#frame.across, this.#frame.down);
    context.lineCap = context.lineJoin = "round";
    this.#drawPickedBands(context, run);
    if ("overview" in run) this.#drawOverview(context, run);
    else this.#drawSearch(run, cell);
    const weight = Math.max(2.5, Math.min(4.5, cell / 6));
    if (this.#picked) {
      this.#lines([lineOf(this.#picked)], "gold", weight + 11);
      this.#lines([lineOf(this.#picked)], "glow", weight + 8);
    }
    for (const [kind, color] of Object.entries(MOVE_COLORS)) {
      const lines = this.#moves.filter((move) => move.kind === kind);
      const heavier = kind !== "equal" && "overview" in run ? 2 : 0;
      this.#lines(lines.map(lineOf), color, weight + heavier);
    }
    const { endX = 0, endY = 0 } = this.#moves.at(-1) ?? {};
    this.#dots([[0, 0]], "ink", weight);
    this.#dots([[run.width, run.height]], "ink", weight + 3, true);
    if (this.#step) this.#dots([[endX, endY]], "gold", weight + 1.5);
    drawNames(this.surface, run, this.#frame, this.#picked);
  }

  /**
   * @param {import("meiro/bridge/lab/diff").Watched} run
   * @param {number} cell
   */
  #drawSearch({ width, height, matches, expansions, found }, cell) {
    const grid = [];
    for (let x = 0; x <= width; x++) grid.push([x, 0, x, height]);
    for (let y = 0; y <= height; y++) grid.push([0, y, width, y]);
    this.#lines(grid, "rule", Math.min(1, cell / 8));
    this.#lines(
      matches.map(([x, y]) => [x, y, x + 1, y + 1]),
      "edge",
      Math.min(1.5, cell / 6),
    );
    // The dots of the searched nodes cover their rings, which leaves rings on the frontier alone.
    const radius = Math.max(1.2, Math.min(4.5, cell / 5.5));
    this.#dots(found.slice(0, expansions[this.#step - 1]?.found ?? 1), "indigo", radius, true);
    const searched = expansions.slice(0, this.#step).map(({ x, y }) => [x, y]);
    this.#dots(searched, "indigo", radius);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {import("meiro/bridge/lab/diff").ZoomedOut} run
   */
  #drawOverview(context, { width, height, overview }) {
    const { left, top, across, down } = this.#frame;
    context.strokeStyle = this.surface.color("edge");
    context.strokeRect(left, top, width * across, height * down);
    context.fillStyle = this.surface.color("rule");
    context.beginPath();
    overview.rows.forEach((row, block) => {
      const y = block * overview.down;
      for (const { index, 0: ones } of row.matchAll(/1+/g)) {
        const x = index * overview.across;
        const wide = Math.min(ones.length * overview.across, width - x);
        context.rect(...this.#at(x, y), wide * across, Math.min(overview.down, height - y) * down);
      }
    });
    context.fill();
  }

  /**
   * Light the picked move's column and row, out to their names.
   * @param {CanvasRenderingContext2D} context
   * @param {Run} run
   */
  #drawPickedBands(context, run) {
    if (!this.#picked) return;
    const { left, top, across, down, names } = this.#frame;
    const { x, y, endX, endY } = this.#picked;
    const [px, py] = this.#at(x, y);
    context.fillStyle = this.surface.color("glow");
    context.fillRect(px, top, (endX - x) * across, run.height * down);
    context.fillRect(left - names, py, names + run.width * across, (endY - y) * down);
  }

  /**
   * @param {number[][]} lines each x, y, endX, endY
   * @param {string} color
   * @param {number} width
   */
  #lines(lines, color, width) {
    const { context } = this.surface;
    context.beginPath();
    for (const [x, y, endX, endY] of lines) {
      context.moveTo(...this.#at(x, y));
      context.lineTo(...this.#at(endX, endY));
    }
    [context.strokeStyle, context.lineWidth] = [this.surface.color(color), width];
    context.stroke();
  }

  /**
   * @param {number[][]} nodes
   * @param {string} color
   * @param {number} radius
   */
  #dots(nodes, color, radius, hollow = false) {
    const { context } = this.surface;
    context.beginPath();
    for (const [x, y] of nodes) {
      const [px, py] = this.#at(x, y);
      context.moveTo(px + radius, py);
      context.arc(px, py, radius, 0, 2 * Math.PI);
    }
    context.fillStyle = this.surface.color(hollow ? "paper" : color);
    context.fill();
    [context.strokeStyle, context.lineWidth] = [
      this.surface.color(color),
      Math.min(1.5, radius / 2),
    ];
    if (hollow) context.stroke();
  }
}

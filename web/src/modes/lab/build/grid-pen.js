import { paintWalls } from "../../../board/walls.js";
import { drawRoute } from "../frame/route.js";
import { CellPen } from "./cell-pen.js";

/** @typedef {import("./tape.js").Point} Point */
/** @typedef {import("../../../board/tile-walls.js").TileTest} Test */

/** The rows of the tape that hold each cell's joins, and where its thread comes from. */
const [JOINS, COMES_FROM] = [1, 2];

/** A pen for a maze on any grid. Its cells are the first row of the tape: cell 7 is `[7, 0]`. */
export class GridPen extends CellPen {
  #walls;
  #tape;

  /**
   * @param {import("../../../ui/surface.js").Surface} surface
   * @param {import("../../../board/stroke-walls.js").StrokeWalls} walls of the finished maze
   * @param {import("./tape.js").Tape} tape
   */
  constructor(surface, walls, tape) {
    super(surface, walls);
    this.#walls = walls;
    this.#tape = tape;
  }

  /** @param {Point} cell */
  at([cell]) {
    return this.#walls.centre(cell);
  }

  /** @param {Test} test */
  *cells(test = () => true) {
    for (let cell = 0; cell < this.#walls.joins.length; cell++) {
      if (test(cell, 0)) yield/** @type {Point} */ ([cell, 0]);
    }
  }

  /** @param {Point} cell */
  outline([cell]) {
    this.#walls.traceCell(this.context, cell);
  }

  /**
   * The walls that some cells have at this step.
   * @param {Test} test
   * @param {string} color
   */
  wallsOf(test, color, width = this.ink) {
    const walls = this.#walls.blank();
    for (const [cell] of this.cells(test)) {
      walls.learn(cell);
      if (!this.#tape.done) walls.joins[cell] = this.#tape.mark(cell, JOINS);
    }
    paintWalls(this, walls, color, width);
  }

  /** @param {Test} test */
  thread(test) {
    for (const cell of this.cells(test)) {
      const before = this.#tape.mark(cell[0], COMES_FROM) - 1;
      if (before >= 0) drawRoute(this, this.points([[before, 0], cell]), 0.4);
    }
  }
}

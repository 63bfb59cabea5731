// What lies under a maze's walls. Where passages stand apart, as on a weave, the gaps are tinted.
import { StrokeWalls } from "./stroke-walls.js";
import { WallLayer } from "./wall-layer.js";

const FEWEST_PIXELS = 4; // to a tile; finer gaps are lost under the walls
const ROUNDING = 0.45; // of an outer corner, as the engine draws it

/** The floors of a weave's passages, as areas to fill. */
class Ribbons extends StrokeWalls {
  solid = true;

  /**
   * @param {CanvasPath} path
   * @param {import("./view.js").Range} range
   */
  trace(path, range) {
    const half = this.passageWidth / 2;
    const reach = 2 - half; // up to the next cell's floor, which may be a bridge
    this.eachCell(range, (cell) => {
      const { x, y } = this.centre(cell);
      const [north, east, south, west] = [1, 2, 4, 8].map((bit) => this.joins[cell] & bit && reach);
      path.roundRect(x - half, y - half, 2 * half, 2 * half, ROUNDING);
      path.rect(x - west, y - half, west + east, 2 * half);
      path.rect(x - half, y - north, 2 * half, north + south);
    });
  }
}

export class Ground {
  #ribbons;

  /** @param {import("./walls.js").MazeWalls} walls */
  constructor(walls) {
    this.walls = walls;
    const isWoven = walls instanceof StrokeWalls && walls.passageWidth < 2;
    this.#ribbons = isWoven ? new WallLayer(new Ribbons(walls.map), "sheet") : null;
  }

  /**
   * @param {import("./ink.js").Pen} pen
   * @param {import("../ui/surface.js").Surface} surface
   * @param {import("./view.js").View} view
   */
  draw(pen, surface, view) {
    const ribbons = view.scale >= FEWEST_PIXELS ? this.#ribbons : null;
    this.walls.fillFloor(pen, ribbons ? "rule" : "sheet");
    ribbons?.draw(surface, view);
  }
}

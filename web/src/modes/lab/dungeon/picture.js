// The whole floor, and under it a close-up that follows the work wherever the tiles would be tiny.
import { stroke, takePen } from "../../../board/ink.js";
import { scaleToFit, View } from "../../../board/view.js";
import { onGestures } from "../../../ui/gestures.js";
import { clamp } from "../../../ui/numbers.js";
import { Surface } from "../../../ui/surface.js";
import { drawOverlay } from "./overlay.js";
import { drawTiles } from "./tiles.js";
import { t } from "./words.js";

// In pixels per tile.
const LEGIBLE = 6;
const CLOSE = 13;

const MARGIN = 8;
/** @type {Record<string, [number, number]>} */
const NUDGES = { ArrowLeft: [-6, 0], ArrowRight: [6, 0], ArrowUp: [0, -4], ArrowDown: [0, 4] };

export class Picture {
  /** @type {{run: import("meiro/bridge/lab/dungeon").Run, state: import("./run.js").State} | undefined} */
  #shown;
  /** The tile in the middle of the close-up. */
  #focus = { x: 0, y: 0 };
  /** @type {{whole: View, split?: number} | undefined} */
  #panes;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.surface = new Surface({ label: t("picture"), signal, draw: () => this.#draw() });
    const { canvas } = this.surface;
    let last = { x: 0, y: 0 };
    let onWhole = false;
    /** @param {{x: number, y: number}} spot */
    const drag = (spot) => {
      const whole = this.#panes?.whole;
      if (whole && onWhole) {
        this.#look(whole.toMap(spot));
      } else {
        this.#nudge((last.x - spot.x) / CLOSE, (last.y - spot.y) / CLOSE);
      }
      last = spot;
    };
    onGestures(canvas, signal, {
      drag,
      grab: (spot) => {
        const split = this.#panes?.split;
        if (split === undefined) return false;
        [last, onWhole] = [spot, spot.y < split];
        drag(spot);
        return true;
      },
    });
    canvas.addEventListener("keydown", (event) => {
      if (!(event.key in NUDGES) || event.altKey || event.ctrlKey || event.metaKey) return;
      if (this.#panes?.split === undefined) return;
      event.preventDefault();
      this.#nudge(...NUDGES[event.key]);
    });
  }

  /**
   * @param {import("meiro/bridge/lab/dungeon").Run} run
   * @param {import("./run.js").State} state
   */
  show(run, state) {
    this.#shown = { run, state };
    const [x, y] = (state.frame ?? run.frames[0]).at;
    this.#look({ x, y });
  }

  /** @param {import("../../../ui/gestures.js").Spot} place */
  #look(place) {
    this.#focus = place;
    this.surface.redraw();
  }

  /**
   * @param {number} dx in tiles
   * @param {number} dy
   */
  #nudge(dx, dy) {
    this.#look({ x: this.#focus.x + dx, y: this.#focus.y + dy });
  }

  #draw() {
    if (!this.#shown) return;
    const { run, state } = this.#shown;
    const { surface } = this;
    const { context, width, height, canvas } = surface;
    const range = { left: 0, top: 0, right: run.width - 1, bottom: run.height - 1 };
    const middle = { x: run.width / 2, y: run.height / 2 };
    /** @param {number} room pixels down from the top of the canvas */
    const fit = (room) => {
      const pane = { width, height: room };
      return new View(pane, scaleToFit(run, pane, MARGIN), middle);
    };
    /** @param {View} view */
    const paint = (view) => {
      const pen = takePen(surface, view, range);
      drawTiles(pen, state.rows, run.marks);
      drawOverlay(pen, run, state);
    };

    const { scale } = fit(height);
    const split =
      scale < LEGIBLE ? Math.min(scale * run.height + 2 * MARGIN, height / 2) : undefined;
    const whole = fit(split ?? height);
    this.#panes = { whole, split };
    context.save();
    paint(whole);
    if (split === undefined) {
      context.restore();
      canvas.removeAttribute("tabindex");
      return;
    }
    canvas.tabIndex = 0;

    const [across, down] = [width / CLOSE, (height - split) / CLOSE];
    this.#focus.x = keepInside(this.#focus.x, across, run.width);
    this.#focus.y = keepInside(this.#focus.y, down, run.height);
    const [left, top] = [this.#focus.x - across / 2, this.#focus.y - down / 2];
    context.beginPath();
    context.rect(left, top, across, down);
    stroke(context, surface.color("edge"), 1 / whole.scale);
    context.restore();

    context.beginPath();
    context.rect(-1, split, width + 2, height);
    context.fillStyle = surface.color("paper");
    context.fill();
    stroke(context, surface.color("edge"), 1);
    context.clip();
    paint(new View(surface, CLOSE, { x: left, y: top }, { x: 0, y: split }));
  }
}

/**
 * The middle nearest `wanted` for a view of `span` tiles on a map of `length`.
 * @param {number} wanted
 * @param {number} span
 * @param {number} length
 */
function keepInside(wanted, span, length) {
  const half = Math.min(span, length + 1) / 2 - 0.5;
  return clamp(wanted, half, length - half);
}

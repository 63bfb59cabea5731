// The whole floor, and under it a close-up that follows the work wherever the tiles would be tiny.
import { stroke } from "../../../board/thread.js";
import { onGestures } from "../../../ui/gestures.js";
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

/** @typedef {{x: number, y: number, scale: number}} Pane where the map's top left goes, and its scale */

export class Picture {
  /** @type {{run: import("meiro/bridge/lab/dungeon").Run, state: import("./run.js").State} | undefined} */
  #shown;
  /** The tile in the middle of the close-up. */
  #focus = { x: 0, y: 0 };
  /** @type {{whole: Pane, split?: number} | undefined} */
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
        this.#look((spot.x - whole.x) / whole.scale, (spot.y - whole.y) / whole.scale);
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
    this.#look(...(state.frame ?? run.frames[0]).at);
  }

  #look(x = 0, y = 0) {
    this.#focus = { x, y };
    this.surface.redraw();
  }

  #nudge(dx = 0, dy = 0) {
    this.#look(this.#focus.x + dx, this.#focus.y + dy);
  }

  #draw() {
    if (!this.#shown) return;
    const { run, state } = this.#shown;
    const { surface } = this;
    const { context, width, height, canvas } = surface;
    const fit = (room = 0) => {
      const scale = Math.min((width - 2 * MARGIN) / run.width, (room - 2 * MARGIN) / run.height);
      return { x: (width - scale * run.width) / 2, y: (room - scale * run.height) / 2, scale };
    };
    /** @param {Pane} pane */
    const paint = ({ x, y, scale }) => {
      context.translate(x, y);
      context.scale(scale, scale);
      drawTiles(surface, state.rows, run.marks, scale);
      drawOverlay(surface, run, state, scale);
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
    paint({ x: -left * CLOSE, y: split - top * CLOSE, scale: CLOSE });
  }
}

/** The middle nearest `wanted` for a view of `span` tiles on a map of `length`. */
function keepInside(wanted = 0, span = 0, length = 0) {
  const half = Math.min(span, length + 1) / 2 - 0.5;
  return Math.max(half, Math.min(length - half, wanted));
}

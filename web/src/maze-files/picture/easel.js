// The canvas that shows a photo with what was read over it, and hands input to the tool in use.
import { el } from "../../ui/dom.js";
import { onGestures } from "../../ui/gestures.js";
import { Surface } from "../../ui/surface.js";
import { drawCrop, drawEnds, drawReading, drawRoute, drawSight } from "./overlay.js";
import { CropTool, EndsTool } from "./tools.js";
import { t } from "./words.js";

/** @import { Picture } from "meiro/bridge/pictures" */
/** @import { Place } from "./overlay.js" */
/** @import { Photo } from "./photo.js" */

const MARGIN = 14; // CSS pixels round the photo, where a handle may stand
const STEP = 4; // CSS pixels for an arrow key, and five times as many with Shift
const SAME_TAP = 8; // CSS pixels

/** @type {Record<string, Place>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Easel {
  /** @type {Picture | undefined} */
  picture;
  /** @type {CropTool | EndsTool | undefined} */
  tool;
  showsRoute = false;
  #photo;
  #surface;
  #usesKeys = false;

  /**
   * @param {Photo} photo
   * @param {AbortSignal} signal
   * @param {() => void} onStep the tool has moved on
   */
  constructor(photo, signal, onStep) {
    this.#photo = photo;
    /** @type {Place} The part of the photo that is read: left, top, right and bottom. */
    this.crop = [0, 0, photo.width, photo.height];
    this.#surface = new Surface({ label: t("easel"), signal, draw: (pen) => this.#draw(pen) });
    this.canvas = this.#surface.canvas;
    this.element = el("div", { class: "file-preview file-easel" }, this.canvas);
    this.#listen(onStep);
  }

  redraw() {
    const [left, top, right, bottom] = this.tool?.shown ?? this.crop;
    this.element.style.aspectRatio = `${right - left} / ${bottom - top}`;
    this.element.classList.toggle("in-use", Boolean(this.tool));
    this.canvas.tabIndex = this.tool ? 0 : -1;
    this.canvas.role = this.tool ? "application" : "img";
    this.#surface.redraw();
  }

  /** Where the photo lies on the canvas. */
  get #fit() {
    const [left, top, right, bottom] = this.tool?.shown ?? this.crop;
    const { width, height } = this.#surface;
    const room = [width - 2 * MARGIN, height - 2 * MARGIN];
    const scale = Math.min(room[0] / (right - left), room[1] / (bottom - top));
    const [x, y] = [width - scale * (left + right), height - scale * (top + bottom)];
    return { scale, x: x / 2, y: y / 2 };
  }

  /** @param {CanvasRenderingContext2D} context */
  #draw(context) {
    const { picture, tool } = this;
    const { scale, x, y } = this.#fit;
    const [left, top, right, bottom] = tool?.shown ?? this.crop;
    context.transform(scale, 0, 0, scale, x, y);
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.imageSmoothingEnabled = scale < 3;
    this.#photo.paint(context);
    context.restore();
    if (tool instanceof CropTool) drawCrop(context, tool.crop, this.#photo, scale);
    else if (picture) {
      drawReading(context, picture, scale);
      if (this.showsRoute && !tool) drawRoute(context, picture, scale);
      const radius = Math.max(Math.min(0.45 * picture.passage, 14 / scale), 6 / scale);
      drawEnds(context, tool ? tool.taps : picture.ends, radius);
    }
    if (tool && this.#usesKeys) drawSight(context, tool.sight, scale);
  }

  /** @param {() => void} onStep */
  #listen(onStep) {
    const { canvas } = this;
    /** @param {import("../../ui/gestures.js").Spot} spot */
    const placeOf = (spot) => {
      const { scale, x, y } = this.#fit;
      this.#usesKeys = false;
      return [(spot.x - x) / scale, (spot.y - y) / scale];
    };
    onGestures(canvas, this.#surface.signal, {
      grab: (spot) => {
        if (!(this.tool instanceof CropTool)) return false;
        this.tool.grab(placeOf(spot));
        this.redraw();
        return true;
      },
      drag: (spot) => {
        this.tool?.aim(placeOf(spot));
        this.redraw();
      },
      tap: (spot) => {
        if (!(this.tool instanceof EndsTool)) return;
        this.tool.aim(placeOf(spot));
        this.tool.enter(SAME_TAP / this.#fit.scale);
        onStep();
      },
    });
    canvas.onkeydown = (event) => {
      const { tool } = this;
      const way = ARROWS[event.key];
      if (!tool || !(way || event.key === "Enter" || event.key === " ")) return;
      event.preventDefault();
      this.#usesKeys = true;
      const step = (STEP * (event.shiftKey ? 5 : 1)) / this.#fit.scale;
      if (way) tool.aim(tool.sight.map((at, axis) => at + way[axis] * Math.max(step, 1)));
      else if (!event.repeat) tool.enter(step / 2);
      onStep();
    };
  }
}

import { el } from "./dom.js";
import { settingChanges } from "./settings.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const LARGEST_SIDE = 4096; // iOS leaves a larger canvas blank

/**
 * A canvas that fills its positioned parent, is sharp at any pixel ratio, and draws on demand.
 */
export class Surface {
  /** In CSS pixels, the unit that `draw` works in. */
  width = 0;
  height = 0;
  ratio = 1;
  #frame = 0;
  /** @type {Map<string, string>} */
  #colors = new Map();

  /**
   * @param {object} options
   * @param {string} options.label what the picture shows, for a screen reader
   * @param {AbortSignal} options.signal
   * @param {(context: CanvasRenderingContext2D, now: number) => unknown} options.draw
   *   is given a cleared canvas, and returns true to get another frame
   * @param {() => void} [options.onChange] the size, pixel ratio or theme has changed
   */
  constructor({ label, signal, draw, onChange }) {
    this.canvas = el("canvas", { class: "surface", role: "img", "aria-label": label });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.signal = signal;
    this.draw = draw;
    this.onChange = onChange;
    const refresh = () => this.#refresh();
    const observer = new ResizeObserver(refresh);
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    darkSystem.addEventListener("change", refresh, { signal });
    settingChanges.addEventListener("theme", refresh, { signal });
    this.#watchRatio();
  }

  /** Moving to another monitor changes the ratio and nothing else. */
  #watchRatio() {
    const changed = () => {
      this.#refresh();
      this.#watchRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { signal: this.signal, once: true });
  }

  #refresh() {
    const { width, height } = this.canvas.getBoundingClientRect();
    if (!width || !height) return;
    [this.width, this.height] = [width, height];
    this.ratio = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(width, height));
    this.canvas.width = Math.round(width * this.ratio);
    this.canvas.height = Math.round(height * this.ratio);
    this.#colors.clear();
    this.onChange?.();
    this.#paint(performance.now()); // at once, because sizing has blanked the canvas
  }

  /** @param {boolean} on whether to keep to the dark palette, whatever the theme */
  setLanternLit(on) {
    this.canvas.classList.toggle("lantern-lit", on);
    this.#colors.clear();
    this.redraw();
  }

  /** Draw on the next frame. Asking twice draws once. */
  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint(performance.now());
    });
  }

  /** @param {number} now */
  #paint(now) {
    if (!this.width || this.signal.aborted) return;
    this.context.reset();
    this.context.scale(this.ratio, this.ratio);
    if (this.draw(this.context, now) === true) this.redraw();
  }

  /**
   * A colour variable as it applies to this canvas: `color("ink")` for `--ink`.
   * @param {string} name
   */
  color = (name) => {
    let color = this.#colors.get(name);
    if (!color) {
      this.canvas.style.color = `var(--${name})`;
      color = getComputedStyle(this.canvas).color;
      this.#colors.set(name, color);
    }
    return color;
  };
}

import { el, fill } from "../../../ui/dom.js";
import { t as tiles } from "../tiles/words.js";
import { cost, t } from "./words.js";

/** Keeps each board's caption at the g, h and f of the tile under the cursor. */
export class Readouts {
  #page;
  #scene;
  #stepNow;
  #asking = false;
  #stale = false;

  /**
   * @param {import("../../../ui/page.js").Page} page
   * @param {import("../tiles/scene.js").Scene} scene
   * @param {() => number} stepNow
   */
  constructor(page, scene, stepNow) {
    this.#page = page;
    this.#scene = scene;
    this.#stepNow = stepNow;
    scene.addEventListener("point", () => this.refresh());
  }

  /** @returns {Promise<string[]>} each search's numbers for the cursor's tile */
  async scores() {
    const { cursor } = this.#scene;
    if (!cursor) return [];
    const lanes = await this.#page.call("lab.search.scores", { ...cursor, step: this.#stepNow() });
    return lanes.map(({ g, h, f }) => `g ${cost(g)}  h ${cost(h)}  f ${cost(f)}`);
  }

  /** Call this when the step or the problem changes. One question at a time goes to the engine. */
  async refresh() {
    this.#stale = true;
    if (this.#asking) return;
    this.#asking = true;
    try {
      while (this.#stale) {
        this.#stale = false;
        await this.#write();
      }
    } finally {
      this.#asking = false;
    }
  }

  async #write() {
    const { cursor, boards } = this.#scene;
    const scores = await this.scores();
    boards.forEach(({ readout, title }, lane) => {
      if (cursor) {
        const about = this.#scene.isWall(cursor) ? tiles("wall") : (scores[lane] ?? "");
        fill(readout, el("span", { class: "tiles-place" }, `(${cursor.x},${cursor.y})  `), about);
      } else readout.textContent = title.textContent ? t("point") : "";
    });
  }
}

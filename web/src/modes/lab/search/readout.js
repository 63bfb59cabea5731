import { el, fill } from "../../../ui/dom.js";
import { t as tiles } from "../tiles/words.js";
import { cost, t } from "./words.js";

/** @import { Scores } from "meiro/bridge/lab/recording" */

const HEAD = 3; // how much of each queue is listed

/** What the engine knows at this step: the scores under the cursor, and each search's queue. */
export class Readouts {
  /** The head of each queue, for the panel. */
  element = el("div", { class: "search-queues" });
  /** @type {Scores[][]} by lane, with its head first */
  queues = [];
  /** What a caption says while nothing is pointed at. */
  hint = "";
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
    const { pointed: place, layout } = this.#scene;
    if (place < 0 || layout.isWall(place)) return [];
    const asked = { place, step: this.#stepNow() };
    const lanes = await this.#page.call("lab.search.scores", asked);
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
        await Promise.all([this.#writeCaptions(), this.#writeQueues()]);
      }
    } finally {
      this.#asking = false;
    }
  }

  async #writeCaptions() {
    const { pointed, layout, boards } = this.#scene;
    const scores = await this.scores();
    boards.forEach(({ readout, title }, lane) => {
      if (pointed >= 0) {
        const about = layout.isWall(pointed) ? tiles("wall") : (scores[lane] ?? "");
        const name = layout.nameOf(pointed);
        fill(readout, el("span", { class: "tiles-place" }, `${name}  `), about);
      } else readout.textContent = title.textContent ? this.hint : "";
    });
  }

  async #writeQueues() {
    const [scene, step] = [this.#scene, this.#stepNow()];
    this.queues = await this.#page.call("lab.search.queues", { step });
    const tables = this.queues.map((queue, lane) => {
      const name = scene.boards[lane].title.textContent ?? "";
      const title = this.queues.length > 1 ? name : t("queue");
      const head = [title, "g", "h", "f"].map((text) => el("th", { scope: "col" }, text));
      const rows = Array.from({ length: HEAD }, (_, rank) => {
        const { place, g, h, f } = queue[rank] ?? { place: -1, g: null, h: null, f: null };
        const cells = [place < 0 ? "–" : scene.layout.nameOf(place), ...[g, h, f].map(cost)];
        return el("tr", {}, ...cells.map((text) => el("td", {}, text)));
      });
      return el(
        "table",
        { "aria-label": t("of", { name, counter: t("queue") }) },
        el("thead", {}, el("tr", {}, ...head)),
        el("tbody", {}, ...rows),
      );
    });
    const heading = tables.length > 1 && el("p", { class: "note" }, t("queue"));
    fill(this.element, heading, ...tables);
    this.element.hidden = !tables.length;
    scene.redraw();
  }
}

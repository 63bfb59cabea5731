import { StrokeWalls } from "../../../board/stroke-walls.js";
import { el, fill } from "../../../ui/dom.js";
import { language } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";
import { wantsMotion } from "../../../ui/settings.js";
import { Surface } from "../../../ui/surface.js";
import { algorithmTitle } from "../../../ui/words.js";
import { CellPen } from "./cell-pen.js";
import { GridPen } from "./grid-pen.js";
import { drawResult, drawWork } from "./picture.js";
import { storyOf } from "./stories.js";
import { Tape } from "./tape.js";
import { t } from "./words.js";

const EASE_MS = 115;

/** One generator on stage: its name, its maze, and its rules with the one in use lit. */
export class Lane {
  /** @type {import("meiro/bridge/lab/build").Ending} */
  #ending = "plain";
  #steppedAt = -EASE_MS;
  #surface;
  #walls;
  #rules;
  #play;
  #texture = el("p", { class: "build-texture" });

  /**
   * @param {import("meiro/bridge/lab/build").Build} build
   * @param {AbortSignal} signal
   */
  constructor(build, signal) {
    this.tape = new Tape(build);
    this.name = algorithmTitle(build.algorithm);
    this.story = storyOf(build);
    this.#walls = build.strokes && new StrokeWalls(build.strokes);
    this.#surface = new Surface({
      label: t("board", { name: this.name }),
      signal,
      draw: (_, now) => this.#draw(now),
    });
    this.#rules = Object.entries(this.story.rules).map(([event, [label]]) => {
      const tally = el("b");
      tally.style.minWidth = `${this.#digitsFor(event)}ch`;
      return { event, tally, element: el("li", { "data-event": event }, label, tally) };
    });
    this.#play = el(
      "a",
      { class: "button", href: build.play, "aria-label": t("play") },
      icon("route"),
      el("span", { class: "build-long" }, t("play")),
      el("span", { class: "build-short" }, t("playShort")),
    );
    this.element = el(
      "div",
      { class: "build-lane", "data-algorithm": build.algorithm },
      el("div", { class: "build-head" }, el("p", { class: "build-name" }, this.name), this.#play),
      el("div", { class: "build-canvas" }, this.#surface.canvas),
      el(
        "div",
        { class: "build-foot" },
        el("ul", { class: "build-rules" }, ...this.#rules.map((rule) => rule.element)),
        this.#texture,
      ),
    );
    const { width, height } = build.strokes ?? build;
    this.element.style.setProperty("--shape", String((width - 1) / (height - 1)));
    fill(this.#texture, t("texture", this.texture));
  }

  /**
   * Room for the final tally, so that the rules hold still as they count.
   * @param {string} event
   */
  #digitsFor(event) {
    this.tape.windTo(Infinity);
    return this.tape.tally(event).toLocaleString(language()).length;
  }

  /** What sets one generator's mazes apart from another's. Lengths count cells, as par does. */
  get texture() {
    const { cells, deadEnds, moves } = this.tape.build;
    const share = Math.round((100 * deadEnds.length) / cells);
    return { deadEnds: deadEnds.length, share, length: moves };
  }

  /** What is happening at this step. */
  get sentence() {
    const { done, event } = this.tape;
    if (done) return t("done", { steps: this.tape.last, ...this.texture });
    return this.story.rules[event]?.[1] ?? this.story.start;
  }

  /**
   * @param {number} step
   * @param {import("meiro/bridge/lab/build").Ending} ending
   */
  show(step, ending) {
    const { tape } = this;
    const eases = step === tape.step + 1 && wantsMotion();
    this.#steppedAt = eases ? performance.now() : -EASE_MS;
    this.#ending = ending;
    tape.windTo(step);
    for (const { event, tally, element } of this.#rules) {
      tally.textContent = tape.tally(event).toLocaleString(language());
      element.ariaCurrent = event === tape.event ? "step" : null;
    }
    this.element.dataset.done = String(tape.done);
    this.#play.classList.toggle("primary", tape.done);
    this.#surface.redraw();
  }

  /** @param {number} now */
  #draw(now) {
    const [surface, walls] = [this.#surface, this.#walls];
    const pen = walls
      ? new GridPen(surface, walls, this.tape)
      : new CellPen(surface, this.tape.build);
    if (this.tape.done) return drawResult(pen, this.tape, this.#ending);
    const time = Math.min(1, Math.max(0, now - this.#steppedAt) / EASE_MS);
    drawWork(pen, this.tape, time * time); // a falling thing speeds up
    return time < 1;
  }
}

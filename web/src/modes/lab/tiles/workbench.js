// Carries changes of option and edits to the engine one at a time, and can take them back.
// Each is a step from one link to another, so the history is a list of links.

import { button } from "../../../ui/dom.js";
import { oneAtATime } from "../../../ui/queue.js";
import { t } from "./words.js";

const UNDO = "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3";
const REMEMBERED = 200;

/** @import { Edit } from "meiro/bridge/lab/maps" */
/** @import { Reply } from "../../../engine/calls.js" */

/** @template {"lab.search.begin" | "lab.check.begin"} [Begin=any] */
export class Workbench {
  undoButton = button(t("undo"), () => this.undo(), { icon: UNDO, iconOnly: true, key: "Z" });
  #page;
  #scene;
  #view;
  #link = "";
  /** @type {string[]} */
  #history = [];
  /** The latest run of edits that one undo takes back. */
  #stroke = { unsent: /** @type {Edit[]} */ ([]), remembered: false };
  #inTurn = oneAtATime();

  /**
   * @param {import("../../../ui/page.js").Page} page
   * @param {import("./scene.js").Scene} scene
   * @param {object} view
   * @param {Begin} view.begin the engine's function from a link to a run
   * @param {boolean} view.pinned whether the start and goals cannot be walled over
   * @param {(run: Reply<Begin>, at?: number) => void} view.load `at` is the step to wait at, if any
   */
  constructor(page, scene, view) {
    this.#page = page;
    this.#scene = scene;
    this.#view = view;
    this.undoButton.disabled = true;
  }

  start() {
    return this.#open(this.#page.address, false);
  }

  /**
   * @param {Record<string, string | number | null>} fields of the link
   * @param {() => number} [at] where to wait, instead of playing from the start
   */
  change(fields, at) {
    return this.#inTurn(async () => {
      const link = await this.#page.call("lab.maps.with_fields", { link: this.#link, fields });
      await this.#open(link, true, at?.());
    });
  }

  /**
   * Edits that come faster than the engine answers are sent together.
   * @param {Edit[]} edits
   * @param {boolean} [continuing] whether they are undone along with the last ones
   */
  edit(edits, continuing = false) {
    if (!continuing) this.#stroke = { unsent: [], remembered: false };
    const [stroke, scene] = [this.#stroke, this.#scene];
    stroke.unsent.push(...edits);
    scene.pending.push(...edits);
    scene.redraw();
    return this.#inTurn(async () => {
      const batch = stroke.unsent.splice(0);
      if (!batch.length) return;
      try {
        const order = { link: this.#link, edits: batch, pinned: this.#view.pinned };
        const link = await this.#page.work("lab.maps.edited", order);
        if (link === this.#link) return;
        await this.#open(link, !stroke.remembered, Infinity);
        stroke.remembered = true;
      } finally {
        scene.pending.splice(0, batch.length);
        scene.redraw();
      }
    });
  }

  undo() {
    return this.#inTurn(async () => {
      const link = this.#history.at(-1);
      if (!link) return;
      await this.#open(link, false, Infinity);
      this.#history.pop();
      this.undoButton.disabled = !this.#history.length;
    });
  }

  /**
   * @param {string} address
   * @param {boolean} remember the link that it replaces
   * @param {number} [at]
   */
  async #open(address, remember, at) {
    const run = await this.#page.work(this.#view.begin, { address });
    if (remember && run.link !== this.#link) {
      this.#history = [...this.#history.slice(-REMEMBERED), this.#link];
      this.undoButton.disabled = false;
    }
    this.#link = run.link;
    this.#scene.show(run.map);
    this.#view.load(run, at);
  }
}

/**
 * @template Fields
 * @typedef {{[Name in keyof Fields]: Fields[Name] extends Uint8Array ? Int32Array : Fields[Name]}} WithIntegers
 */

/**
 * A reply's `array("i")` fields, which arrive as bytes, read as integers.
 * @template {object} Fields
 * @param {Fields} fields
 * @returns {WithIntegers<Fields>}
 */
export function withIntegers(fields) {
  const entries = Object.entries(fields).map(([name, value]) => [
    name,
    value instanceof Uint8Array ? new Int32Array(value.slice().buffer) : value,
  ]);
  return Object.fromEntries(entries);
}

// Carries changes of option and edits to the engine one at a time, and can take them back.
// Each is a step from one link to another, so the history is a list of links.

import { tell } from "../../../ui/messages.js";
import { oneAtATime } from "../../../ui/queue.js";
import { undoButton } from "../frame/controls.js";
import { Hold } from "../frame/hold.js";
import { forgetOnFailure, isBare, leftOff, Note, onLeaving, resumed } from "../frame/memory.js";
import { t } from "./words.js";

const REMEMBERED = 200;
const REMEMBERED_LENGTH = 500_000; // characters of links that can be undone after leaving

/** @type {Note<string>} A link to the map that was last worked on, in Search or in Check. */
const latestMap = new Note("map");

/** @import { Edit } from "meiro/bridge/lab/maps" */
/** @import { Reply } from "../../../engine/calls.js" */

/** @template {"search" | "check"} [Name=any] */
export class Workbench {
  undoButton = undoButton(() => this.undo());
  #page;
  #scene;
  #view;
  #link = "";
  /** @type {string[]} */
  #history = [];
  /** The latest run of edits that one undo takes back. */
  #stroke = { unsent: /** @type {Edit[]} */ ([]), remembered: false };
  #queue = oneAtATime();
  /** The latest map is one that this view cannot show. It stays the latest until an edit here. */
  #setAside = false;
  /** @type {Hold<string>} */
  #hold = new Hold();

  /**
   * @param {import("../../../ui/page.js").Page} page
   * @param {import("./scene.js").Scene} scene
   * @param {object} view
   * @param {Name} view.name
   * @param {boolean} view.pinned whether the start and goals cannot be walled over
   * @param {(run: Reply<`lab.${Name}.begin`>, at?: number) => void} view.load `at` is the step to wait at, if any
   * @param {() => void} view.showOptions sets the controls to the run that was loaded last
   */
  constructor(page, scene, view) {
    this.#page = page;
    this.#scene = scene;
    this.#view = view;
  }

  /** The link to open: the page's, or where the view left off, on the map of either view. */
  async address() {
    const [page, { name }] = [this.#page, this.#view];
    const [onto, link] = [resumed(page, name), latestMap.get()];
    if (!link || !isBare(page, name)) return onto;
    forgetOnFailure(page, latestMap);
    const carried = await page.call("lab.maps.carried", { link, onto });
    this.#setAside = !carried;
    if (!carried) tell(t("notCarried"));
    return carried ?? onto;
  }

  /** @param {string} address */
  async start(address) {
    const [page, { name }] = [this.#page, this.#view];
    /** @type {Note<string[]>} */
    const earlier = new Note(`${name}/history`);
    this.#history = (leftOff(page, name) && earlier.get()) || [];
    this.undoButton.disabled = !this.#history.length;
    await this.#restore(address);
    await this.#open(address, false);
    this.#view.showOptions();
    onLeaving(page, () => {
      let length = 0;
      const cut = this.#history.findLastIndex((link) => {
        length += link.length;
        return length > REMEMBERED_LENGTH;
      });
      earlier.set(this.#history.slice(cut + 1));
    });
  }

  /**
   * While others wait, the controls are ahead of the view. After the last, they show what holds.
   * @param {() => Promise<void>} task
   */
  #inTurn(task) {
    return this.#queue(() =>
      task().finally(() => {
        if (!this.#queue.waiting) this.#view.showOptions();
      }),
    );
  }

  /** Give the engine back a map that is too long for its link. @param {string} link */
  async #restore(link) {
    const handle = await this.#page.call("lab.maps.held_in", { link });
    const code = handle && (await this.#hold.find(handle));
    if (code) await this.#page.call("files.hold", { code });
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
      await this.#restore(link);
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
    const begin = /** @type {"lab.check.begin"} */ (`lab.${this.#view.name}.begin`);
    const run = await this.#page.work(begin, { address });
    if (run.held) await this.#hold.keep(...run.held);
    this.#page.signal.throwIfAborted();
    if (remember || !this.#setAside) latestMap.set(run.link);
    if (remember && run.link !== this.#link) {
      this.#history = [...this.#history.slice(-REMEMBERED), this.#link];
      this.undoButton.disabled = false;
    }
    this.#link = run.link;
    this.#scene.show(run.map);
    this.#view.load(/** @type {any} */ (run), at);
  }
}

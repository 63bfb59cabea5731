// The user's code, kept at every key. Nothing is written over except by an editor that grew from
// it: before a link's code, a starter or another tab's takes its place, it is put by.
import { Shelf } from "../../../ui/store.js";

/** @typedef {{code: string, time: number}} Draft */

/** @param {number} time */
const isTime = (time) => Number.isInteger(time) && !Number.isNaN(new Date(time).getTime());

/** @type {Shelf<Draft>} Under the task's name, and those put by under `task/time`. */
const shelf = new Shelf("code", 1, (data) => typeof data.code === "string" && isTime(data.time));

/** @type {Shelf<boolean>} The exercises that have been passed. */
export const passed = new Shelf("exercise", 1, (data) => data === true);

export class Drafts {
  #task;
  #starter;
  /** @type {string | undefined} What the editor last loaded or saved. */
  #base;

  /** @param {{task: string, starter: string}} run */
  constructor({ task, starter }) {
    this.#task = task;
    this.#starter = starter;
  }

  /** @param {string | null} linked a link's code, which comes before the draft */
  open(linked) {
    const code = linked ?? shelf.get(this.#task)?.code ?? this.#starter;
    this.#base = code;
    const isKnown = code === this.#starter || this.all().some((each) => each.code === code);
    return { code, isStrangers: !isKnown };
  }

  /** @returns {Draft[]} the latest first */
  all() {
    const own = shelf.all().filter(([id]) => id.split("/")[0] === this.#task);
    return own.map(([, draft]) => draft).sort((a, b) => b.time - a.time);
  }

  /** @param {string} code */
  save(code) {
    const held = shelf.get(this.#task);
    if (held && ![this.#base, this.#starter, code].includes(held.code)) {
      shelf.put(`${this.#task}/${held.time}`, held);
    }
    shelf.put(this.#task, { code, time: Date.now() });
    this.#base = code;
  }

  /** @param {string} code the starter or an earlier version, to work on from now on */
  goBackTo(code) {
    this.#base = undefined;
    this.save(code);
    for (const [id, draft] of shelf.all()) {
      if (id.startsWith(`${this.#task}/`) && draft.code === code) shelf.remove(id);
    }
  }
}

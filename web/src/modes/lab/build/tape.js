import { withIntegers } from "../frame/integers.js";

/** @typedef {[number, number]} Point */

/** @import { Build } from "meiro/bridge/lab/build" */

const [EVENT, PLACE, SIZE, CHANGES_END, FIELDS] = [0, 1, 2, 3, 4];

/** A build's steps, wound to any one of them. A change flips bits, so it also undoes itself. */
export class Tape {
  /** Step 0 sets the scene, from the solid wall that is here called step -1. */
  step = -1;
  #steps;
  #changes;
  #states;
  #tallies;

  /** @param {Build} build */
  constructor(build) {
    this.build = build;
    const { distances, steps, changes } = withIntegers(build);
    this.distances = distances;
    this.#steps = steps;
    this.#changes = changes;
    this.#states = new Int32Array(build.width * build.height).fill(1);
    this.#tallies = new Int32Array(build.events.length);
    this.last = this.#steps.length / FIELDS - 1;
    this.windTo(0);
  }

  /** @param {number} step any beyond the last is the last */
  windTo(step) {
    while (this.step < Math.min(step, this.last)) this.#flip(++this.step, 1);
    while (this.step > step) this.#flip(this.step--, -1);
  }

  /**
   * @param {number} step
   * @param {1 | -1} way
   */
  #flip(step, way) {
    this.#tallies[this.#field(EVENT, step)] += way;
    for (const [place, bits] of this.#changesOf(step)) this.#states[place] ^= bits;
  }

  /** @param {number} step */
  *#changesOf(step) {
    const end = this.#field(CHANGES_END, step);
    for (let at = step ? this.#field(CHANGES_END, step - 1) : 0; at < end; at += 2) {
      yield [this.#changes[at], this.#changes[at + 1]];
    }
  }

  /** @param {number} field */
  #field(field, step = this.step) {
    return this.#steps[step * FIELDS + field];
  }

  /**
   * @param {number} place
   * @returns {Point}
   */
  #point(place) {
    return [place % this.build.width, Math.floor(place / this.build.width)];
  }

  get done() {
    return this.step === this.last;
  }

  get event() {
    return this.build.events[this.#field(EVENT)];
  }

  /** The tile that this step is about, if there is one. */
  get focus() {
    return this.#field(PLACE) < 0 ? undefined : this.#point(this.#field(PLACE));
  }

  /** Of the working state: the stack's depth, the number of sets. */
  get size() {
    return this.#field(SIZE);
  }

  /** The tiles that this step has walled. */
  get built() {
    const changes = this.step ? [...this.#changesOf(this.step)] : [];
    const walled = changes.filter(([place, bits]) => bits & this.#states[place] & 1);
    return walled.map(([place]) => this.#point(place));
  }

  /** @param {string} event */
  tally(event) {
    return this.#tallies[this.build.events.indexOf(event)] ?? 0;
  }

  /**
   * The outside is solid and unmarked.
   * @param {number} x
   * @param {number} y
   */
  #state(x, y) {
    const { width, height } = this.build;
    return x >= 0 && x < width && y >= 0 && y < height ? this.#states[y * width + x] : 1;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  isWall(x, y) {
    return (this.#state(x, y) & 1) === 1;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  mark(x, y) {
    return this.#state(x, y) >> 1;
  }
}

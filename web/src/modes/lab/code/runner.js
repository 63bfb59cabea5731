import { Sandbox } from "./sandbox/index.js";

/** @import { Film, Run } from "meiro/bridge/lab/code" */

/** @typedef {{text: string, isCut: boolean}} Printed */

/**
 * @typedef {object} Outcome
 * @property {Film} film of the trial that failed, or else of the first
 * @property {number} trial
 * @property {Printed} printed
 */

/** Takes a program through a task's trials: the sandbox runs each, and the engine judges it. */
export class Runner {
  #page;
  /** @type {Sandbox | undefined} Started ahead of time. No program has been in it. */
  #spare;
  /** @type {Sandbox | undefined} */
  #busy;

  /** @param {import("../../../ui/page.js").Page} page */
  constructor(page) {
    this.#page = page;
    page.signal.addEventListener("abort", () => {
      this.stop();
      this.#spare?.close();
    });
  }

  /** Python takes a second or so to start, which can pass while the user types. */
  warmUp() {
    if (!this.#page.signal.aborted && (this.#spare?.closed ?? true)) this.#spare = new Sandbox();
  }

  /**
   * Stopping rejects with an AbortError.
   * @param {Run} run
   * @param {string} code
   * @param {(printed: Printed) => void} onPrinted
   * @returns {Promise<Outcome>}
   */
  async run({ link, trials }, code, onPrinted) {
    this.stop();
    const sandbox = this.#spare && !this.#spare.closed ? this.#spare : new Sandbox();
    [this.#busy, this.#spare] = [sandbox, undefined];
    /** @param {number} trial */
    const attempt = async (trial) => {
      const order = [link, `${trial}`, code].map((text) => new TextEncoder().encode(text));
      let printed = { text: "", isCut: false };
      const answer = await sandbox.ask(order, (text, isCut) => {
        printed = { text, isCut };
        onPrinted(printed);
      });
      const film = await this.#page.call("lab.code.judge", { link, trial, answer });
      if (sandbox.closed) throw new DOMException("stopped", "AbortError");
      return { film, trial, printed };
    };
    try {
      const first = await attempt(0);
      let last = first;
      while (!last.film.faults.length && last.trial + 1 < trials)
        last = await attempt(last.trial + 1);
      return last.film.faults.length ? last : first;
    } finally {
      sandbox.close();
    }
  }

  stop() {
    this.#busy?.close();
  }
}

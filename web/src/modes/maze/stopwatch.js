/** Whole milliseconds of play. It stands still while the page is hidden. */
export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  started = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const follow = () => {
      this.#banked = this.elapsed;
      this.#since = this.started && !document.hidden ? performance.now() : null;
    };
    document.addEventListener("visibilitychange", follow, { signal });
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  start() {
    this.started = true;
    this.#since ??= performance.now();
  }

  /** @param {number} elapsed what it shows until it is started again */
  stopAt(elapsed) {
    [this.#banked, this.#since, this.started] = [elapsed, null, false];
  }
}

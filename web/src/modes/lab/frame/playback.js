/** A slow frame must not skip much of what there was to see. */
const LONGEST_FRAME_MS = 250;

/**
 * Which step is showing, and the clock that moves it on.
 * Fires "change" whenever anything about it does, and "rest" when it comes to a stop.
 */
export class Playback extends EventTarget {
  step = 0;
  steps = 0;
  playing = false;
  /** 0 until there is something to show. */
  #pace = 0;
  #frame = 0;
  #show;

  /**
   * @param {AbortSignal} signal
   * @param {number} speed in percent
   * @param {(step: number) => void} show
   */
  constructor(signal, speed, show) {
    super();
    this.speed = speed;
    this.#show = show;
    const stopIfHidden = () => document.hidden && this.playing && this.seek(this.step);
    document.addEventListener("visibilitychange", stopIfHidden, { signal });
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
  }

  /**
   * @param {number} steps
   * @param {number} pace steps a second at a speed of 100
   * @param {number} [step] where to wait; without it, play from the start
   */
  load(steps, pace, step) {
    [this.steps, this.#pace] = [steps, pace];
    if (step === undefined && steps) this.#playFrom(0);
    else this.seek(step ?? 0);
  }

  /** @param {number} step where to stop */
  seek(step) {
    if (!this.#pace) return;
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.#moveTo(Math.max(0, Math.min(this.steps, step)));
    this.dispatchEvent(new Event("rest"));
  }

  toggle() {
    if (this.playing || !this.steps) this.seek(this.step);
    else this.#playFrom(this.step < this.steps ? this.step : 0);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} step */
  #playFrom(step) {
    let position = step;
    /** @type {number | undefined} */
    let before;
    /** @param {number} now */
    const tick = (now) => {
      const seconds = Math.min(now - (before ?? now), LONGEST_FRAME_MS) / 1000;
      before = now;
      position += (seconds * this.#pace * this.speed) / 100;
      if (position >= this.steps) return this.seek(this.steps);
      this.#frame = requestAnimationFrame(tick);
      if (Math.floor(position) !== this.step) this.#moveTo(Math.floor(position));
    };
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(tick);
    this.playing = true;
    this.#moveTo(step);
  }

  /** @param {number} step */
  #moveTo(step) {
    this.step = step;
    this.#show(step);
    this.dispatchEvent(new Event("change"));
  }
}

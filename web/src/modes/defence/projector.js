// Plays the film of a wave. The engine has already decided it, so no speed changes the result.
import { clamp } from "../../ui/numbers.js";
import { setting } from "../../ui/settings.js";
import { feel } from "../../ui/sound.js";

const TICK_MS = 75;
const FAST = 3;
const LONGEST_FRAME_MS = 100; // A hidden tab takes up where it left off.
export const AFTERGLOW = 6; // ticks for which a blow or a fall stays in the picture

export const fastSetting = setting("defence-fast", [false, true]);

export class Projector {
  /** @type {number | undefined} */
  #before;
  hasEnded = false;
  #onEnd;
  /** Called when the lives on show have changed. */
  onHurt = () => {};

  /**
   * @param {import("meiro/bridge/defence").Film} film
   * @param {() => unknown} onEnd
   * @param {number} delay in ticks
   */
  constructor(film, onEnd, delay) {
    /** In ticks. */
    this.time = -delay;
    this.film = film;
    this.#onEnd = onEnd;
  }

  get tick() {
    const { ticks } = this.film;
    return ticks[clamp(Math.floor(this.time), 0, ticks.length - 1)];
  }

  /** @param {number} now */
  advance(now) {
    const passed = Math.min(now - (this.#before ?? now), LONGEST_FRAME_MS);
    const last = this.tick;
    this.#before = now;
    this.time += (passed * (fastSetting.get() ? FAST : 1)) / TICK_MS;
    const { tick } = this;
    if (tick.lives < last.lives) {
      feel("hurt");
      this.onHurt();
    } else if (tick.broken > last.broken) feel("stomp");
    else if (tick !== last && tick.foes.some(([, , , health]) => !health)) feel("hit");
    if (this.time >= this.film.ticks.length + AFTERGLOW) this.skip();
  }

  skip() {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.time = this.film.ticks.length + AFTERGLOW;
    this.#onEnd();
  }
}

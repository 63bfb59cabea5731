// A run as the page sees it: it owns the clock, and keeps the engine and the store up to date.
import { EngineError } from "../../engine/client.js";
import { descentBests, descentRuns } from "../../saves/games.js";
import { Keeper } from "../../saves/keeper.js";

/** @typedef {import("meiro/bridge/descent").Frame} Frame */
/** @typedef {"waiting" | "running" | "paused" | "drowned"} Phase */

// How far the clock may run past a surge that the engine has yet to hear of. A page that has
// stalled, or a laptop that has slept, then does not come back to a drowned player.
const LONGEST_STALL_MS = 400;

/** Fires "frame" for each answer from the engine, and "phase" when the phase changes. */
export class Session extends EventTarget {
  /** @type {Phase} */
  phase = "waiting";
  /** The deepest of all the other runs. */
  best = 0;
  #banked = 0;
  #since = 0;
  #timer = 0;
  /** Answers that were on their way at a restart belong to an earlier attempt. */
  #attempt = 0;

  /**
   * @param {import("../../ui/page.js").Page} page
   * @param {import("meiro/bridge/descent").Game} game
   */
  constructor(page, game) {
    super();
    this.page = page;
    this.game = game;
    this.frame = game.frame;
    this.keeper = new Keeper(page, descentRuns, game.link);
    const { signal } = page;
    const pause = () => this.pause();
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
    // The settings open in a dialog, which takes the keys.
    addEventListener("focusin", () => document.querySelector("dialog[open]") && pause(), {
      signal,
    });
  }

  /** Take up the saved run for this link, or its ending. */
  async open() {
    descentRuns.all(); // a run that the first release left unfinished has yet to earn its record
    const kept = this.keeper.found?.save;
    try {
      const frame = kept && (await this.page.call("descent.resume", { saved: kept.save }));
      this.#begin(frame ?? this.frame, kept?.best);
    } catch (error) {
      if (!(error instanceof EngineError && error.code === "save-damaged")) throw error;
      this.keeper.setAside();
      this.#begin(this.frame);
    }
  }

  async restart() {
    this.keeper.startOver();
    const attempt = ++this.#attempt;
    this.#enter("waiting", 0);
    const frame = await this.page.call("descent.restart");
    if (attempt === this.#attempt) this.#begin(frame);
  }

  get #record() {
    return descentBests.get(`rules-${this.game.rules}`)?.depth ?? 0;
  }

  /** Whole milliseconds since the first move. */
  get elapsed() {
    if (this.phase !== "running") return this.#banked;
    const elapsed = Math.round(this.#banked + performance.now() - this.#since);
    return Math.min(elapsed, this.frame.nextSurge + LONGEST_STALL_MS);
  }

  pause() {
    if (this.phase === "running") this.#enter("paused");
  }

  togglePause() {
    if (this.phase === "paused") this.#enter("running");
    else this.pause();
  }

  /** @param {import("../../board/steering.js").Wish | {kind: "wait"}} wish */
  async act(wish) {
    if (this.phase === "drowned" || document.hidden) return;
    this.keeper.keepUp();
    if (this.phase === "paused" && wish.kind !== "wait") this.#enter("running");
    const attempt = this.#attempt;
    const frame = await this.page.call("descent.act", { ...wish, at: this.elapsed });
    if (attempt === this.#attempt) this.#take(frame, wish.kind);
  }

  /**
   * @param {Frame} frame
   * @param {number} [best]
   */
  #begin(frame, best = this.#record) {
    this.best = best;
    this.frame = frame;
    this.#enter(frame.save ? "paused" : "waiting", frame.elapsed);
    this.#take(frame, "begin");
  }

  /**
   * @param {Frame} frame
   * @param {string} cause "begin", or the kind of wish
   */
  #take(frame, cause) {
    this.#setClock(this.elapsed); // what a stall has lost stays lost
    this.frame = frame;
    const { depth, save } = frame;
    if (this.#record > depth) this.best = this.#record; // another run has gone deeper since
    if (save && cause !== "begin") {
      this.keeper.save({ depth, save, best: this.best }, { over: frame.drowned });
    }
    if (frame.drowned) {
      if (this.phase !== "drowned") this.#enter("drowned", frame.elapsed);
    } else if (save && this.phase === "waiting") {
      this.#enter(document.hidden ? "paused" : "running");
    }
    this.#awaitSurge();
    this.dispatchEvent(new CustomEvent("frame", { detail: cause }));
  }

  /**
   * @param {Phase} phase
   * @param {number} [elapsed]
   */
  #enter(phase, elapsed = this.elapsed) {
    this.#setClock(elapsed);
    this.phase = phase;
    this.#awaitSurge();
    this.page.setState(phase === "drowned" ? "lost" : "ready");
    this.dispatchEvent(new Event("phase"));
  }

  /** @param {number} elapsed */
  #setClock(elapsed) {
    [this.#banked, this.#since] = [elapsed, performance.now()];
  }

  #awaitSurge() {
    clearTimeout(this.#timer);
    if (this.phase !== "running") return;
    const wait = () => this.act({ kind: "wait" });
    this.#timer = window.setTimeout(wait, this.frame.nextSurge - this.elapsed + 1);
  }
}

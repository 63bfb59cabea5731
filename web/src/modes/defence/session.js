// A game in progress: the calls to the engine, what is stored of it, and what is on show.
import { EngineError } from "../../engine/client.js";
import { dateAt } from "../../saves/days.js";
import { DEFENCE_DAYS, defenceRuns } from "../../saves/games.js";
import { Keeper } from "../../saves/keeper.js";
import { reopen } from "../../ui/address.js";
import { oneAtATime } from "../../ui/queue.js";
import { Projector } from "./projector.js";

/** @import { Film, Frame, Identity, Opening, Preview } from "meiro/bridge/defence" */
/** @import { DefenceSave } from "../../saves/games.js" */
/** @import { Spot } from "../../ui/gestures.js" */
/** @import { Page } from "../../ui/page.js" */

/** @typedef {"opened" | "chose" | "pointed" | "played" | "undone" | "marching" | "fought" | "watched"} News */

const LOOK_TICKS = 16; // before each of a friend's waves, to see what they have added
const REST_MS = 500; // Start takes Skip's place, so a press that comes this soon was meant for Skip.

export const TOOLS = /** @type {const} */ (["wall", "bow", "fire", "bell", "upgrade", "sell"]);

/**
 * Resume the game that the address names, or begin it.
 * @param {Page} page
 */
export async function openSession(page) {
  const today = dateAt(DEFENCE_DAYS);
  const identity = await page.call("defence.identify", { address: page.address, today });
  const keeper = new Keeper(page, defenceRuns, identity.link);
  const { seed, date } = identity;
  const begin = () => page.call("defence.begin", { seed, date, code: keeper.found?.save?.code });
  const opening = await begin().catch((error) => {
    // A newer build's save is left for that build, and its error is shown.
    if (!(error instanceof EngineError) || error.code !== "build") throw error;
    keeper.setAside();
    return begin();
  });
  return new Session(page, identity, opening, keeper);
}

export class Session {
  /** @type {(typeof TOOLS)[number]} */
  tool = "wall";
  /** @type {Spot | undefined} the tile that is pointed at */
  cursor;
  /** @type {(Preview & Spot & {done: boolean}) | undefined} of the cursor's tile, or of the last move */
  preview;
  /** @type {Projector | undefined} while a wave is on show */
  projector;
  /** @type {Film | undefined} the player's latest wave */
  lastWave;
  /** @type {Opening["rules"]["waves"][number][number] | null} what would have got through, if none did */
  margin = null;
  /** Whether the build in the link is on show, in place of the player's. */
  watching = false;
  #restsUntil = 0;
  #inTurn = oneAtATime();
  /** @type {((news: News) => void)[]} */
  #listeners = [];

  /**
   * @param {Page} page
   * @param {Identity} identity
   * @param {Opening} opening
   * @param {Keeper<DefenceSave>} keeper
   */
  constructor(page, identity, { ground, rules, frame }, keeper) {
    this.page = page;
    this.identity = identity;
    this.ground = ground;
    this.rules = rules;
    this.own = frame;
    this.keeper = keeper;
    if (frame.lesson === "tower") this.tool = "fire";
  }

  /** @param {(news: News) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /** @param {News} news */
  say(news) {
    const { outcome } = this.frame;
    if (news === "opened" || news === "fought" || news === "marching") {
      this.page.setState(outcome === "playing" ? "ready" : outcome);
    }
    for (const listener of this.#listeners) listener(news);
  }

  /** The frame on show. */
  get frame() {
    return this.projector?.film.before ?? this.own;
  }

  /** What stands, or what would if the move that is pointed at were made. */
  get plan() {
    return this.preview?.plan ?? this.frame.plan;
  }

  get isBuilding() {
    return !this.projector && !this.watching && this.own.outcome === "playing";
  }

  /** @param {Session["tool"]} tool */
  choose(tool) {
    this.tool = tool;
    this.preview = undefined;
    this.say("chose");
    if (this.cursor) this.#foresee(this.cursor, "chose");
  }

  /** @param {Spot | undefined} tile */
  point(tile) {
    if (tile?.x === this.cursor?.x && tile?.y === this.cursor?.y) return;
    this.cursor = tile;
    return this.#foresee(tile, "pointed");
  }

  /**
   * @param {Spot | undefined} tile
   * @param {News} news
   */
  #foresee(tile, news) {
    return this.#inTurn(async () => {
      if (this.cursor !== tile || !this.isBuilding) return; // It has moved on meanwhile.
      const preview =
        tile && (await this.page.call("defence.preview", { tool: this.tool, ...tile }));
      this.preview = tile && preview && { ...preview, ...tile, done: false };
      this.say(news);
    });
  }

  /**
   * Use the tool.
   * @param {Spot} tile
   * @param {boolean} stays whether the pointer is still there afterwards, as a finger is not
   */
  play(tile, stays) {
    const { tool } = this;
    this.cursor = stays ? tile : undefined;
    return this.#act(async () => {
      const { preview, frame } = await this.page.call("defence.play", { tool, ...tile });
      if (this.own.lesson === "tower" && frame.lesson !== "tower") this.tool = "wall";
      if (!preview.why) this.#keep(frame);
      this.preview = { ...preview, ...tile, done: true };
      this.say("played");
    });
  }

  undo() {
    return this.#act(async () => {
      if (!this.own.canUndo) return;
      this.#keep(await this.page.call("defence.undo", {}));
      if (this.own.lesson === "tower") this.tool = "fire";
      this.preview = undefined;
      this.say("undone");
    });
  }

  /** The wave is decided and saved at once. What follows only shows it. */
  fight() {
    if (performance.now() < this.#restsUntil) return;
    return this.#act(async () => {
      this.lastWave = await this.page.call("defence.fight", {});
      this.#keep(this.lastWave.after);
      this.tool = "wall"; // A hasty tap then costs least.
      this.#show(this.lastWave, () => this.#inTurn(() => this.#stop("fought")));
      if (!this.lastWave.through.length) this.margin = await this.page.call("defence.margin", {});
    });
  }

  /** Show the build in the link, from this wave on. Its last maze stays on show. */
  watch(wave = 0) {
    return this.#inTurn(async () => {
      const { shared } = this.identity;
      if (!shared || (wave ? !this.watching : this.projector)) return;
      if (wave === shared.fought) return this.say("watched");
      const film = await this.page.call("defence.watch", { code: shared.code, wave });
      this.watching = true;
      this.#show(film, () => this.watch(wave + 1));
    });
  }

  stopWatching() {
    return this.#inTurn(() => this.watching && this.#stop("opened"));
  }

  async startOver() {
    this.keeper.startOver();
    reopen();
  }

  /** @param {() => Promise<void>} action */
  #act(action) {
    return this.#inTurn(() => {
      if (!this.isBuilding) return;
      this.keeper.keepUp();
      return action();
    });
  }

  /** @param {Frame} frame */
  #keep(frame) {
    const { code, fought, held, lives, stars, outcome, plan } = frame;
    this.own = frame;
    const save = { code, fought, held, lives, coins: plan.coins, stars };
    this.keeper.save(save, { over: outcome !== "playing" });
  }

  /**
   * @param {Film} film
   * @param {() => unknown} onEnd
   */
  #show(film, onEnd) {
    this.preview = undefined;
    this.projector = new Projector(film, onEnd, this.watching ? LOOK_TICKS : 0);
    this.say("marching");
  }

  /** @param {News} news */
  #stop(news) {
    this.projector = undefined;
    this.watching = false;
    if (news === "fought") this.#restsUntil = performance.now() + REST_MS;
    this.say(news);
  }
}

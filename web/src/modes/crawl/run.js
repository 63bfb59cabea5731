// A run in progress: the calls to the engine, and what is stored of it.

import { EngineError } from "../../engine/client.js";
import { dateAt } from "../../saves/days.js";
import { crawlBests, crawlRuns } from "../../saves/games.js";
import { Keeper } from "../../saves/keeper.js";
import { reopen } from "../../ui/address.js";
import { newsIn, wordsFor } from "./reports.js";
import { soundTurn } from "./sounds.js";

/** @import { Page } from "../../ui/page.js" */
/** @import { Identity as Dungeon, Frame, Rules } from "meiro/bridge/crawl" */
/** @import { GameEvent } from "./reports.js" */
/** @import { CrawlSave as Save } from "../../saves/games.js" */

/** @typedef {import("../../saves/games.js").CrawlResult} Result */

const LOG_LENGTH = 12;
const RUNS_LISTED = 3;

/** @param {Save} save */
function hasWords({ log }) {
  try {
    return log.every(wordsFor);
  } catch {
    return false; // it holds something that has no name
  }
}

/**
 * @param {Page} page
 * @param {string} address
 * @returns {Promise<Dungeon>}
 */
export function identify(page, address) {
  return page.call("crawl.identify", { address, today: dateAt(1), local_today: dateAt(2) });
}

/**
 * Resume the run that the address names, or begin it.
 * @param {Page} page
 */
export async function openRun(page) {
  const dungeon = await identify(page, page.address);
  const { link, seed, version } = dungeon;
  const keeper = new Keeper(page, crawlRuns, link);
  if (keeper.found?.save && !hasWords(keeper.found.save)) keeper.setAside();
  const save = keeper.found?.save;
  if (save) {
    try {
      const resumed = await page.call("crawl.begin", { seed, version, save: save.snapshot });
      return new Run(page, dungeon, resumed, keeper);
    } catch (error) {
      // A newer build's save is left for that build, and its error is shown.
      if (!(error instanceof EngineError) || !["save", "range"].includes(error.code)) throw error;
      keeper.setAside();
    }
  }
  return new Run(page, dungeon, await page.call("crawl.begin", { seed, version }), keeper);
}

export class Run {
  /** @type {(frame: Frame) => void} */
  onFrame = () => {};

  /**
   * @param {Page} page
   * @param {Dungeon} dungeon
   * @param {{rules: Rules, frame: Frame}} opening
   * @param {Keeper<Save>} keeper
   */
  constructor(page, dungeon, { rules, frame }, keeper) {
    const save = keeper.found?.save;
    this.keeper = keeper;
    this.page = page;
    this.dungeon = dungeon;
    this.rules = rules;
    this.frame = frame;
    /** @type {GameEvent[]} */
    this.log = save?.log ?? [/** @type {GameEvent} */ ({ type: "begun", turn: 0 })];
    this.taught = new Set(save?.taught);
  }

  /**
   * Call the engine, then save and show what comes of it.
   * @template {"crawl.act" | "crawl.set_out" | "crawl.hold" | "crawl.go_on"} Name
   * @param {Name} name
   * @param {import("../../engine/calls.js").Keywords<Name>} args
   */
  async send(name, args) {
    this.keeper.keepUp();
    /** @type {Frame} */
    const frame = await this.page.call(name, args);
    const advanced = frame.turn !== this.frame.turn;
    soundTurn(frame, this.frame);
    this.frame = frame;
    for (const event of newsIn(frame)) {
      const repeated = event.why && event.why === this.log.at(-1)?.why;
      if (!repeated) this.log = [...this.log, { ...event, turn: frame.turn }].slice(-LOG_LENGTH);
    }
    if (advanced) this.#save();
    this.onFrame(frame);
  }

  #save() {
    const { save: snapshot, depth, outcome } = this.frame;
    const { seed, date } = this.dungeon;
    const [over, taught] = [outcome !== "playing", [...this.taught]];
    this.keeper.save({ snapshot, seed, date, depth, log: this.log, taught }, { over });
    if (over || depth > 1) this.#record(over);
  }

  /** @returns {Result} */
  get result() {
    const { outcome, depth, turn, cause, rules } = this.frame;
    return { won: outcome === "won", depth, turns: turn, cause, rules };
  }

  /** Results under different rules are not compared. */
  get #recordId() {
    return `${this.frame.rules.join("+")}/${this.dungeon.link}`;
  }

  /**
   * A floor counts as soon as it is reached. The end of that run then takes the record over.
   * @param {boolean} over
   */
  #record(over) {
    const { result } = this;
    const rank = result.won ? Number.MAX_SAFE_INTEGER - result.turns : result.depth;
    crawlBests.put(this.#recordId, result, over ? rank : rank - 0.5);
  }

  get best() {
    return crawlBests.get(this.#recordId) ?? this.result;
  }

  /** The latest unfinished runs in other dungeons. #/today lists them all. */
  get others() {
    const others = crawlRuns.unfinished().filter(({ link }) => link !== this.dungeon.link);
    return others.slice(0, RUNS_LISTED);
  }

  async startOver() {
    this.keeper.startOver();
    reopen();
  }
}

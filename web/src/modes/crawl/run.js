// A run in progress: the calls to the engine, and what is stored of it.

import { EngineError } from "../../engine/client.js";
import { reopen } from "../../ui/address.js";
import { utcDate } from "../../ui/i18n.js";
import { tell } from "../../ui/messages.js";
import { Shelf } from "../../ui/store.js";
import { newsIn, wordsFor } from "./reports.js";
import { t } from "./words.js";

/** @import { Page } from "../../ui/page.js" */
/** @import { Identity as Dungeon, Frame, Rules } from "meiro/bridge/crawl" */
/** @import { GameEvent } from "./reports.js" */

/**
 * @typedef {object} Save
 * @property {string} snapshot the engine's, which carries its own version
 * @property {string} seed
 * @property {string | null} date
 * @property {number} depth
 * @property {boolean} over
 * @property {GameEvent[]} log
 * @property {string[]} taught
 */

/** @typedef {{won: boolean, depth: number, turns: number, cause: string, rules: number[]}} Result */

const LOG_LENGTH = 12;

/** @type {Shelf<Save>} One for each dungeon, under its link, so that no link displaces a run. */
const saves = new Shelf("crawl-save", 1, ({ snapshot, log, taught }) => {
  try {
    return typeof snapshot === "string" && Array.isArray(taught) && log.every(wordsFor);
  } catch {
    return false; // the log is no list, or holds something that has no name
  }
});

/** @type {Shelf<Result>} */
const records = new Shelf("crawl-record", 1, ({ depth, turns }) => depth > 0 && turns >= 0);

/**
 * @param {Page} page
 * @param {string} address
 * @returns {Promise<Dungeon>}
 */
export function identify(page, address) {
  return page.call("crawl.identify", { address, today: utcDate() });
}

/**
 * Resume the run that the address names, or begin it.
 * @param {Page} page
 */
export async function openRun(page) {
  const dungeon = await identify(page, page.address);
  const { link, seed, version } = dungeon;
  for (const [other, { over }] of saves.all()) if (over && other !== link) saves.remove(other);

  const save = saves.get(link);
  if (save) {
    try {
      const resumed = await page.call("crawl.begin", { seed, version, save: save.snapshot });
      return new Run(page, dungeon, resumed, save);
    } catch (error) {
      // A newer build's save is left for that build, and its error is shown.
      if (!(error instanceof EngineError) || !["save", "range"].includes(error.code)) throw error;
      saves.setAside(link);
    }
  }
  return new Run(page, dungeon, await page.call("crawl.begin", { seed, version }));
}

export class Run {
  /** @type {(frame: Frame) => void} */
  onFrame = () => {};

  /**
   * @param {Page} page
   * @param {Dungeon} dungeon
   * @param {{rules: Rules, frame: Frame}} opening
   * @param {Save} [save]
   */
  constructor(page, dungeon, { rules, frame }, save) {
    this.page = page;
    this.dungeon = dungeon;
    this.rules = rules;
    this.frame = frame;
    this.log = save?.log ?? [/** @type {GameEvent} */ ({ type: "begun", turn: 0 })];
    this.taught = new Set(save?.taught);
  }

  /**
   * Call the engine, then save and show what comes of it.
   * @template {"crawl.act" | "crawl.set_out" | "crawl.go_on"} Name
   * @param {Name} name
   * @param {import("../../engine/calls.js").Keywords<Name>} args
   */
  async send(name, args) {
    /** @type {Frame} */
    const frame = await this.page.call(name, args);
    const advanced = frame.turn !== this.frame.turn;
    this.frame = frame;
    for (const event of newsIn(frame)) {
      const repeated = event.why && event.why === this.log.at(-1)?.why;
      if (!repeated) this.log = [...this.log, { ...event, turn: frame.turn }].slice(-LOG_LENGTH);
    }
    if (advanced && !this.#save()) {
      tell(t("otherTab"));
      reopen();
      this.page.signal.throwIfAborted();
    }
    if (advanced && frame.outcome !== "playing") this.#record();
    this.onFrame(frame);
  }

  /** A save gives way only to a later turn, so a stale tab cannot undo a death. */
  #save() {
    const { save: snapshot, depth, outcome, turn } = this.frame;
    const { link, seed, date } = this.dungeon;
    const [over, taught] = [outcome !== "playing", [...this.taught]];
    const rank = over ? Number.MAX_SAFE_INTEGER : turn;
    return saves.put(link, { snapshot, seed, date, depth, over, log: this.log, taught }, rank);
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

  #record() {
    const { result } = this;
    const rank = result.won ? Number.MAX_SAFE_INTEGER - result.turns : result.depth;
    records.put(this.#recordId, result, rank);
  }

  get best() {
    return records.get(this.#recordId) ?? this.result;
  }

  /** The unfinished runs in other dungeons, by their links, the latest first. */
  get others() {
    return saves.all().filter(([link, save]) => !save.over && link !== this.dungeon.link);
  }

  startOver() {
    saves.remove(this.dungeon.link);
    reopen();
  }
}

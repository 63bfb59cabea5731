// The days of a daily game, and its results by version and date.
import { RetiredShelf, Shelf } from "../ui/store.js";

/** @typedef {{version: number, date: string}} Day */

const MINUTE_MS = 60_000;

/**
 * A daily of version 1 turns at midnight UTC, and every later one at the player's own midnight.
 * @param {number} version
 * @param {number} [time]
 * @returns {string} such as 2027-01-31
 */
export function dateAt(version, time = Date.now()) {
  const offset = version > 1 ? new Date(time).getTimezoneOffset() * MINUTE_MS : 0;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/**
 * When the next daily comes.
 * @param {number} version
 */
export function nextTurn(version) {
  const turn = new Date();
  if (version > 1) turn.setHours(24, 0, 0, 0);
  else turn.setUTCHours(24, 0, 0, 0);
  return turn;
}

/** @param {Day} day */
function idOf({ version, date }) {
  return `${version}/${date}`;
}

/** @template Result */
export class DailyResults {
  /** @type {Shelf<Result>} */
  #results;
  /** @type {Shelf<true>} */
  #opened;
  #retired;

  /**
   * @param {string} game
   * @param {(result: any) => boolean} isSound
   * @param {string} [released] the kind in which the first release kept version 1, by date
   */
  constructor(game, isSound, released) {
    this.#results = new Shelf(`day/${game}`, 1, isSound);
    this.#opened = new Shelf(`day-opened/${game}`, 1, (opened) => opened === true);
    this.#retired = released
      ? new RetiredShelf(released, isSound, (date, entry) =>
          this.#results.merge(idOf({ version: 1, date }), entry),
        )
      : undefined;
  }

  /** @param {Day} day */
  get(day) {
    this.#retired?.handOn(day.date);
    return this.#results.get(idOf(day));
  }

  /** @returns {(Day & {at: number, result: Result})[]} the latest first */
  all() {
    this.#retired?.handOn();
    return this.#results.entries().map(({ id, at, data }) => {
      const [version, date] = id.split("/");
      return { version: Number(version), date, at, result: data };
    });
  }

  /**
   * @param {Day} day
   * @param {Result} result
   * @param {number} rank among equals, the first result stands
   */
  put(day, result, rank) {
    this.#retired?.handOn(day.date);
    this.#results.put(idOf(day), result, rank);
  }

  /**
   * Remember that a daily was open on its own day, if it was.
   * @param {Day} day
   * @param {number} [time]
   */
  noteOpen(day, time) {
    if (dateAt(day.version, time) === day.date) this.#opened.put(idOf(day), true, 1);
  }

  /** @param {Day} day */
  wasOpenOnTheDay(day) {
    return this.#opened.get(idOf(day)) ?? false;
  }
}

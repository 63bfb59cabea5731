// The one way to keep a run. A save says which attempt it belongs to and how far that got, and a
// tab may only write over the save that it last saw. docs/links-and-saves.md gives the rules.
import { RetiredShelf, Shelf } from "../ui/store.js";

const UNDO_DEPTH = 3;
const CLOSED_KEPT_WHOLE = 30; // for each game
const PROGRESS_SPAN = 2 ** 32;
const INHERITED = "inherited ";

/**
 * @template Save
 * @typedef {object} Run
 * @property {string} link
 * @property {number} attempt counts from 1
 * @property {boolean} over
 * @property {Save | null} save null until the attempt's first move
 * @property {Save[]} abandoned unfinished attempts that can be taken up again, the latest first
 * @property {string} stamp changes with every move, so that a tab can tell when it is behind
 */

/**
 * @template Save
 * @typedef {object} Game
 * @property {(save: any) => boolean} isSound whether stored data has the shape of `Save`
 * @property {(save: Save) => number} progress how far it got; it never falls during an attempt
 * @property {(save: Save, link: string) => void} [earn] writes the records that a save has earned
 * @property {Released} [released]
 */

/**
 * How the first release kept the same saves.
 * @typedef {object} Released
 * @property {string} kind
 * @property {(id: string, save: any) => {link: string, over: boolean}} describe
 * @property {(id: string) => number | undefined} [wonAt] when it set a record there, if it deletes
 *   the save of a run that is won
 */

/**
 * The runs of one game: one for each maze, shaft or dungeon, under an id.
 * @template Save
 */
export class Runs {
  /** @type {Shelf<Run<Save>>} */
  #shelf;
  #retired;
  #game;

  /**
   * @param {string} name
   * @param {Game<Save>} game
   */
  constructor(name, game) {
    const { isSound, released } = game;
    /** @param {Run<Save>} run */
    const isRun = ({ link, attempt, save, abandoned, stamp }) =>
      [link, stamp].every((text) => typeof text === "string") &&
      Number.isInteger(attempt) &&
      (save === null || isSound(save)) &&
      abandoned.every(isSound);
    this.#game = game;
    this.#shelf = new Shelf(`run/${name}`, 1, isRun, {
      isRecord: false,
      salvage: (winner, loser) => this.#salvage(winner, loser),
    });
    this.#retired =
      released &&
      new RetiredShelf(released.kind, isSound, (id, { at, data }) =>
        this.#inherit(id, at, { ...released.describe(id, data), save: data }),
      );
  }

  /**
   * @param {string} id
   * @returns {(Run<Save> & {at: number}) | undefined}
   */
  get(id) {
    this.#retired?.handOn(id);
    this.#closeIfWon(id, this.#shelf.entry(id)?.data);
    const entry = this.#shelf.entry(id);
    return entry ? { ...entry.data, at: entry.at } : undefined;
  }

  /** @returns {(Run<Save> & {id: string, at: number})[]} the latest first */
  all() {
    this.#retired?.handOn();
    for (const { id, data } of this.#shelf.entries()) this.#closeIfWon(id, data);
    return this.#shelf.entries().map(({ id, at, data }) => ({ ...data, id, at }));
  }

  /** The latest first. */
  unfinished() {
    return this.all().flatMap(({ save, ...run }) => (save && !run.over ? [{ ...run, save }] : []));
  }

  /**
   * Change a run. Only `Hold` and this class do so.
   * @param {string} id
   * @param {Partial<Run<Save>>} changes
   * @returns {string} its new stamp
   */
  change(id, changes) {
    const held = this.#shelf.entry(id);
    const fresh = { link: "", attempt: 1, over: false, save: null, abandoned: [] };
    const run = { ...fresh, ...held?.data, stamp: Math.random().toString(36).slice(2), ...changes };
    // A clock may be put back, but a later save must stay the later one.
    this.#write(id, Math.max(Date.now(), (held?.at ?? 0) + 1), run);
    if (run.over || !run.save) this.#thin();
    return run.stamp;
  }

  /**
   * Begin the next attempt. If this one is unfinished, `undo` brings it back.
   * @param {string} id
   */
  restart(id) {
    const run = this.get(id);
    if (!run?.save) return;
    const abandoned = run.over ? run.abandoned : [run.save, ...run.abandoned].slice(0, UNDO_DEPTH);
    this.change(id, { attempt: run.attempt + 1, over: false, save: null, abandoned });
  }

  /**
   * Take up the attempt that was abandoned last. The present one joins the back of that queue.
   * @param {string} id
   */
  undo(id) {
    const run = this.get(id);
    if (!run?.abandoned.length) return;
    const [save, ...abandoned] = run.abandoned;
    if (run.save && !run.over) abandoned.push(run.save);
    this.change(id, { attempt: run.attempt + 1, over: false, save, abandoned });
  }

  /**
   * For a save of the right shape that the engine then refused.
   * @param {string} id
   */
  setAside(id) {
    const run = this.get(id);
    if (!run) return;
    this.#shelf.setAside(id);
    this.change(id, { link: run.link, attempt: run.attempt + 1, abandoned: run.abandoned });
  }

  /**
   * The rank orders saves for an import: by attempt, then an ending before any progress.
   * @param {string} id
   * @param {number} at
   * @param {Run<Save>} run
   */
  #write(id, at, run) {
    const progress = run.save ? 1 + Math.floor(this.#game.progress(run.save)) : 0;
    const reached = (2 * run.attempt + Number(run.over)) * PROGRESS_SPAN + progress;
    const rank = Math.max(reached, this.#shelf.entry(id)?.rank ?? 0);
    if (run.save) this.#game.earn?.(run.save, run.link);
    this.#shelf.replace(id, { at, rank, data: run });
  }

  /**
   * The first release counted no attempts, so its save stands for the first, while that lasts.
   * @param {string} id
   * @param {number} at
   * @param {{link: string, over: boolean, save: Save}} old
   */
  #inherit(id, at, old) {
    const { progress, earn } = this.#game;
    const held = this.#shelf.entry(id);
    earn?.(old.save, old.link);
    if (held) {
      const { attempt, over, save, stamp } = held.data;
      if (attempt > 1 || over) return false;
      const gain = save ? progress(old.save) - progress(save) : 1;
      if (gain < 0 || (gain === 0 && !(stamp.startsWith(INHERITED) && at > held.at))) return false;
    }
    const run = { ...old, attempt: 1, abandoned: [], stamp: INHERITED + at };
    this.#write(id, Math.max(at, held?.at ?? 0), run);
    return true;
  }

  /**
   * The first release deletes a save on a win as on a restart, so only a later record tells of the
   * win. That record may have been imported, so `undo` can still bring the run back.
   * @param {string} id
   * @param {Run<Save>} [run]
   */
  #closeIfWon(id, run) {
    if (!run?.save || run.over || !run.stamp.startsWith(INHERITED)) return;
    const savedAt = Number(run.stamp.slice(INHERITED.length));
    const wonAt = this.#game.released?.wonAt?.(id) ?? 0;
    if (wonAt > savedAt) this.change(id, { attempt: 2, save: null, abandoned: [run.save] });
  }

  /**
   * Another browser's later attempt may displace a run that got further here. Undo brings it back.
   * @param {Run<Save>} winner
   * @param {Run<Save>} loser
   */
  #salvage(winner, { save, over }) {
    const { progress } = this.#game;
    if (!save || over) return winner;
    const known = [winner.save, ...winner.abandoned];
    if (known.some((other) => other && progress(other) >= progress(save))) return winner;
    return { ...winner, abandoned: [save, ...winner.abandoned].slice(0, UNDO_DEPTH) };
  }

  /** Storage is small. A run closed long ago keeps its attempt, so that nothing can revive it. */
  #thin() {
    const closed = this.#shelf
      .entries()
      .filter(({ data }) => (data.save ? data.over : data.abandoned.length > 0));
    for (const { id, data, ...entry } of closed.slice(CLOSED_KEPT_WHOLE)) {
      this.#shelf.replace(id, { ...entry, data: { ...data, save: null, abandoned: [] } });
    }
  }
}

/**
 * One tab's hold on one run. It writes nothing once another tab has moved the run on.
 * @template Save
 */
export class Hold {
  /** @type {string | undefined} */
  #stamp;
  /** Whether the stored attempt is over and this tab has begun the next. */
  #anew = false;

  /**
   * @param {Runs<Save>} runs
   * @param {string} id
   * @param {string} link that opens the run
   */
  constructor(runs, id, link) {
    this.runs = runs;
    this.id = id;
    this.link = link;
    /** The run as it was when the hold was taken. */
    this.found = this.#look();
    if (this.found?.over && !this.found.save) this.passOver();
  }

  #look() {
    const run = this.runs.get(this.id);
    this.#stamp = run?.stamp;
    return run;
  }

  get isBehind() {
    const run = this.runs.get(this.id);
    return run !== undefined && run.stamp !== this.#stamp;
  }

  /** Play afresh, leaving the stored ending as it is until the first move. */
  passOver() {
    this.#anew = true;
  }

  /**
   * @param {Save} save
   * @param {{over?: boolean}} [ending]
   * @returns {boolean} false if this tab is behind
   */
  write(save, { over = false } = {}) {
    if (this.isBehind) return false;
    const run = this.runs.get(this.id);
    if (run?.over && !this.#anew) return true; // an ending is final
    const attempt = (run?.attempt ?? 1) + Number(run?.over ?? false);
    this.#stamp = this.runs.change(this.id, { link: this.link, attempt, over, save });
    this.#anew = false;
    return true;
  }

  /**
   * Store what has changed without a move, such as the clock. It puts no other tab behind.
   * @param {Partial<Save>} changes
   */
  amend(changes) {
    const run = this.runs.get(this.id);
    if (!run?.save || run.over || this.isBehind) return;
    this.runs.change(this.id, { save: { ...run.save, ...changes }, stamp: run.stamp });
  }

  /** @returns {boolean} false if this tab is behind */
  restart() {
    if (this.isBehind) return false;
    this.runs.restart(this.id);
    this.#look();
    return true;
  }

  setAside() {
    this.runs.setAside(this.id);
    this.found = this.#look();
  }
}

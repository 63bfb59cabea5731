// What the player has stored. Every entry has a key of its own, `meiro/<kind>/<id>`, so two tabs
// never write over each other's records. docs/links-and-saves.md gives the format.
import { erase, keysUnder, read, report, unsaved, write } from "./storage.js";

export { onStoreTrouble } from "./storage.js";

export const PREFIX = "meiro/";
const ASIDE = `${PREFIX}aside/`;

/**
 * @template [Data=any]
 * @typedef {{v: number, at: number, rank?: number, data: Data}} Entry
 */

/** @type {Map<string, {takeIn: (id: string, text: string) => boolean}>} by the keys' prefix */
const shelves = new Map();

/**
 * @param {string | null} text
 * @returns {Entry | null}
 */
function parse(text) {
  try {
    const entry = JSON.parse(text ?? "null");
    return Number.isInteger(entry.v) && Number.isFinite(entry.at) && "data" in entry ? entry : null;
  } catch {
    return null;
  }
}

/**
 * @param {Entry | null} entry
 * @param {(data: any) => boolean} isSound
 * @returns {entry is Entry}
 */
function holds(entry, isSound) {
  try {
    return entry !== null && entry.data !== null && isSound(entry.data);
  } catch {
    return false; // the data is too far from its shape to be asked
  }
}

/**
 * Of two entries for one key, the newer format wins, and then the higher rank. After that a record
 * belongs to whoever set it first, and anything else to whoever wrote last.
 * @param {Entry} entry
 * @param {Entry} rival
 * @param {boolean} [isRecord]
 */
function beats(entry, rival, isRecord = entry.rank !== undefined) {
  const byTime = isRecord ? rival.at - entry.at : entry.at - rival.at;
  return (entry.v - rival.v || (entry.rank ?? 0) - (rival.rank ?? 0) || byTime) > 0;
}

/** @type {Set<string>} Keys that could not be set aside for want of room, and so stay untouched. */
const stuck = new Set();

/**
 * @param {string} key
 * @param {string} text
 * @param {"damaged" | "newer"} reason
 * @returns {boolean} whether the copy will last
 */
function copyAside(key, text, reason) {
  let copy = 1;
  const place = () => `${ASIDE}${reason}/${copy}/${key}`;
  while (![null, text].includes(read(place()))) copy += 1;
  if (read(place()) === null) report(reason);
  return write(place(), text);
}

/**
 * @param {string} key
 * @param {"damaged" | "newer"} reason
 */
function setAside(key, reason) {
  const text = read(key);
  if (text === null || stuck.has(key)) return;
  report(reason);
  if (copyAside(key, text, reason)) erase(key);
  else stuck.add(key);
}

/**
 * The entry in a text that is not ours to move. If there is none, a copy is set aside.
 * @param {string} key
 * @param {string} text
 * @param {number} version
 * @param {(data: any) => boolean} isSound
 */
function readable(key, text, version, isSound) {
  const entry = parse(text);
  const newer = entry !== null && entry.v > version;
  if (!newer && holds(entry, isSound)) return entry;
  copyAside(key, text, newer ? "newer" : "damaged");
  return null;
}

/**
 * Entries of one kind, each under an id.
 * @template Data
 */
export class Shelf {
  /**
   * @param {string} kind
   * @param {number} version of this kind's format
   * @param {(data: any) => boolean} isSound whether stored data has the shape of `Data`
   * @param {object} [options]
   * @param {boolean} [options.isRecord] false for entries that have a rank and are no records
   * @param {(winner: Data, loser: Data) => Data} [options.salvage] when a merge displaces an entry
   */
  constructor(kind, version, isSound, { isRecord, salvage = (winner) => winner } = {}) {
    this.prefix = `${PREFIX}${kind}/`;
    this.version = version;
    this.isSound = isSound;
    this.isRecord = isRecord;
    this.salvage = salvage;
    shelves.set(this.prefix, this);
    this.#reclaim();
  }

  /** Take back what an older build set aside as too new for it. */
  #reclaim() {
    for (const place of keysUnder(`${ASIDE}newer/`)) {
      const key = place.slice(place.indexOf(PREFIX, ASIDE.length));
      const entry = key.startsWith(this.prefix) && parse(read(place));
      if (!entry || entry.v > this.version) continue;
      const rival = parse(read(key));
      if (rival && !beats(entry, rival, this.isRecord)) continue;
      if (write(key, JSON.stringify(entry))) erase(place);
    }
  }

  /**
   * @param {string} id
   * @returns {Entry<Data> | null}
   */
  entry(id) {
    const key = this.prefix + id;
    if (stuck.has(key) && !unsaved.has(key)) return null;
    const entry = parse(read(key));
    const newer = entry !== null && entry.v > this.version;
    if (!newer && holds(entry, this.isSound)) return entry;
    setAside(key, newer ? "newer" : "damaged");
    return null;
  }

  /** @returns {(Entry<Data> & {id: string})[]} the latest first */
  entries() {
    const found = keysUnder(this.prefix).flatMap((key) => {
      const id = key.slice(this.prefix.length);
      const entry = this.entry(id);
      return entry ? [{ ...entry, id }] : [];
    });
    return found.sort((a, b) => b.at - a.at);
  }

  /** @param {string} id */
  get(id) {
    return this.entry(id)?.data;
  }

  /** @returns {[string, Data][]} every id with its data, the latest first */
  all() {
    return this.entries().map(({ id, data }) => [id, data]);
  }

  /**
   * @param {string} id
   * @param {Data} data
   * @param {number} [rank] makes this a record, which gives way only to a higher rank
   * @returns {boolean} false if a record at least as good is there already
   */
  put(id, data, rank) {
    const held = this.entry(id)?.rank;
    if (rank !== undefined && held !== undefined && held >= rank) return false;
    this.replace(id, { at: Date.now(), rank, data });
    return true;
  }

  /**
   * Write an entry, whatever is there.
   * @param {string} id
   * @param {Omit<Entry<Data>, "v">} entry
   */
  replace(id, { at, rank, data }) {
    const key = this.prefix + id;
    const text = JSON.stringify({ v: this.version, at, rank, data });
    if (stuck.has(key)) unsaved.set(key, text);
    else write(key, text);
  }

  /**
   * Write an entry from elsewhere, if it beats what is there.
   * @param {string} id
   * @param {Entry<Data>} entry
   */
  merge(id, entry) {
    const held = this.entry(id);
    if (held && !beats(entry, held, this.isRecord)) return false;
    this.replace(id, held ? { ...entry, data: this.salvage(entry.data, held.data) } : entry);
    return true;
  }

  /**
   * The same for the text of an entry, which is set aside if it cannot be read.
   * @param {string} id
   * @param {string} text
   */
  takeIn(id, text) {
    const entry = readable(this.prefix + id, text, this.version, this.isSound);
    return entry !== null && this.merge(id, entry);
  }

  /** @param {string} id */
  remove(id) {
    const key = this.prefix + id;
    if (stuck.has(key)) unsaved.delete(key);
    else if (this.entry(id)) erase(key);
  }

  /**
   * For data of the right shape that the engine then refused.
   * @param {string} id
   */
  setAside(id) {
    setAside(this.prefix + id, "damaged");
  }
}

/**
 * A kind that only an earlier release writes. One of its tabs may still be open, so these keys are
 * read again and again, and never written or deleted.
 */
export class RetiredShelf {
  /**
   * @param {string} kind
   * @param {(data: any) => boolean} isSound
   * @param {(id: string, entry: Entry) => boolean} inherit merges an entry into its new shelf
   */
  constructor(kind, isSound, inherit) {
    this.prefix = `${PREFIX}${kind}/`;
    this.isSound = isSound;
    this.inherit = inherit;
    shelves.set(this.prefix, this);
  }

  /** @param {string} [id] without it, every entry */
  handOn(id) {
    for (const key of id === undefined ? keysUnder(this.prefix) : [this.prefix + id]) {
      const text = read(key);
      if (text !== null) this.takeIn(key.slice(this.prefix.length), text);
    }
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  takeIn(id, text) {
    const entry = readable(this.prefix + id, text, 1, this.isSound);
    return entry !== null && this.inherit(id, entry);
  }
}

/**
 * Merge in an entry from another browser.
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it was taken
 */
export function takeIn(key, text) {
  for (const [prefix, shelf] of shelves) {
    if (key.startsWith(prefix)) return shelf.takeIn(key.slice(prefix.length), text);
  }
  // Its shelf belongs to a mode that is not loaded, or to a newer release.
  const [entry, rival] = [parse(text), parse(read(key))];
  if (read(key) === text || (rival && !(entry && beats(entry, rival)))) return false;
  if (!rival || rival.v !== entry?.v) setAside(key, "damaged");
  write(key, text);
  return true;
}

export function countSetAside() {
  return keysUnder(ASIDE).length;
}

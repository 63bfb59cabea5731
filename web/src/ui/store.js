// What the player has stored. Every entry has a key of its own, `meiro/<kind>/<id>`, so two tabs
// never write over each other's records. docs/links-and-saves.md gives the format.

const PREFIX = "meiro/";
const ASIDE = `${PREFIX}aside/`;
const FILE = { format: "meiro-progress", version: 1 };

/** @typedef {{v: number, at: number, rank?: number, data: any}} Entry */
/** @typedef {"blocked" | "full" | "damaged" | "newer"} Trouble */

/** @type {Map<string, string>} What the browser would not keep. It lasts until the tab closes. */
const unsaved = new Map();
/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {(trouble: Trouble) => void} */
let tellOfTrouble = () => {};

/** @param {(trouble: Trouble) => void} listener hears of each kind once, even if it came earlier */
export function onStoreTrouble(listener) {
  tellOfTrouble = listener;
  troubles.forEach(listener);
}

/** @param {Trouble} trouble */
function report(trouble) {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  tellOfTrouble(trouble);
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | null}
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch (error) {
    report(error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked");
    return null;
  }
}

/** @param {string} key */
function read(key) {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(key));
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it will outlast the tab
 */
function write(key, text) {
  const saved = attempt((storage) => storage.setItem(key, text)) !== null;
  if (saved) unsaved.delete(key);
  else unsaved.set(key, text);
  return saved;
}

/** @param {string} key */
function erase(key) {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key));
}

/** @param {string} prefix */
function keysUnder(prefix) {
  const keys = new Set([...(attempt(Object.keys) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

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
 * Of two entries for one key, the newer format wins, then the higher rank, then the later one.
 * @param {Entry} entry
 * @param {Entry} rival
 */
function beats(entry, rival) {
  return (entry.v - rival.v || (entry.rank ?? 0) - (rival.rank ?? 0) || entry.at - rival.at) > 0;
}

/** @type {Set<string>} Keys that could not be set aside for want of room, and so stay untouched. */
const stuck = new Set();

/**
 * @param {string} key
 * @param {"damaged" | "newer"} reason
 */
function setAside(key, reason) {
  const text = read(key);
  if (text === null || stuck.has(key)) return;
  report(reason);
  let copy = 1;
  const place = () => `${ASIDE}${reason}/${copy}/${key}`;
  while (![null, text].includes(read(place()))) copy += 1;
  if (write(place(), text)) erase(key);
  else stuck.add(key);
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
   */
  constructor(kind, version, isSound) {
    this.prefix = `${PREFIX}${kind}/`;
    this.version = version;
    this.isSound = isSound;
    this.#reclaim();
  }

  /** Take back what an older build set aside as too new for it. */
  #reclaim() {
    for (const place of keysUnder(`${ASIDE}newer/`)) {
      const key = place.slice(place.indexOf(PREFIX, ASIDE.length));
      const entry = key.startsWith(this.prefix) && parse(read(place));
      if (!entry || entry.v > this.version) continue;
      const rival = parse(read(key));
      if ((!rival || beats(entry, rival)) && write(key, JSON.stringify(entry))) erase(place);
    }
  }

  /**
   * @param {string} key
   * @returns {Entry | null}
   */
  #entry(key) {
    if (stuck.has(key) && !unsaved.has(key)) return null;
    const entry = parse(read(key));
    const newer = entry !== null && entry.v > this.version;
    if (entry && !newer && entry.data !== null && this.isSound(entry.data)) return entry;
    setAside(key, newer ? "newer" : "damaged");
    return null;
  }

  /**
   * @param {string} id
   * @returns {Data | undefined}
   */
  get(id) {
    return this.#entry(this.prefix + id)?.data;
  }

  /** @returns {[string, Data][]} every id with its data, the latest first */
  all() {
    const found = keysUnder(this.prefix).flatMap((key) => {
      const entry = this.#entry(key);
      return entry ? [{ id: key.slice(this.prefix.length), ...entry }] : [];
    });
    return found.sort((a, b) => b.at - a.at).map(({ id, data }) => [id, data]);
  }

  /**
   * @param {string} id
   * @param {Data} data
   * @param {number} [rank] makes this a record, which gives way only to a higher rank
   * @returns {boolean} false if a record at least as good is there already
   */
  put(id, data, rank) {
    const key = this.prefix + id;
    const held = this.#entry(key)?.rank;
    if (rank !== undefined && held !== undefined && held >= rank) return false;
    const text = JSON.stringify({ v: this.version, at: Date.now(), rank, data });
    if (stuck.has(key)) unsaved.set(key, text);
    else write(key, text);
    return true;
  }

  /** @param {string} id */
  remove(id) {
    const key = this.prefix + id;
    if (stuck.has(key)) unsaved.delete(key);
    else if (this.#entry(key)) erase(key);
  }

  /**
   * For data of the right shape that the engine then refused.
   * @param {string} id
   */
  setAside(id) {
    setAside(this.prefix + id, "damaged");
  }
}

export function countSetAside() {
  return keysUnder(ASIDE).length;
}

/** Everything stored, what was set aside included, as the text of a file. */
export function exportProgress() {
  const entries = Object.fromEntries(keysUnder(PREFIX).map((key) => [key, read(key)]));
  return JSON.stringify({ ...FILE, entries }, null, 1);
}

/**
 * Merge an exported file with what is here. A file that is refused changes nothing.
 * @param {string} text
 * @returns {number | "foreign" | "newer"} how many entries were taken, or why none could be
 */
export function importProgress(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "foreign";
  }
  if (file?.format !== FILE.format || !Number.isInteger(file.version)) return "foreign";
  if (file.version > FILE.version) return "newer";
  const entries = Object.entries(file.entries ?? { missing: null });
  if (entries.some(([key, value]) => !key.startsWith(PREFIX) || typeof value !== "string")) {
    return "foreign";
  }
  let taken = 0;
  for (const [key, value] of entries) {
    const [entry, rival] = [parse(value), parse(read(key))];
    if (read(key) === value || (rival && !(entry && beats(entry, rival)))) continue;
    if (!rival || rival.v !== entry?.v) setAside(key, "damaged");
    write(key, value);
    taken += 1;
  }
  return taken;
}

// The browser's storage, made safe to use when it is blocked or full.

/** @typedef {"blocked" | "full" | "damaged" | "newer"} Trouble */

/** @type {Map<string, string>} What the browser would not keep. It lasts until the tab closes. */
export const unsaved = new Map();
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
export function report(trouble) {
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
export function read(key) {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(key));
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it will outlast the tab
 */
export function write(key, text) {
  const saved = attempt((storage) => storage.setItem(key, text)) !== null;
  if (saved) unsaved.delete(key);
  else unsaved.set(key, text);
  return saved;
}

/** @param {string} key */
export function erase(key) {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key));
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set([...(attempt(Object.keys) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

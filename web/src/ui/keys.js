/** @typedef {import("./words.js").Direction} Direction */

/** @type {Record<string, Direction>} */
const DIRECTION_KEYS = {
  arrowup: "N",
  arrowright: "E",
  arrowdown: "S",
  arrowleft: "W",
  w: "N",
  d: "E",
  s: "S",
  a: "W",
  k: "N",
  l: "E",
  j: "S",
  h: "W",
};

/**
 * The direction of an arrow, WASD or hjkl.
 * @param {string} key as `onKeys` gives it
 * @returns {Direction | undefined}
 */
export function directionOf(key) {
  return DIRECTION_KEYS[key];
}

/**
 * Whether a key press belongs to the browser, a dialog or the focused control, or comes too soon.
 * @param {KeyboardEvent} event
 */
function isTaken(event) {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector("dialog[open], body[data-state=loading]")) return true;
  if (!(event.target instanceof Element)) return false;
  const activates = event.key === "Enter" || event.key === " ";
  if (event.target.matches("button, a, summary, [type=checkbox]")) return activates;
  return event.target.matches("input, select, textarea, [contenteditable]");
}

/**
 * Hear the keys that are meant for the game. Those that `handle` returns true for are consumed.
 * @param {AbortSignal} signal
 * @param {(key: string, event: KeyboardEvent) => boolean | undefined} handle
 *   `key` is `event.key` in lower case
 */
export function onKeys(signal, handle) {
  /** @param {KeyboardEvent} event */
  function listener(event) {
    if (isTaken(event) || !event.key) return;
    // With a Japanese input method or a non-Latin layout, go by where the key is.
    const foreign = /^(Process|[^ -~])$/.test(event.key) && event.code.startsWith("Key");
    const key = (foreign ? event.code.slice(3) : event.key).toLowerCase();
    if (handle(key, event)) event.preventDefault();
  }
  addEventListener("keydown", listener, { signal });
}

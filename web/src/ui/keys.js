import { focusedBy, focusGame } from "./focus.js";

/** @typedef {import("./words.js").Direction} Direction */
/** @typedef {(key: string, event: KeyboardEvent) => boolean | undefined} Handler */

/** @type {Set<Handler>} */
const handlers = new Set();
/** @type {Map<string, string>} by code */
const keycaps = new Map();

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
 * What a key may mean, likeliest first, in lower case: what is written on it, and then its place
 * if that is WASD's or a digit's. So ZQSD move on an AZERTY keyboard, and `&` is 1.
 * @param {KeyboardEvent} event
 */
export function meaningsOf({ key, code, shiftKey }) {
  // With a Japanese input method or a non-Latin layout, every letter goes by its place.
  const foreign = /^(Process|[^ -~])$/.test(key) && code.startsWith("Key");
  const written = foreign ? code.slice(3) : key;
  const placed = /^Key[WASD]$/.test(code) || (/^Digit\d$/.test(code) && !shiftKey);
  return [...new Set([written, placed ? code.slice(-1) : written].map((k) => k.toLowerCase()))];
}

/**
 * Hear the keys that are meant for the game. Those that `handle` returns true for are consumed.
 * @param {AbortSignal} signal
 * @param {Handler} handle `key` is one of `meaningsOf(event)`
 */
export function onKeys(signal, handle) {
  if (signal.aborted) return;
  handlers.add(handle);
  signal.addEventListener("abort", () => handlers.delete(handle));
}

/**
 * What is written on the letter key at a place. It is QWERTY's until the browser says otherwise,
 * or the key is pressed.
 * @param {string} code such as KeyQ
 */
export function keycap(code) {
  return keycaps.get(code) ?? code.slice(3);
}

/**
 * A keyboard for another script has QWERTY's letters on it too, so only ASCII is noted.
 * @param {string} written
 * @param {string} code
 */
function noteKeycap(written, code) {
  if (/^[!-~]$/.test(written)) keycaps.set(code, written.toUpperCase());
}

export function watchKeys() {
  // Only Chromium tells the layout, and not to a page in a frame.
  const layout = /** @type {any} */ (navigator).keyboard?.getLayoutMap?.();
  layout?.then(
    (/** @type {Map<string, string>} */ keys) => keys.forEach(noteKeycap),
    () => {},
  );
  addEventListener(
    "keydown",
    ({ key, code, shiftKey, altKey, metaKey }) =>
      shiftKey || altKey || metaKey || noteKeycap(key, code),
    { capture: true },
  );
  addEventListener("keydown", takeFromClicked, { capture: true });
  addEventListener("keydown", takeLeftovers);
}

/**
 * A control that was only clicked never sees the key.
 * @param {KeyboardEvent} event
 */
function takeFromClicked(event) {
  if (!mayBeForGame(event) || focusedBy(event.target) !== "click") return;
  event.stopPropagation();
  focusGame();
  offer(event);
  if (/^(Enter| |Arrow.*)$/.test(event.key)) event.preventDefault();
}

/**
 * Any other control has the first choice. A key that the game takes brings the focus with it.
 * @param {KeyboardEvent} event
 */
function takeLeftovers(event) {
  if (!mayBeForGame(event) || isForControl(event) || !offer(event)) return;
  const { target } = event;
  const mayStay = target instanceof HTMLCanvasElement || focusedBy(target) === "suggestion";
  if (target === document.activeElement && !mayStay) focusGame();
}

/** @param {KeyboardEvent} event */
function mayBeForGame({ key, defaultPrevented, ctrlKey, metaKey, altKey }) {
  if (!handlers.size || !key || key === "Tab" || key === "Shift") return false;
  if (defaultPrevented || ctrlKey || metaKey || altKey) return false;
  return !document.querySelector("dialog[open], body[data-state=loading]");
}

/** @param {KeyboardEvent} event */
function isForControl({ key, target }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("button, a, summary, [type=checkbox]")) {
    return key === "Enter" || (key === " " && focusedBy(target) !== "suggestion");
  }
  return target.matches("input, select, textarea, [contenteditable]");
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the game took it
 */
function offer(event) {
  const taken = meaningsOf(event).some((key) => [...handlers].some((handle) => handle(key, event)));
  if (taken) event.preventDefault();
  return taken;
}

import { el } from "../ui/dom.js";
import { directionOf, keycap, onKeys } from "../ui/keys.js";
import { t } from "../ui/words.js";

/**
 * What the player wants. The engine decides what comes of it.
 * @typedef {{kind: "run" | "held" | "step", angle: number}
 *   | {kind: "trace", x: number, y: number} | {kind: "wait" | "undo"}} Wish
 *   games/walking.py describes each kind. An angle is in degrees, clockwise from straight up.
 */

const ANGLES = { N: 0, E: 90, S: 180, W: 270 };
/** @type {Record<string, number>} By a key's place, since AZERTY's Z and Q are taken. */
const SLANTS = { KeyE: 45, KeyC: 135, KeyZ: 225, KeyQ: 315 };
/** @type {Record<string, number>} */
const PAD = { 8: 0, 9: 45, 6: 90, 3: 135, 2: 180, 1: 225, 4: 270, 7: 315 };
/** @type {Record<string, number>} */
const PAGING = { pageup: 45, pagedown: 135, end: 225, home: 315 };
const REPEAT_MS = 110;
const MOST_WAITING = 32;

/**
 * Turns keys into wishes, and hands them to `act` one at a time and in order. A turn that is
 * pressed while the last is still being made waits, and is made from where that one ends.
 * @param {AbortSignal} signal
 * @param {(wish: Wish) => Promise<unknown>} act
 * @param {boolean} [slanting] whether four more keys go between the arrows
 * @returns {(wish: Wish) => void} for wishes that come from swipes and drags
 */
export function steer(signal, act, slanting = false) {
  /** @type {Wish[]} */
  let waiting = [];
  let busy = false;
  let lastKeyAt = 0;

  /** @param {Wish} wish */
  async function add(wish) {
    if (waiting.length < MOST_WAITING || wish.kind !== "trace") waiting.push(wish);
    if (busy) return;
    busy = true;
    try {
      for (let next = waiting.shift(); next && !signal.aborted; next = waiting.shift()) {
        await act(next);
      }
    } finally {
      busy = false;
      waiting = [];
    }
  }

  onKeys(signal, (key, event) => {
    const direction = directionOf(key);
    const angle = (slanting ? slantOf(key, event) : undefined) ?? (direction && ANGLES[direction]);
    if (angle === undefined) return false;
    if (event.repeat && (busy || event.timeStamp - lastKeyAt < REPEAT_MS)) return true;
    lastKeyAt = event.timeStamp;
    add({ kind: event.shiftKey ? "step" : event.repeat ? "held" : "run", angle });
    return true;
  });
  addEventListener("blur", () => waiting.splice(0), { signal });
  return add;
}

/**
 * @param {string} key
 * @param {KeyboardEvent} event
 * @returns {number | undefined}
 */
function slantOf(key, { code }) {
  if (code.startsWith("Numpad")) return PAD[code.slice(6)];
  const written = /^Key[WASD]$/.test(code) ? undefined : SLANTS[`Key${key.toUpperCase()}`];
  return SLANTS[code] ?? written ?? PAGING[key];
}

/**
 * What is written on the key for an angle.
 * @param {number} angle
 * @returns {string | undefined} nothing for an arrow
 */
export function letterFor(angle) {
  const code = Object.keys(SLANTS).find((place) => SLANTS[place] === angle);
  return code && keycap(code);
}

/** What is written on the four keys between the arrows, in reading order. */
export function slantLetters() {
  return [315, 45, 225, 135].map(letterFor).join(t("comma"));
}

/**
 * The keys that steer, between a mode's own first and last lines.
 * @param {string} first
 * @param {string} [last]
 */
export function keyHelp(first, last) {
  const keys = (/** @type {string[]} */ ...names) => names.map((name) => el("kbd", {}, name));
  return el(
    "div",
    { class: "note play-key-help" },
    el("p", {}, first),
    el("p", {}, ...keys("←", "↑", "↓", "→"), " ", t("keysRun")),
    el("p", {}, ...keys("Shift"), " ", t("keysStep")),
    last && el("p", {}, last),
  );
}

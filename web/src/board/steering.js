import { el } from "../ui/dom.js";
import { directionOf, onKeys } from "../ui/keys.js";
import { t } from "../ui/words.js";

/**
 * What the player wants. The engine decides what comes of it.
 * @typedef {{kind: "run" | "held" | "step", angle: number}
 *   | {kind: "trace", x: number, y: number}} Wish
 *   games/walking.py describes each kind. An angle is in degrees, clockwise from straight up.
 */

const ANGLES = { N: 0, E: 90, S: 180, W: 270 };
const REPEAT_MS = 110;
const MOST_WAITING = 32;

/**
 * Turns keys into wishes, and hands them to `act` one at a time and in order. A turn that is
 * pressed while the last is still being made waits, and is made from where that one ends.
 * @param {AbortSignal} signal
 * @param {(wish: Wish) => Promise<unknown>} act
 * @returns {(wish: Wish) => void} for wishes that come from swipes and drags
 */
export function steer(signal, act) {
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
    if (!direction) return false;
    if (event.repeat && (busy || event.timeStamp - lastKeyAt < REPEAT_MS)) return true;
    lastKeyAt = event.timeStamp;
    add({
      kind: event.shiftKey ? "step" : event.repeat ? "held" : "run",
      angle: ANGLES[direction],
    });
    return true;
  });
  addEventListener("blur", () => waiting.splice(0), { signal });
  return add;
}

/**
 * The keys that steer, between a mode's own first and last lines.
 * @param {string} first
 * @param {...import("../ui/dom.js").Child} last
 */
export function keyHelp(first, ...last) {
  const keys = (/** @type {string[]} */ ...names) => names.map((name) => el("kbd", {}, name));
  return el(
    "div",
    { class: "note play-key-help" },
    el("p", {}, first),
    el("p", {}, ...keys("←", "↑", "↓", "→"), " ", t("keysRun")),
    el("p", {}, ...keys("Shift"), " ", t("keysStep")),
    el("p", {}, ...last),
  );
}

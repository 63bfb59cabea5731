import { isStray } from "./taps.js";

/** @typedef {{x: number, y: number}} Spot in CSS pixels from the element's top left */
/** @typedef {import("./words.js").Direction} Direction */

/**
 * @typedef {object} Gestures
 * @property {(spot: Spot) => boolean} [grab] whether a press here takes hold of something
 * @property {(spot: Spot) => void} [drag] the hold moves
 * @property {(spot?: Spot) => void} [drop] the hold ends; nowhere, if it was broken off
 * @property {(direction: Direction, angle: number) => void} [swipe] a finger; again at each turn
 *   that it makes. The angle is in degrees, clockwise from straight up.
 * @property {boolean} [slanting] whether a swipe may turn by less than a right angle
 * @property {(spot: Spot) => void} [tap]
 * @property {(spot: Spot) => void} [hold] a long press
 * @property {(dx: number, dy: number) => void} [pan] two fingers, or the mouse
 * @property {(factor: number, spot: Spot) => void} [zoom] a pinch, or the wheel
 */

const SWIPE_PX = 22;
const LEAST_TURN = 45; // degrees, where swipes may slant
const STEADY = 20; // degrees between two lengths of a swipe that count as one straight line
const TAP_PX = 8;
const HOLD_MS = 450;

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 * @param {Gestures} on
 */
export function onGestures(element, signal, on) {
  /** @type {Map<number, Spot>} */
  const pointers = new Map();
  /** @type {"undecided" | "drag" | "move" | "spent"} */
  let gesture = "spent";
  let anchor = { x: 0, y: 0 };
  /** @type {{direction: Direction, angle: number} | undefined} */
  let lastSwipe;
  let heading = 0; // of the latest length of a swipe
  let holdTimer = 0;
  let stray = false; // It may still become a swipe, which is aimed at nothing.

  /** @param {MouseEvent} event */
  function spotOf(event) {
    const box = element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    anchor = spotOf(event);
    pointers.set(event.pointerId, anchor);
    lastSwipe = undefined;
    clearTimeout(holdTimer);
    stray = isStray();
    if (pointers.size > 1) gesture = "spent";
    else gesture = !stray && on.grab?.(anchor) ? "drag" : "undecided";
    holdTimer = window.setTimeout(() => {
      if (gesture !== "undecided" || !on.hold || signal.aborted) return;
      gesture = "spent";
      on.hold(anchor);
    }, HOLD_MS);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const spot = spotOf(event);
    const other = [...pointers.values()].find((pointer) => pointer !== before);
    pointers.set(event.pointerId, spot);
    if (other) return pinch(before, spot, other);
    if (gesture === "undecided" && distance(spot, anchor) > TAP_PX) gesture = "move";
    if (gesture === "drag") on.drag?.(spot);
    if (gesture !== "move") return;
    if (event.pointerType !== "mouse" && on.swipe) swipe(spot);
    else on.pan?.(spot.x - before.x, spot.y - before.y);
  }

  /**
   * @param {Spot} before
   * @param {Spot} spot
   * @param {Spot} other
   */
  function pinch(before, spot, other) {
    on.pan?.((spot.x - before.x) / 2, (spot.y - before.y) / 2);
    const middle = { x: (spot.x + other.x) / 2, y: (spot.y + other.y) / 2 };
    on.zoom?.(Math.max(distance(spot, other), 1) / Math.max(distance(before, other), 1), middle);
  }

  /** @param {Spot} spot */
  function swipe(spot) {
    const [dx, dy] = [spot.x - anchor.x, spot.y - anchor.y];
    // A turn must be plainer than a first stroke, or a thumb's natural curve would count as one.
    const [along, across] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "E" : "W") : dy > 0 ? "S" : "N";
    if (along < (on.slanting && lastSwipe ? SWIPE_PX / 2 : SWIPE_PX)) return;
    const angle = (Math.atan2(dx, -dy) * 180) / Math.PI;
    const turned = on.slanting
      ? bend(angle, heading) < STEADY && bend(angle, lastSwipe?.angle ?? 0) > LEAST_TURN
      : direction !== lastSwipe?.direction && along >= 2 * across;
    [anchor, heading] = [spot, angle];
    if (lastSwipe && !turned) return;
    lastSwipe = { direction, angle };
    on.swipe?.(direction, angle);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!pointers.delete(event.pointerId)) return;
    const lifted = event.type === "pointerup";
    if (gesture === "undecided" && lifted && !stray) on.tap?.(spotOf(event));
    else on.drop?.(gesture === "drag" && lifted ? spotOf(event) : undefined);
    gesture = "spent";
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (!on.zoom) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a touchpad arrives as a slow wheel with Ctrl held.
    const speed = event.ctrlKey ? 0.01 : 0.002;
    on.zoom(Math.exp(-Math.max(-0.5, Math.min(0.5, pixels * speed))), spotOf(event));
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", release, { signal });
  element.addEventListener("pointercancel", release, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
  // Chromium takes a swipe for a fling, and would spend the next tap on stopping it.
  element.addEventListener(
    "touchmove",
    (e) => (on.swipe || on.pan || on.drag) && e.preventDefault(),
    {
      signal,
      passive: false,
    },
  );
  element.addEventListener("contextmenu", (e) => pointers.size && e.preventDefault(), { signal });
  addEventListener("blur", () => pointers.clear(), { signal });
}

/**
 * The degrees between two angles.
 * @param {number} a
 * @param {number} b
 */
function bend(a, b) {
  return 180 - Math.abs(Math.abs(a - b) - 180);
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

// A tap acts only on what it was aimed at. When something appears under a finger that is already
// tapping, as an ending does over Wait, that finger's taps are strays until it pauses or moves on.

const PAUSE_MS = 500;
const REACH_PX = 44;
const TARGETS = "button, a, select, input, textarea, summary, canvas, dialog";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {Element | null} aim for a stray, the aim of the tap before it
 * @property {boolean} stray
 * @property {boolean} byMouse
 * @property {number} end when the finger left
 */

/** @type {Tap | undefined} */
let latest;
let sceneChangedAt = -Infinity;

/** Say that a dialog or a mode has appeared: a tap that is already on its way cannot know of it. */
export function sceneChanged() {
  sceneChangedAt = performance.now();
}

/** Whether the finger that is down is a stray. Clicks need not ask: a stray one never arrives. */
export function isStray() {
  return Boolean(latest?.stray && !latest.byMouse);
}

export function watchTaps() {
  const first = { capture: true };
  addEventListener("pointerdown", begin, first);
  addEventListener("pointerup", end, first);
  addEventListener("mousedown", dropStray, first); // which would open a menu or the keyboard
  addEventListener("click", dropStray, first);
}

/** @param {PointerEvent} event */
function begin({ clientX: x, clientY: y, target, timeStamp, pointerType }) {
  const before = latest;
  const aim = targetOf(target);
  const stray =
    before !== undefined &&
    timeStamp - Math.max(before.end, sceneChangedAt) < PAUSE_MS &&
    Math.hypot(x - before.x, y - before.y) < REACH_PX &&
    isOvertaken(before, aim);
  const byMouse = pointerType === "mouse";
  latest = { x, y, aim: stray && !byMouse ? before.aim : aim, stray, byMouse, end: -Infinity };
}

/** @param {PointerEvent} event */
function end({ clientX, clientY, timeStamp }) {
  if (!latest) return;
  const swiped = Math.hypot(clientX - latest.x, clientY - latest.y) > REACH_PX;
  latest = swiped ? undefined : { ...latest, end: timeStamp };
}

/** @param {MouseEvent} event */
function dropStray(event) {
  // A key's click counts no presses, and the system itself says which of a mouse's belong together.
  if (!latest || !event.detail) return;
  if (!latest.byMouse && event.timeStamp - latest.end > PAUSE_MS) return; // a screen reader's
  const stray = latest.byMouse
    ? latest.stray && event.detail > 1
    : latest.stray || isOvertaken(latest, targetOf(event.target));
  if (!stray) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Whether a tap's aim has gone from its place, leaving `other` to be hit.
 * @param {Tap} tap
 * @param {Element | null} other
 */
function isOvertaken({ x, y, aim }, other) {
  return !isSame(aim, other) && !isSame(aim, targetOf(document.elementFromPoint(x, y)));
}

/**
 * A button that has been built again with the same words is still the same button.
 * @param {Element | null} a
 * @param {Element | null} b
 */
function isSame(a, b) {
  const words = (/** @type {Element | null} */ element) =>
    element?.matches("button, a") && (element.ariaLabel ?? element.textContent);
  return a === b || Boolean(words(a) && words(a) === words(b));
}

/** @param {EventTarget | null} node */
function targetOf(node) {
  return node instanceof Element ? (node.closest("label") ?? node.closest(TARGETS) ?? node) : null;
}

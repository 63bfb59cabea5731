// What is drawn on the maze once it is solved. All in CSS pixels.
import { stroke } from "../../board/ink.js";

/** @typedef {import("../../ui/surface.js").Surface} Surface */

const MOST_LABELS = 12;
const BURST_MS = 1100;
const FLECKS = 46;

/**
 * Label where each detour began with the steps that it cost, the longest first, as room allows.
 * @param {Surface} surface
 * @param {import("../../board/camera.js").Camera} camera
 * @param {import("meiro/bridge/maze_review").Detour[]} detours
 */
export function labelDetours(surface, camera, detours) {
  const { context } = surface;
  context.font = "600 11px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  /** @type {import("../../ui/gestures.js").Spot[]} */
  const taken = [];
  for (const { place, steps } of detours) {
    const { x, y } = camera.toCanvas({ x: place[0], y: place[1] });
    if (x < 0 || y < 0 || x > surface.width || y > surface.height) continue;
    if (taken.some((other) => Math.abs(other.x - x) < 30 && Math.abs(other.y - y) < 17)) continue;
    const width = context.measureText(`+${steps}`).width + 9;
    context.beginPath();
    context.roundRect(x - width / 2, y - 8, width, 16, 8);
    context.fillStyle = surface.color("ink");
    context.fill();
    context.fillStyle = surface.color("paper");
    context.fillText(`+${steps}`, x, y + 0.5);
    if (taken.push({ x, y }) === MOST_LABELS) break;
  }
}

/**
 * Snippets of thread, thrown up from the flag.
 * @param {Surface} surface
 * @param {import("../../ui/gestures.js").Spot} from
 * @param {number} age in milliseconds
 * @returns {boolean} whether there is more to come
 */
export function burst(surface, from, age) {
  const { context } = surface;
  const time = age / BURST_MS;
  if (time >= 1) return false;
  const reach = 0.75 * Math.min(surface.width, surface.height);
  const inward = Math.atan2(surface.height * 0.3 - from.y, surface.width / 2 - from.x);
  context.save();
  context.globalAlpha = Math.min(1, 3 * (1 - time));
  for (let fleck = 0; fleck < FLECKS; fleck++) {
    // Multiples of irrational numbers scatter evenly, with no state to keep.
    const angle = inward + 2.2 * (((fleck * 0.618) % 1) - 0.5);
    const far = reach * (0.2 + 0.8 * ((fleck * 0.414) % 1)) * (1 - (1 - time) ** 3);
    const x = from.x + far * Math.cos(angle);
    const y = from.y + far * Math.sin(angle) + 70 * time * time;
    const spin = fleck + time * (fleck % 2 ? 7 : -7);
    context.beginPath();
    context.arc(x, y, 5, spin, spin + 2);
    stroke(context, surface.color(["thread", "gold", "thread", "indigo"][fleck % 4]), 2.5);
  }
  context.restore();
  return true;
}

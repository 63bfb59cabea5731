// The two floods at one step, and at the last step whatever they have missed.
import { inkWidth, stroke } from "../../../board/ink.js";
import { wallsFacingPassages } from "../../../board/tile-outlines.js";
import { paintWalls } from "../../../board/walls.js";

/** @typedef {import("../tiles/board.js").TilePen} TilePen */

// A tile's digit is 0 for passage or 1 for wall, and 2 more once it is flooded.
const FLOODED = 2;
const DIGIT_COLORS = ["faint", "ink", "indigo", "moss"];
const SMALLEST_DIGITS = 7; // pixels per tile

/** Two each, for passage and wall: flooded, just flooded, and missed. */
const [WET, FRONT, MISSED] = [0, 2, 4];
/** @type {import("../tiles/board.js").Tint[]} */
const TINTS = [
  ["indigo", 0.26],
  ["moss", 0.42],
  ["indigo", 0.7],
  ["moss", 0.85],
  ["thread", 0.3],
  ["thread", 0.4],
];

/**
 * @param {import("./index.js").Run} run
 * @param {number} step
 * @param {number} scale pixels per tile
 * @returns {import("../tiles/board.js").Picture}
 */
export function checkPicture({ map, floods, fault, look }, step, scale) {
  const finished = !floods || step === floods.flooded.length - 1;
  const digits = look === "digits" && scale >= SMALLEST_DIGITS;
  const floodedAt = (/** @type {number} */ place) => floods?.floodedAt[place] ?? Infinity;
  const isWet = (/** @type {number} */ place) => floodedAt(place) >= 0 && floodedAt(place) <= step;
  /** A passage is known to be missed as soon as the first flood ends. @param {number} place */
  const isMissed = (place) =>
    floodedAt(place) < 0 && (map.tiles[place] ? finished : step >= (floods?.passageSteps ?? 0));

  /** @param {number} place */
  function tintOf(place) {
    if (isMissed(place)) return MISSED + map.tiles[place];
    if (!isWet(place)) return -1;
    return (floodedAt(place) === step && !finished ? FRONT : WET) + map.tiles[place];
  }

  /** @param {TilePen} pen */
  function writeDigits({ context, color, eachTile }) {
    // Browsers hint and round tiny fonts, so the digits are written large and scaled down.
    const unit = 20;
    context.save();
    context.scale(1 / unit, 1 / unit);
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    eachTile((place, x, y) => {
      const digit = map.tiles[place] + (isWet(place) ? FLOODED : 0);
      context.font = `${map.tiles[place] ? 700 : 400} ${0.72 * unit}px ui-monospace, monospace`;
      context.fillStyle = color(isMissed(place) ? "thread" : DIGIT_COLORS[digit]);
      context.fillText(String(digit), x * unit, (y + 0.05) * unit);
    });
    context.restore();
  }

  /** Hatch sealed passages and thicken free walls, so that colour is not the only sign. @param {TilePen} pen */
  function pickOut(pen) {
    const { context, color, eachTile } = pen;
    context.beginPath();
    eachTile((place, x, y) => {
      if (map.tiles[place] || !isMissed(place)) return;
      context.moveTo(x - 0.25, y + 0.25);
      context.lineTo(x + 0.25, y - 0.25);
    });
    stroke(context, color("thread"), Math.max(0.07, 1 / scale));
    paintWalls(pen, wallsFacingPassages(map, isMissed), "thread", 1.8 * inkWidth(scale));
  }

  /** @param {TilePen} pen */
  function overlay(pen) {
    if (digits) writeDigits(pen);
    else if (pen.roomy) pickOut(pen);
    if (!finished || !fault) return;
    const middle = fault.kind === "plaza" ? 0.5 : 0;
    const radius = Math.max(0.85 + middle, 11 / scale);
    pen.context.beginPath();
    pen.context.arc(fault.at[0] + middle, fault.at[1] + middle, radius, 0, 2 * Math.PI);
    stroke(pen.context, pen.color("sheet"), 5 / scale);
    stroke(pen.context, pen.color("thread"), 2.5 / scale);
  }

  const strength = digits ? 0.4 : 1;
  return {
    tints: TINTS.map(([name, opacity]) => [name, opacity * strength]),
    tintOf: floods ? tintOf : undefined,
    inkless: digits,
    overlay,
  };
}

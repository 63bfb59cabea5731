// Where exits do not face the four arrows, each one near the ball says how to take it.
import { stroke, write } from "../../board/ink.js";
import { letterFor } from "../../board/steering.js";
import { clamp } from "../../ui/numbers.js";

/** @import { Pen } from "../../board/ink.js" */

const FEWEST_PIXELS = 5; // to a tile; on a finer map the signs would hide it
const ARROW = new Path2D("M0 .5V-.5M-.42-.08L0-.5.42-.08");
const CHEVRON = new Path2D("M-.55.25L0-.3.55.25");
const hasKeyboard = matchMedia("(hover: hover) and (pointer: fine)");

/**
 * With a keyboard, the key that takes each exit. Without, the way to swipe.
 * @param {Pen} pen
 * @param {import("../../ui/gestures.js").Spot} player
 * @param {import("meiro/bridge/maze_play").State["signposts"]} signposts
 */
export function drawSignposts(pen, player, signposts) {
  const { context, color, scale } = pen;
  if (scale < FEWEST_PIXELS) return;
  const radius = clamp(0.52 * scale, 7, 13) / scale;
  for (const { angle, key, to } of signposts) {
    const [dx, dy] = [to[0] - player.x, to[1] - player.y];
    const reach = Math.max(0.85, (0.75 + 1.2 * radius) / Math.hypot(dx, dy));
    const place = { x: player.x + reach * dx, y: player.y + reach * dy };
    const letter = hasKeyboard.matches && letterFor(key);
    context.save();
    context.translate(place.x, place.y);
    context.scale(radius, radius);
    if (hasKeyboard.matches) {
      context.beginPath();
      context.roundRect(-0.9, -0.9, 1.8, 1.8, 0.45);
      context.fillStyle = color("sheet");
      context.fill();
      stroke(context, color("indigo"), 0.13);
    }
    context.rotate(((hasKeyboard.matches ? key : angle) * Math.PI) / 180);
    Object.assign(context, { strokeStyle: color("indigo"), lineCap: "round", lineJoin: "round" });
    context.lineWidth = hasKeyboard.matches ? 0.2 : 0.3;
    if (!letter) context.stroke(hasKeyboard.matches ? ARROW : CHEVRON);
    context.restore();
    const font = `700 ${1.35 * radius * scale}px system-ui, sans-serif`;
    if (letter) write(pen, letter, place, { font, fillStyle: color("indigo") });
  }
}

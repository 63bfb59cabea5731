// The pieces that stand on a maze.
import { disc, stroke } from "./ink.js";

/** @import { Spot } from "../ui/gestures.js" */
/** @import { Pen } from "./ink.js" */

/**
 * The player: a ball of the thread.
 * @param {Pen} pen
 * @param {Spot} place
 * @param {number} radius
 */
export function drawBall({ context, color }, place, radius) {
  disc(context, place, radius * 1.18, color("sheet"));
  disc(context, place, radius, color("thread"));
  context.save();
  context.clip();
  context.translate(place.x, place.y);
  context.rotate(0.7 + (place.x + place.y) * 0.9); // it rolls as it goes
  context.beginPath();
  for (const reach of [0.95, 1.4, 1.85]) {
    context.moveTo(radius * (reach - 1.45), 0);
    context.arc(-1.45 * radius, 0, reach * radius, 0, 2 * Math.PI);
  }
  context.globalAlpha = 0.6;
  stroke(context, color("on-thread"), radius * 0.11);
  context.restore();
}

/**
 * The goal: a flag.
 * @param {Pen} pen
 * @param {Spot} place
 * @param {number} radius
 */
export function drawFlag({ context, color }, { x, y }, radius) {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  context.fillStyle = color("thread");
  context.fill(new Path2D("M-.55-1.05L1.05-.42L-.55.2Z"));
  context.beginPath();
  context.moveTo(-0.55, -1.05);
  context.lineTo(-0.55, 1.05);
  stroke(context, color("ink"), 0.22);
  context.restore();
}

// Ice: a cold sheet with glints on it, over which the ball glides.
import { stroke } from "../../../board/ink.js";
import { feel } from "../../../ui/sound.js";
import { Look, spotOf, stamp } from "./look.js";

const PATCH = 0.84; // half the side of a rough patch, in tiles
const MOST_GLINTS = 60;

export class IceLook extends Look {
  /** @type {Look["show"]} */
  show(_, change) {
    if (!change) return;
    const slides = change.by === "move";
    this.pace = slides ? 0.62 / Math.sqrt(Math.max(2, change.tiles)) : 1;
    if (slides) feel("slide");
  }

  /** @type {Look["drawFloor"]} */
  drawFloor(pen) {
    const { context, color } = pen;
    const { width, height } = this.walls;
    this.walls.fillFloor(pen, "ice");
    context.beginPath();
    for (let glint = 1; glint <= Math.min(MOST_GLINTS, (width * height) / 24); glint++) {
      // Multiples of irrational numbers scatter evenly, with no state to keep.
      const x = 0.4 + ((glint * 0.7549) % 1) * (width - 2.9);
      const y = 1.1 + ((glint * 0.5698) % 1) * (height - 2.5);
      context.moveTo(x, y);
      context.lineTo(x + 0.7, y - 0.7);
      context.moveTo(x + 0.55, y - 0.15);
      context.lineTo(x + 0.85, y - 0.45);
    }
    stroke(context, color("glint"), 0.07);
    this.drawPosts(pen);
    const { rough } = this.twist.tokens;
    for (const place of rough.at.map(spotOf)) {
      context.beginPath();
      context.roundRect(place.x - PATCH, place.y - PATCH, 2 * PATCH, 2 * PATCH, 0.3);
      context.fillStyle = color("grit");
      context.fill();
      stamp(pen, rough.ink, place, 1, "faint");
    }
  }
}

import { MONSTER_COLOR, THING_GLYPHS, tileColor } from "./glyphs.js";
import { UNKNOWN } from "./tiles.js";

/** @import { Frame } from "meiro/bridge/crawl" */
/** @import { Tile } from "./tiles.js" */

/**
 * All that is known of the floor, on a context that measures in tiles.
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 */
export function drawMinimap(context, frame) {
  /** @type {(at: Tile, color: string, grow?: number) => void} */
  const dot = ([x, y], color, grow = 0) => {
    context.fillStyle = color;
    context.fillRect(x - grow, y - grow, 1 + 2 * grow, 1 + 2 * grow);
  };
  drawGround(context, frame);
  for (const [at, thing] of frame.things) dot(at, THING_GLYPHS[thing][1], 0.1);
  for (const { at } of frame.monsters) dot(at, MONSTER_COLOR);
  if (frame.wayOn) dot(frame.wayOn, tileColor(">"), 0.5);
  dot(frame.player.at, "#ff5a30", 0.5);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 */
export function drawGround(context, frame) {
  frame.map.forEach((row, y) => {
    for (const [x, tile] of [...row].entries()) {
      if (tile === UNKNOWN || tile === " ") continue;
      context.fillStyle = tileColor(tile) + (".,<:".includes(tile) ? "38" : "90");
      context.fillRect(x, y, 1, 1);
    }
  });
}

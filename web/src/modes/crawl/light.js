// Torchlight: one pixel for each tile, stretched smoothly and multiplied into the ground.
import { remembered, UNKNOWN } from "./tiles.js";

/** @import { Frame } from "meiro/bridge/crawl" */
/** @import { Tile } from "./tiles.js" */

const NEAR = [255, 240, 208];
const FAR = [158, 122, 92];
const MEMORY = [78, 84, 112];
const GLOW_REACH = 3;

const canvas = document.createElement("canvas");

/**
 * Light the tiles of a window, on a context that measures in tiles.
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 * @param {{left: number, top: number, across: number, down: number}} window
 * @param {Tile} lantern where the flame is, which may be between tiles
 * @param {number} flicker about 1
 * @param {boolean} haloed whether the air around the flame glows too
 */
export function shine(context, frame, { left, top, across, down }, lantern, flicker, haloed) {
  const image = new ImageData(across, down);
  for (let y = 0; y < down; y++) {
    for (let x = 0; x < across; x++) {
      const known = remembered(frame, left + x, top + y) !== UNKNOWN;
      image.data.set([...(known ? MEMORY : [0, 0, 0]), 255], 4 * (y * across + x));
    }
  }
  const glows = [...frame.fire, ...frame.things.filter(glowing).map(([at]) => at)];
  const reach = (frame.player.sight + 1) * flicker;
  for (const [x, y] of frame.visible) {
    if (x < left || y < top || x >= left + across || y >= top + down) continue;
    /** @type {(from: Tile, radius: number) => number} */
    const lit = (from, radius) => 1 - (Math.hypot(x - from[0], y - from[1]) / radius) ** 1.5;
    const strength = Math.max(0, lit(lantern, reach), ...glows.map((at) => lit(at, GLOW_REACH)));
    const color = FAR.map((far, channel) => far + (NEAR[channel] - far) * strength);
    image.data.set(color, 4 * ((y - top) * across + x - left));
  }
  [canvas.width, canvas.height] = [across, down];
  canvas.getContext("2d")?.putImageData(image, 0, 0);

  context.save();
  context.globalCompositeOperation = "multiply";
  context.imageSmoothingEnabled = true;
  context.drawImage(canvas, left, top);
  context.globalCompositeOperation = "lighter";
  const [x, y, radius] = [lantern[0] + 0.5, lantern[1] + 0.5, reach * 0.45];
  const halo = context.createRadialGradient(x, y, 0, x, y, radius);
  halo.addColorStop(0, frame.player.oil ? "#ff9d3c38" : "#4060a020");
  halo.addColorStop(1, "#0000");
  context.fillStyle = halo;
  if (haloed) context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  context.restore();
}

/** @param {[Tile, string]} entry */
function glowing([, thing]) {
  return thing === "shrine" || thing === "relic";
}

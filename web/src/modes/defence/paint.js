// How the things that stand still are drawn, in tiles.
import { disc, inkWidth, stroke, write } from "../../board/ink.js";
import { sprite } from "../../board/sprites.js";
import { paintWalls } from "../../board/walls.js";

/** @import { Frame, Ground, Plan } from "meiro/bridge/defence" */
/** @import { Pen } from "../../board/ink.js" */
/** @import { Spot } from "../../ui/gestures.js" */

/** @typedef {[number, number]} Tile */

const WALL = 0.36;
const LANE = 0.11; // The route keeps to its right, so that a way out and a way back both show.
const STEPS_PER_ARROW = 4;
const RAYS = 8;

/** @param {Tile} tile */
export const spotOf = ([x, y]) => ({ x, y });

/**
 * @param {Pen} pen
 * @param {string} name
 * @param {Spot} place
 * @param {number} size
 * @param {boolean} [mirrored]
 */
export function stamp({ context, scale }, name, { x, y }, size, mirrored = false) {
  const image = sprite(name, Math.round(size * scale * devicePixelRatio));
  context.save();
  context.translate(x, y);
  if (mirrored) context.scale(-1, 1);
  context.drawImage(image, -size / 2, -size / 2, size, size);
  context.restore();
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {Spot} place
 * @param {string} ink
 * @param {number} size
 */
export function label(pen, text, place, ink, size) {
  const font = `700 ${size * pen.scale}px system-ui, sans-serif`;
  write(pen, text, { x: place.x, y: place.y + size / 14 }, { font, fillStyle: pen.color(ink) });
}

/**
 * @param {Pen} pen
 * @param {Tile[]} tiles
 * @param {string} ink
 * @param {number} strength
 */
export function tint({ context, color }, tiles, ink, strength) {
  context.beginPath();
  for (const [x, y] of tiles) context.roundRect(x - 0.47, y - 0.47, 0.94, 0.94, 0.12);
  context.fillStyle = color(ink);
  context.globalAlpha = strength;
  context.fill();
  context.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 */
export function drawGround({ context, color, scale }, { width, height }) {
  const sheet = new Path2D();
  sheet.roundRect(-0.5, -0.5, width, height, 0.14);
  context.fillStyle = color("sheet");
  context.fill(sheet);
  context.beginPath();
  for (let x = 0.5; x < width - 1; x++) context.rect(x, -0.5, 0, height);
  for (let y = 0.5; y < height - 1; y++) context.rect(-0.5, y, width, 0);
  stroke(context, color("wash"), 1 / scale);
  context.strokeStyle = color("ink");
  context.lineWidth = inkWidth(scale) / 2;
  context.stroke(sheet);
}

/**
 * @param {Pen} pen
 * @param {Tile[]} route
 * @param {string} ink
 * @param {{dashed?: boolean, faint?: boolean}} [look]
 */
export function drawRoute({ context, color }, route, ink, { dashed, faint } = {}) {
  const lane = dashed ? 2.4 * LANE : LANE;
  const steps = route.slice(1).map(([x, y], i) => {
    const [dx, dy] = [x - route[i][0], y - route[i][1]];
    return { dx, dy, x: x - dx / 2 - dy * lane, y: y - dy / 2 + dx * lane };
  });
  context.globalAlpha = faint ? 0.35 : 1;
  context.beginPath();
  context.moveTo(...route[0]);
  steps.forEach(({ x, y, dx, dy }, i) => {
    const last = steps[i - 1];
    if (!last) {
      context.lineTo(x, y);
      return;
    }
    const pull = 0.36;
    const out = /** @type {const} */ ([last.x + last.dx * pull, last.y + last.dy * pull]);
    context.bezierCurveTo(...out, x - dx * pull, y - dy * pull, x, y);
  });
  context.lineTo(...route[route.length - 1]);
  for (let i = 1; !dashed && i < steps.length - 1; i += STEPS_PER_ARROW) {
    const { x, y, dx, dy } = steps[i];
    context.moveTo(x - (dx + dy) * 0.11, y - (dy - dx) * 0.11);
    context.lineTo(x + dx * 0.03, y + dy * 0.03);
    context.lineTo(x - (dx - dy) * 0.11, y - (dy + dx) * 0.11);
  }
  stroke(context, color(ink), dashed ? 0.07 : 0.065, dashed ? [0.01, 0.17] : []);
  context.globalAlpha = 1;
}

/**
 * Whatever blocks is joined to whatever it touches, corners and the border too: no foe passes there.
 * @param {Ground} ground
 * @param {Tile[]} built
 * @returns {import("../../board/walls.js").Walls}
 */
function wallsThrough({ width, height, rocks }, built) {
  const blocked = new Set([...built, ...rocks].map(String));
  /** @type {(x: number, y: number) => boolean} */
  const blocks = (x, y) => blocked.has(`${x},${y}`);
  return {
    trace(path) {
      for (const [x, y] of built) {
        for (const dx of [-1, 0, 1]) {
          for (const dy of [-1, 0, 1]) {
            const [u, v] = [x + dx, y + dy];
            const isOff = u < 0 || v < 0 || u === width || v === height;
            // A wall that runs along the border is tied to it once, at its first tile.
            const isBorder = isOff && !(dx && dy) && !blocks(x - Math.abs(dy), y - Math.abs(dx));
            const isShortCut = dx && dy && (blocks(u, y) || blocks(x, v));
            if ((dx || dy) && !isBorder && (!blocks(u, v) || isShortCut)) continue;
            const reach = isBorder ? 0.5 - WALL / 2 : 1;
            path.moveTo(x, y);
            path.lineTo(x + dx * reach + 0.001, y + dy * reach);
          }
        }
      }
    },
  };
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {Plan} plan
 * @param {Tile[]} broken
 */
export function drawPieces(pen, ground, { pieces, heats, detours }, broken) {
  const { context, color } = pen;
  const stands = (/** @type {Tile} */ tile) => !broken.map(String).includes(String(tile));
  const built = pieces.map(([tile]) => tile).filter(stands);
  paintWalls(pen, wallsThrough(ground, built), "ink", WALL);
  for (const tile of ground.rocks) stamp(pen, "rock", spotOf(tile), 0.86);
  for (const [tile, kind] of pieces) {
    const place = spotOf(tile);
    if (kind === "wall") {
      if (stands(tile)) disc(context, place, 0.045, color("edge"));
      continue;
    }
    const isUpgraded = kind.endsWith("2");
    disc(context, place, 0.46, color("ink"));
    disc(context, place, 0.41, color(isUpgraded ? "glow" : "wash"));
    stamp(pen, kind.replace("2", ""), place, 0.66);
    if (isUpgraded) stamp(pen, "upgrade", { x: place.x + 0.3, y: place.y + 0.28 }, 0.38);
  }
  for (const [[x, y], heat] of heats) {
    const corner = { x: x - 0.29, y: y + 0.28 };
    disc(context, corner, 0.22, color("sheet"));
    disc(context, corner, 0.19, color("thread"));
    label(pen, String(heat), corner, "on-thread", 0.29);
  }
  for (const [x, y] of detours.flatMap(({ breaks }) => breaks).filter(stands)) {
    const crack = new Path2D(`M${x + 0.12} ${y - 0.32}l-.24.26.24.1-.24.28`);
    for (const [ink, width] of /** @type {const} */ ([
      ["sheet", 0.2],
      ["indigo", 0.08],
    ])) {
      [context.strokeStyle, context.lineWidth] = [color(ink), width];
      context.stroke(crack);
    }
  }
}

/**
 * Where walls have fallen. It stays after the wave, so that the gaps are easy to find.
 * @param {Pen} pen
 * @param {Tile[]} broken
 */
export function drawRubble(pen, broken) {
  for (const [x, y] of broken) {
    for (const turn of [0.6, 2.3, 3.9, 5.3]) {
      const stone = { x: x + Math.cos(turn) * 0.32, y: y + Math.sin(turn) * 0.32 };
      stamp(pen, "rock", stone, 0.26);
    }
  }
}

/**
 * It shines out after a win, and is dark after a loss.
 * @param {Pen} pen
 * @param {Spot} place
 * @param {Frame["outcome"]} outcome
 */
function drawLantern(pen, place, outcome) {
  const { context, color } = pen;
  if (outcome === "won") {
    context.beginPath();
    for (let ray = 0; ray <= RAYS; ray++) {
      const [dx, dy] = [Math.cos((ray * Math.PI) / RAYS), -Math.sin((ray * Math.PI) / RAYS)];
      const length = ray % 2 ? 0.85 : 1.15;
      context.moveTo(place.x + dx * 0.62, place.y + dy * 0.62);
      context.lineTo(place.x + dx * length, place.y + dy * length);
    }
    stroke(context, color("star"), 0.08);
  }
  disc(context, place, 0.47, color(outcome === "lost" ? "sheet" : "glow"));
  if (outcome === "lost") context.globalAlpha = 0.35;
  stamp(pen, "lantern", place, 0.9);
  context.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {Ground} ground
 * @param {Frame["outcome"]} outcome
 */
export function drawStops(pen, { stops }, outcome) {
  const { context, color } = pen;
  const [gate, ...flags] = stops.map(spotOf);
  const lantern = /** @type {Spot} */ (flags.pop());
  stamp(pen, "gate", gate, 0.92);
  drawLantern(pen, lantern, outcome);
  flags.forEach(({ x, y }, index) => {
    context.fillStyle = color("thread");
    context.fill(new Path2D(`M${x - 0.26} ${y - 0.4}h.66l-.12.25.12.25h-.66z`));
    context.beginPath();
    context.rect(x - 0.26, y - 0.4, 0, 0.8);
    stroke(context, color("ink"), 0.06);
    label(pen, String(index + 1), { x: x + 0.02, y: y - 0.15 }, "on-thread", 0.38);
  });
}

// What is drawn over the dungeon to make it readable. None of it relies on colour alone.
import { write } from "./motion.js";

/** @import { Frame, Rules } from "meiro/bridge/crawl" */
/** @import { SightingByName as Monster } from "meiro/games/crawl/view" */
/** @import { Pointer } from "./controls.js" */
/** @import { Tile } from "./tiles.js" */

const HATCHING = new Path2D("M.06 .5L.5 .06M.06 .94L.94 .06M.5 .94L.94 .5");
const CORNERS = new Path2D("M0 .28V0h.28M.72 0H1v.28M1 .72V1H.72M.28 1H0V.72");
const STAR = new Path2D("M0-.13L.04-.04.13 0 .04.04 0 .13-.04.04-.13 0-.04-.04z");

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Tile} tile
 * @param {() => void} draw
 */
function on(context, [x, y], draw) {
  context.save();
  context.translate(x, y);
  draw();
  context.restore();
}

/**
 * The last few steps, as the thread that runs through every mode.
 * @param {CanvasRenderingContext2D} context
 * @param {Tile[]} steps the latest first
 */
export function drawThread(context, steps) {
  context.lineWidth = 0.05;
  steps.slice(1).forEach(([x, y], index) => {
    context.strokeStyle = `rgb(255 125 84 / ${0.5 * (1 - index / steps.length)})`;
    context.beginPath();
    context.moveTo(steps[index][0] + 0.5, steps[index][1] + 0.6);
    context.lineTo(x + 0.5, y + 0.6);
    context.stroke();
  });
}

/**
 * Hatching where a heavy attack will land, and a ring where bones will rise.
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame
 */
export function drawMarks(context, frame) {
  for (const { plan } of frame.monsters) {
    for (const tile of plan?.[1] ?? []) {
      on(context, tile, () => {
        context.lineWidth = 0.05;
        if (plan?.[0] === "raise") {
          context.strokeStyle = "#cfaeff";
          context.setLineDash([0.14, 0.09]);
          context.beginPath();
          context.arc(0.5, 0.5, 0.37, 0, 2 * Math.PI);
          context.stroke();
          return;
        }
        Object.assign(context, { fillStyle: "#a00c1499", strokeStyle: "#ff4a42" });
        context.fillRect(0.06, 0.06, 0.88, 0.88);
        context.strokeRect(0.06, 0.06, 0.88, 0.88);
        context.stroke(HATCHING);
      });
    }
  }
}

/**
 * A monster's health below it, and its state above.
 * @param {CanvasRenderingContext2D} context
 * @param {Monster} monster
 * @param {Tile} at
 * @param {Rules} rules
 */
export function drawStatus(context, monster, at, rules) {
  const breed = rules.monsters[monster.kind];
  on(context, at, () => {
    const pips = breed.ghost ? 0 : Math.max(breed.health, monster.health);
    const pitch = Math.min(0.17, 0.94 / pips);
    const start = 0.5 - (pips * pitch) / 2;
    context.fillStyle = "#120c08";
    if (pips) context.fillRect(start - 0.02, 0.91, pips * pitch + 0.04, 0.11);
    for (let pip = 0; pip < pips; pip++) {
      context.fillStyle = pip < monster.health ? "#ff7058" : "#5a4638";
      context.fillRect(start + (pip + 0.12) * pitch, 0.93, 0.8 * pitch, 0.07);
    }
    if (monster.plan || monster.menace) drawWarning(context);
    else if (monster.mood === "asleep") write(context, "z", [0.85, 0.12], 0.48, "#b9d2ff");
    else if (monster.dazed) {
      context.fillStyle = "#ffe36e";
      for (let star = 0; star < monster.dazed; star++) {
        on(context, [0.5 + 0.22 * (star - (monster.dazed - 1) / 2), 0.16], () =>
          context.fill(STAR),
        );
      }
    } else if (monster.mood === "watching") write(context, "?", [0.88, 0.1], 0.48, "#ffe36e");
  });
}

/** @param {CanvasRenderingContext2D} context */
function drawWarning(context) {
  Object.assign(context, { fillStyle: "#e82818", strokeStyle: "#120c08", lineWidth: 0.04 });
  context.beginPath();
  context.arc(0.84, 0.16, 0.19, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  context.fillStyle = "#fff";
  context.fillRect(0.81, 0.04, 0.06, 0.15);
  context.fillRect(0.81, 0.22, 0.06, 0.06);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pointer} pointer
 */
export function drawPointer(context, { cursor, candidates = [], area = [] }) {
  context.fillStyle = "#ffab3d55";
  for (const [x, y] of area) context.fillRect(x, y, 1, 1);
  Object.assign(context, { strokeStyle: "#8fb4ee", lineWidth: 0.05 });
  for (const tile of candidates) on(context, tile, () => context.stroke(CORNERS));
  Object.assign(context, { strokeStyle: "#fff3d6", lineWidth: candidates.length ? 0.1 : 0.04 });
  if (cursor) on(context, cursor, () => context.stroke(CORNERS));
}

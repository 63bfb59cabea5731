// A moment of a wave: the foes between two ticks, and the blows that they have just taken.
import { disc, stroke } from "../../board/ink.js";
import { wantsMotion } from "../../ui/settings.js";
import { label, spotOf, stamp } from "./paint.js";
import { AFTERGLOW } from "./projector.js";

/** @import { Ground, Plan, Tick } from "meiro/bridge/defence" */
/** @import { Pen } from "../../board/ink.js" */

/** @type {Record<string, number>} in tiles */
const SIZES = { rat: 0.7, brute: 1.05, warden: 1.15 };
const USUAL_SIZE = 0.85;
const BOLT_TICKS = 3;

/**
 * @param {Pen} pen
 * @param {import("./projector.js").Projector} projector
 * @param {Plan} plan
 * @param {Ground} ground
 */
export function drawWave(pen, { film, time }, { pieces }, { stops }) {
  const { context, color } = pen;
  const now = Math.floor(time);
  const fires = new Set(pieces.flatMap(([at, kind]) => (/^fire/.test(kind) ? String(at) : [])));
  for (let tick = Math.max(0, now - AFTERGLOW + 1); tick <= now; tick++) {
    if (!film.ticks[tick]) break;
    drawAftermath(pen, film.ticks[tick], time - tick, fires);
    const toll = (film.ticks[tick - 1] ?? film.before).lives - film.ticks[tick].lives;
    if (toll) drawToll(pen, stops[stops.length - 1], toll, time - tick);
  }
  const next = new Map(film.ticks[now + 1]?.foes.map((foe) => [foe[0], foe]));
  for (const [number, x, y, health, slowed] of film.ticks[now]?.foes.toReversed() ?? []) {
    if (!health) continue;
    const [kind, full] = film.cast[number];
    const [, u = x, v = y] = next.get(number) ?? [];
    const bob = wantsMotion() ? Math.abs(Math.sin(time * 0.9 + number)) * 0.06 : 0;
    const place = { x: x + (u - x) * (time - now), y: y + (v - y) * (time - now) };
    const size = SIZES[kind] ?? USUAL_SIZE;
    if (slowed) {
      context.beginPath();
      context.ellipse(place.x, place.y + size * 0.34, size / 2, size / 6, 0, 0, 2 * Math.PI);
      stroke(context, color("indigo"), 0.05);
    }
    stamp(pen, kind, { x: place.x, y: place.y - bob }, size, u < x);
    if (health === full) continue;
    const [left, top] = [place.x - 0.3, place.y - size / 2];
    context.fillStyle = color("gloom");
    context.fillRect(left, top, 0.6, 0.09);
    context.fillStyle = color("moss");
    context.fillRect(left, top, (0.6 * health) / full, 0.09);
  }
}

/**
 * @param {Pen} pen
 * @param {Tick} tick
 * @param {number} age in ticks
 * @param {Set<string>} fires
 */
function drawAftermath(pen, { blows, foes }, age, fires) {
  const { context, color } = pen;
  const fading = Math.max(0, 1 - age / AFTERGLOW);
  for (const [tower, target] of blows) {
    if (fires.has(String(tower))) {
      context.globalAlpha = fading * 0.8;
      stamp(pen, "fire", { x: target[0], y: target[1] - age * 0.04 }, 0.7);
    } else if (age < BOLT_TICKS) {
      const tail = age / BOLT_TICKS;
      context.globalAlpha = 1;
      context.beginPath();
      context.moveTo(
        tower[0] + (target[0] - tower[0]) * tail,
        tower[1] + (target[1] - tower[1]) * tail,
      );
      context.lineTo(...target);
      stroke(context, color("gold"), 0.09);
      disc(context, spotOf(target), 0.3 * (1 - tail), color("star"));
    }
  }
  context.globalAlpha = fading;
  for (const [, x, y] of foes.filter(([, , , health]) => !health)) {
    for (let turn = 0; turn < 6; turn++) {
      const out = 0.15 + (wantsMotion() ? age * 0.07 : 0.15);
      const mote = { x: x + Math.cos(turn) * out, y: y + Math.sin(turn) * out };
      disc(context, mote, 0.09 * fading, color("faint"));
    }
  }
  context.globalAlpha = 1;
}

/**
 * The lives that a foe has just taken rise from the lantern.
 * @param {Pen} pen
 * @param {[number, number]} lantern
 * @param {number} toll
 * @param {number} age in ticks
 */
function drawToll(pen, [x, y], toll, age) {
  const place = { x, y: y - 0.6 - (wantsMotion() ? age * 0.12 : 0.3) };
  pen.context.globalAlpha = Math.min(1, 2 - (2 * age) / AFTERGLOW);
  disc(pen.context, place, 0.36, pen.color("thread"));
  label(pen, `−${toll}`, place, "on-thread", 0.36);
  pen.context.globalAlpha = 1;
}

/**
 * Show who takes each dotted way, on the first open tile that it has to itself.
 * @param {Pen} pen
 * @param {Plan} plan
 */
export function signDetours(pen, { route, detours, pieces }) {
  const taken = new Set([...route, ...pieces.map(([tile]) => tile)].map(String));
  pen.context.globalAlpha = 0.8;
  for (const { kind, route: way } of detours) {
    const parting = way.findIndex((tile, step) => String(tile) !== String(route[step]));
    const tile = way.find((tile) => !taken.has(String(tile))) ?? way[parting + 1] ?? way[parting];
    stamp(pen, kind, spotOf(tile), 0.55);
    taken.add(String(tile));
  }
  pen.context.globalAlpha = 1;
}

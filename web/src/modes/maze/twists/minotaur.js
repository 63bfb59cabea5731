// The Minotaur. He takes his two steps one at a time, and their numbers stay on the floor.
import { disc, stroke, write } from "../../../board/ink.js";
import { between } from "../../../board/thread.js";
import { clamp } from "../../../ui/numbers.js";
import { feel } from "../../../ui/sound.js";
import { Look, smooth, spotOf, stampToken } from "./look.js";
import { describeOffset, t } from "./words.js";

/** @import { Position } from "../../../board/thread.js" */

const HEAD_START_MS = 110; // the player's own step comes first
const STEP_MS = 210;
const STRIDING = 0.72; // of a step's time; he stands for the rest, so that two can be counted
const SHAKE = 0.16; // radians, when a wall holds him back

export class MinotaurLook extends Look {
  canWait = true;
  credit = t("credit");
  /** @type {Position[]} where he stood, and then where each step ended */
  #chase = [];
  /** How many of those steps he has been seen to take. */
  #taken = Infinity;

  /** @type {Look["show"]} */
  show({ chase, caught }, change) {
    this.#chase = chase;
    this.#taken = change?.by === "move" ? -HEAD_START_MS / STEP_MS : Infinity;
    if (change?.by !== "move") return;
    const after = (/** @type {number} */ steps) => (HEAD_START_MS + steps * STEP_MS) / 1000;
    for (const step of this.#strides) feel("stomp", after(step - 1 + STRIDING));
    if (caught) feel("lose", after(2));
  }

  /** The numbers of the steps in which he moved. */
  get #strides() {
    const chase = this.#chase;
    return [1, 2].filter((step) => chase[step]?.some((part, at) => part !== chase[step - 1][at]));
  }

  /** @type {Look["ease"]} */
  ease(elapsed) {
    this.#taken += elapsed / STEP_MS;
    return this.#taken < this.#chase.length - 1;
  }

  /** @type {Look["drawFloor"]} */
  drawFloor(pen) {
    this.drawPosts(pen);
    const { context, color, scale } = pen;
    const font = `700 ${0.42 * scale}px system-ui, sans-serif`;
    const seen = this.#strides.filter((step) => this.#taken > step - STRIDING);
    context.beginPath();
    for (const [x, y] of this.#chase.slice(0, seen.length + 1)) context.lineTo(x, y);
    stroke(context, color("edge"), 0.1, [0, 0.25]);
    for (const step of seen) {
      const place = between(this.#chase[step - 1], this.#chase[step], 0.42);
      disc(context, place, 0.28, color("faint"));
      write(pen, String(step), place, { font, fillStyle: color("sheet") });
    }
  }

  /** @type {Look["drawPieces"]} */
  drawPieces(pen) {
    const { context } = pen;
    const taken = clamp(this.#taken, 0, this.#chase.length - 1);
    const step = Math.floor(taken);
    const share = Math.min(1, (taken - step) / STRIDING);
    const { x, y } = between(this.#chase[step], this.#chase[step + 1], smooth(share));
    const strides = this.#strides.includes(step + 1);
    context.save();
    context.translate(x, y - (strides ? 0.18 * Math.sin(Math.PI * share) : 0));
    context.rotate(strides ? 0 : SHAKE * Math.sin(2 * Math.PI * share));
    stampToken(pen, this.twist.tokens.minotaur, spotOf([0, 0]), 1.08);
    context.restore();
  }

  /** @type {Look["describe"]} */
  describe(player) {
    const where = describeOffset(player, spotOf(this.#chase[this.#chase.length - 1]));
    return where ? [t("minotaurIs", { where })] : [];
  }
}

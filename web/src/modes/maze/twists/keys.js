// Keys and gates. A key flies up when it is taken, and every gate with its sign swings open.
import { disc, stroke } from "../../../board/ink.js";
import { clamp } from "../../../ui/numbers.js";
import { feel } from "../../../ui/sound.js";
import { signTitle } from "../../../ui/twist-words.js";
import { describeWay } from "../../../ui/words.js";
import { Look, smooth, spotOf, stamp } from "./look.js";
import { t } from "./words.js";

/** @import { Gate, Key, Standing } from "meiro/bridge/twists" */
/** @import { Pen } from "../../../board/ink.js" */

const SWING_MS = 420;
const WIDE_OPEN = 1.4; // radians
const OPEN_ALPHA = 0.55;

export class KeysLook extends Look {
  byTurns = false;
  /** How far open the gates of each colour are, from 0 to 1. */
  #open = this.twist.outlines.signs.map(() => 0);
  /** @type {Pick<Standing, "held" | "barred">} */
  #standing = { held: [], barred: [] };
  /** @type {number[]} by the last move */
  #taken = [];

  /** @type {Look["show"]} */
  show(standing, change) {
    this.#taken = standing.held.filter((colour) => change && !this.#standing.held.includes(colour));
    this.#standing = standing;
    if (!change) this.ease(Infinity);
    if (!this.#taken.length) return;
    feel("pick");
    feel("gate", 0.25);
  }

  /** @type {Look["ease"]} */
  ease(elapsed) {
    this.#open = this.#open.map((open, colour) => {
      const way = this.#standing.held.includes(colour) ? 1 : -1;
      return clamp(open + (way * elapsed) / SWING_MS, 0, 1);
    });
    return this.#open.some((open) => open % 1 > 0);
  }

  /** @type {Look["drawPieces"]} */
  drawPieces(pen) {
    pen.context.save();
    for (const gate of this.twist.gates) this.#drawGate(pen, gate);
    for (const key of this.twist.keys) this.#drawKey(pen, key);
    pen.context.restore();
  }

  /**
   * Two leaves, and the lock that holds them together.
   * @param {Pen} pen
   * @param {Gate} gate
   */
  #drawGate(pen, { posts, colour }) {
    const { context, color } = pen;
    const [open, size] = [smooth(this.#open[colour]), this.walls.passageWidth / 2];
    const [[x0, y0], [x1, y1]] = posts;
    const across = Math.atan2(y1 - y0, x1 - x0);
    const leaf = (Math.hypot(x1 - x0, y1 - y0) / 2) * (1 - 0.3 * open);
    const [dx, dy] = [Math.cos, Math.sin].map(
      (part) => (/** @type {number} */ turn) => leaf * part(across + turn * open * WIDE_OPEN),
    );
    context.globalAlpha = 1 - (1 - OPEN_ALPHA) * open;
    context.beginPath();
    context.moveTo(x0, y0);
    context.lineTo(x0 + dx(1), y0 + dy(1));
    context.moveTo(x1, y1);
    context.lineTo(x1 - dx(-1), y1 - dy(-1));
    stroke(context, color(`key-${colour}`), (0.26 - 0.08 * open) * size);
    const [lock, middle] = [
      size * Math.max(0, 1 - 2 * open),
      { x: (x0 + x1) / 2, y: (y0 + y1) / 2 },
    ];
    context.globalAlpha = 1;
    disc(context, middle, 0.46 * lock, color(`key-${colour}`));
    stamp(pen, this.twist.outlines.signs[colour], middle, 0.86 * lock, "sheet");
  }

  /**
   * @param {Pen} pen
   * @param {Key} key
   */
  #drawKey(pen, { at: [x, y], colour }) {
    const { context, color } = pen;
    const { blade, bow, signs } = this.twist.outlines;
    const gone = smooth(this.#open[colour]);
    const size = (this.walls.passageWidth / 2) * (1 + 0.6 * gone);
    context.save();
    context.globalAlpha = 1 - gone ** 2;
    context.translate(x, y - 1.2 * gone);
    context.scale(size, size);
    Object.assign(context, { strokeStyle: color(`key-${colour}`), lineWidth: 0.16 });
    Object.assign(context, { lineCap: "round", lineJoin: "round" });
    context.stroke(new Path2D(blade));
    stamp(pen, signs[colour], spotOf(bow), 1.15, `key-${colour}`);
    context.restore();
  }

  describe() {
    return [
      ...this.#taken.map((colour) => t("tookKey", { sign: signTitle(colour) })),
      ...this.#standing.barred.map(([way, colour]) =>
        t("gateShut", { sign: signTitle(colour), way: describeWay(way) }),
      ),
    ];
  }
}

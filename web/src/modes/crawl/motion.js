// Brief animations. They are laid over the latest frame, so input never waits for one.
import { wantsMotion } from "../../ui/settings.js";
import { same } from "./tiles.js";

/** @import { Frame } from "meiro/bridge/crawl" */
/** @import { GameEvent } from "./reports.js" */
/** @import { Tile } from "./tiles.js" */
/** @typedef {(name: string, at: Tile, scale?: number) => void} Stamp */
/** @typedef {(context: CanvasRenderingContext2D, done: number, stamp: Stamp) => void} Draw */

export const PLAYER = 0; // monsters' ids start at 1

const SLIDE_MS = 100;
const LUNGE_MS = 140;
const SHAKE_MS = 180;
const FLASH_MS = 260;
const NUMBER_MS = 750;

/** @type {(a: Tile, b: Tile, share: number) => Tile} */
const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

export class Motion {
  /** @type {Map<number, {from: Tile, to: Tile, began: number, lunge?: Tile, left: boolean}>} */
  #bodies = new Map();
  /** @type {{began: number, lasts: number, draw: Draw}[]} */
  #sparks = [];
  #woundedAt = Number.NEGATIVE_INFINITY;
  #busyUntil = 0;

  /**
   * @param {Frame} frame
   * @param {boolean} cut whether this is another scene, with nothing to move from
   */
  follow(frame, cut) {
    const now = performance.now();
    const moving = wantsMotion() && !cut;
    const cast = [{ id: PLAYER, at: frame.player.at }, ...frame.monsters];
    if (cut) this.#sparks = [];
    this.#bodies = new Map(
      cast.map(({ id, at }) => {
        const old = this.#bodies.get(id);
        const from = moving && old ? this.place(id, now) : at;
        const gaze = id === PLAYER ? at[0] - (old?.to[0] ?? 0) : frame.player.at[0] - at[0];
        return [id, { from, to: at, began: now, left: gaze ? gaze < 0 : Boolean(old?.left) }];
      }),
    );
    this.#busyUntil = Math.max(this.#busyUntil, now + (moving ? SHAKE_MS : 0));
    for (const event of /** @type {GameEvent[]} */ (frame.events)) this.#show(event, now);
  }

  /**
   * @param {GameEvent} event
   * @param {number} now
   */
  #show(event, now) {
    /** @type {(lasts: number, draw: Draw) => void} */
    const add = (lasts, draw) => {
      this.#sparks.push({ began: now, lasts, draw });
      this.#busyUntil = Math.max(this.#busyUntil, now + lasts);
    };
    const { type, at } = event;
    if (type === "wounded") add(NUMBER_MS, caption(`−${event.damage}`, "#ff6a55", at));
    if (type === "hit") add(NUMBER_MS, caption(`${event.damage}`, "#fff3d6", at));
    if (type === "glanced") add(NUMBER_MS, caption("0", "#b6c4d4", at));
    if (type === "healed") add(NUMBER_MS, caption(`+${event.amount}`, "#a4ec8c", at));
    if (!wantsMotion()) return;

    if (type === "wounded") this.#woundedAt = now;
    const striker = this.#bodies.get(event.id ?? PLAYER);
    if (striker && (type === "swung" || type === "lunged")) {
      striker.lunge = event.to;
      if (event.to[0] !== striker.to[0]) striker.left = event.to[0] < striker.to[0];
    }
    if (type === "swung") add(LUNGE_MS, flash(event.tiles, "#fff3d6", 0.35));
    if (type === "exploded" || (type === "released" && event.move !== "raise")) {
      add(FLASH_MS, flash(event.tiles, "#ffc46b", 0.85));
    }
    if (event.fatal || ["fell", "crumbled", "faded"].includes(type)) {
      add(FLASH_MS, (context, done, stamp) => {
        context.globalAlpha = 1 - done;
        stamp(event.kind, at, type === "fell" ? 1 - done : 1 + done / 3);
      });
    }
    if (type === "used" && event.to) {
      add(LUNGE_MS, (_, done, stamp) => stamp(event.item, between(at, event.to, done), 0.7));
    } else if (["used", "blessed", "found", "crashed", "shoved", "hooked", "rose"].includes(type)) {
      const wide = event.item === "bell" || event.thing === "relic";
      add(wide ? NUMBER_MS : FLASH_MS, ripple(at, wide ? 6 : 0.8));
    }
  }

  /**
   * Where to draw a creature.
   * @param {number} id
   * @param {number} now
   * @returns {Tile}
   */
  place(id, now) {
    const { from, to, began } = this.#body(id);
    const done = Math.min(1, Math.max(0, now - began) / SLIDE_MS);
    return between(from, to, 1 - (1 - done) ** 2);
  }

  /**
   * The same with its hop and its lunge, which the camera does not follow.
   * @param {number} id
   * @param {number} now
   */
  pose(id, now) {
    const { from, to, began, lunge, left } = this.#body(id);
    /** @type {(lasts: number) => number} */
    const swell = (lasts) => Math.sin(Math.PI * Math.min(1, Math.max(0, now - began) / lasts));
    const at = between(this.place(id, now), lunge ?? to, lunge ? 0.4 * swell(LUNGE_MS) : 0);
    if (!same(from, to)) at[1] -= 0.1 * swell(SLIDE_MS);
    return { at, left };
  }

  /** @param {number} id */
  #body(id) {
    const body = this.#bodies.get(id);
    if (!body) throw new Error(`no creature ${id} on the stage`);
    return body;
  }

  /**
   * How fresh the last wound is, from 1 down to 0.
   * @param {number} now
   */
  pain(now) {
    return Math.min(1, Math.max(0, 1 - (now - this.#woundedAt) / SHAKE_MS));
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {number} now
   * @param {Stamp} stamp
   * @returns {boolean} whether anything is still moving
   */
  draw(context, now, stamp) {
    this.#sparks = this.#sparks.filter(({ began, lasts }) => now < began + lasts);
    for (const { began, lasts, draw } of this.#sparks) {
      context.save();
      draw(context, Math.max(0, now - began) / lasts, stamp);
      context.restore();
    }
    return now < this.#busyUntil;
  }
}

/** @type {(text: string, color: string, at: Tile) => Draw} */
const caption = (text, color, [x, y]) => {
  return (context, done) => {
    context.globalAlpha = Math.min(1, 3 * (1 - done));
    write(context, text, [x + 0.5, y - (wantsMotion() ? 0.5 * Math.sqrt(done) : 0)], 0.6, color);
  };
};

/** @type {(tiles: Tile[], color: string, strength: number) => Draw} */
const flash = (tiles, color, strength) => {
  return (context, done) => {
    Object.assign(context, { globalAlpha: strength * (1 - done), fillStyle: color });
    for (const [x, y] of tiles) context.fillRect(x, y, 1, 1);
  };
};

/** @type {(at: Tile, radius: number) => Draw} */
const ripple = ([x, y], radius) => {
  return (context, done) => {
    Object.assign(context, { globalAlpha: 1 - done, strokeStyle: "#ffe9b0", lineWidth: 0.07 });
    context.beginPath();
    context.arc(x + 0.5, y + 0.5, 0.3 + radius * done, 0, 2 * Math.PI);
    context.stroke();
  };
};

/**
 * Outlined text around a point, on a context that measures in tiles.
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Tile} centre
 * @param {number} height in tiles
 * @param {string} color
 */
export function write(context, text, [x, y], height, color) {
  context.save();
  context.translate(x, y);
  // Browsers set no font as small as one unit, so the text is large and the space shrunk.
  context.scale(height / 20, height / 20);
  context.font = 'bold 20px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(context, { fillStyle: color, strokeStyle: "#120c08", lineWidth: 4 });
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
  context.restore();
}

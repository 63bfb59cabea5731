/** @import { Standing, Token, Twist } from "meiro/bridge/twists" */
/** @import { Pen } from "../../../board/ink.js" */
/** @import { Spot } from "../../../ui/gestures.js" */

/** How a twist is drawn, heard and told. As it stands, it shows the twist's tokens. */
export class Look {
  /** Whether each move is one choice, so that nothing is dragged and no held key repeats. */
  byTurns = true;
  canWait = false;
  credit = "";
  /** How fast the ball goes, where 1 is as in a plain maze. */
  pace = 1;

  /**
   * @param {Twist} twist
   * @param {import("../scene.js").Scene["walls"]} walls
   */
  constructor(twist, walls) {
    this.twist = twist;
    this.walls = walls;
  }

  /**
   * @param {Standing} _standing
   * @param {{by: "move" | "undo", tiles: number} | null} _change null if nothing is to move
   */
  show(_standing, _change) {}

  /**
   * @param {number} _elapsed milliseconds since the last frame; Infinity arrives at once
   * @returns {boolean} whether it is still moving
   */
  ease(_elapsed) {
    return false;
  }

  /** @param {Pen} pen under the walls */
  drawFloor(pen) {
    this.drawPosts(pen);
    const size = this.walls.passageWidth / 2;
    for (const token of Object.values(this.twist.tokens)) {
      for (const place of token.at) stampToken(pen, token, spotOf(place), size);
    }
  }

  /** @param {Pen} pen */
  drawPosts({ context, color }) {
    context.fillStyle = color("edge");
    context.fill(new Path2D(this.twist.posts));
  }

  /** @param {Pen} _pen over the thread and the ball */
  drawPieces(_pen) {}

  /**
   * @param {Spot} _player
   * @returns {string[]} sentences for a screen reader
   */
  describe(_player) {
    return [];
  }
}

/**
 * Fill an outline that lies about 0, 0.
 * @param {Pen} pen
 * @param {string} outline
 * @param {Spot} place
 * @param {number} size
 * @param {string} ink
 */
export function stamp({ context, color }, outline, { x, y }, size, ink) {
  context.save();
  context.translate(x, y);
  context.scale(size, size);
  context.fillStyle = color(ink);
  context.fill(new Path2D(outline));
  context.restore();
}

/** @type {(pen: Pen, token: Token, place: Spot, size: number) => void} */
export function stampToken(pen, { ink, paper }, place, size) {
  stamp(pen, ink, place, size, "ink");
  stamp(pen, paper, place, size, "sheet");
}

/** @param {readonly [number, number]} position */
export const spotOf = ([x, y]) => ({ x, y });

/** @param {number} share from 0 to 1, to begin and end gently */
export const smooth = (share) => share * share * (3 - 2 * share);

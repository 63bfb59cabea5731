const REACH = 10; // tiles at which the glow has faded

/** What the lantern has shown, and what it shows now. The engine decides both. */
export class Darkness {
  /** @type {import("../../board/thread.js").Point[]} */
  #lit = [];

  /** @param {import("../../board/tile-walls.js").TileWalls} walls */
  constructor(walls) {
    this.walls = walls;
    this.seen = new Uint8Array(walls.width * walls.height);
    /** Only the walls that have been seen. */
    this.known = walls.blank();
  }

  /** @param {import("meiro/bridge/maze").Sight} sight */
  reveal({ found, lit }) {
    this.#lit = lit;
    for (const [x, y] of found) {
      this.seen[y * this.walls.width + x] = 1;
      if (this.walls.isWall(x, y)) this.known.learn(x, y);
    }
  }

  /** @param {import("../../ui/gestures.js").Spot} place */
  hides({ x, y }) {
    return !this.seen[Math.round(y) * this.walls.width + Math.round(x)];
  }

  /**
   * The floor: gloom, paper where the floor is remembered, and a glow where it is in sight.
   * @param {import("../../board/ink.js").Pen} pen
   * @param {import("../../ui/gestures.js").Spot} player
   */
  draw(pen, player) {
    const { context, color, range } = pen;
    const { width } = this.walls;
    this.walls.fillFloor(pen, "gloom");
    context.beginPath();
    for (let y = range.top; y <= range.bottom; y++) {
      const row = this.seen.subarray(y * width, y * width + range.right + 1);
      for (let x = row.indexOf(1, range.left); x >= 0; x = row.indexOf(1, x + 1)) {
        this.walls.traceTile(context, x, y);
      }
    }
    context.fillStyle = color("sheet");
    context.fill();
    context.beginPath();
    for (const [x, y] of this.#lit) this.walls.traceTile(context, x, y);
    const glow = context.createRadialGradient(player.x, player.y, 1, player.x, player.y, REACH);
    glow.addColorStop(0, color("glow"));
    glow.addColorStop(1, color("sheet"));
    context.fillStyle = glow;
    context.fill();
  }
}

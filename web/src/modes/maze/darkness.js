/** @typedef {import("../../board/walls.js").TileMap} TileMap */

const REACH = 10; // tiles at which the glow has faded

/** What the lantern has shown, and what it shows now. The engine decides both. */
export class Darkness {
  /** @type {import("./types.js").Point[]} */
  #lit = [];

  /** @param {TileMap} map */
  constructor(map) {
    this.map = map;
    this.seen = new Uint8Array(map.tiles.length);
    /** @type {TileMap} only the walls that have been seen */
    this.known = { ...map, tiles: new Uint8Array(map.tiles.length) };
  }

  /** @param {import("./types.js").Sight} sight */
  reveal({ found, lit }) {
    this.#lit = lit;
    for (const [x, y] of found) {
      const tile = y * this.map.width + x;
      this.seen[tile] = 1;
      // A post is drawn as the end of its walls, and would be a stray dot without them.
      const isPost = this.map.lattice && x % 2 === 0 && y % 2 === 0;
      this.known.tiles[tile] = isPost ? 0 : this.map.tiles[tile];
    }
  }

  /** @param {import("../../ui/gestures.js").Spot} place */
  hides({ x, y }) {
    return !this.seen[Math.round(y) * this.map.width + Math.round(x)];
  }

  /**
   * The floor: gloom, paper where it is remembered, and a glow where it is in sight.
   * @param {CanvasRenderingContext2D} context drawing in tiles
   * @param {import("../../board/camera.js").Range} range
   * @param {import("../../ui/gestures.js").Spot} player
   * @param {(name: string) => string} color
   */
  draw(context, range, player, color) {
    const { width, height, tiles, lattice } = this.map;
    const half = lattice ? 1 : 0.5;
    context.fillStyle = color("gloom");
    context.fillRect(half - 1, half - 1, width + 1 - 2 * half, height + 1 - 2 * half);
    /** @type {(x: number, y: number) => void} */
    const addFloor = (x, y) => {
      if (!tiles[y * width + x]) context.rect(x - half, y - half, 2 * half, 2 * half);
    };
    context.beginPath();
    for (let y = range.top; y <= range.bottom; y++) {
      const row = this.seen.subarray(y * width, y * width + range.right + 1);
      for (let x = row.indexOf(1, range.left); x >= 0; x = row.indexOf(1, x + 1)) addFloor(x, y);
    }
    context.fillStyle = color("sheet");
    context.fill();
    context.beginPath();
    for (const [x, y] of this.#lit) addFloor(x, y);
    const glow = context.createRadialGradient(player.x, player.y, 1, player.x, player.y, REACH);
    glow.addColorStop(0, color("glow"));
    glow.addColorStop(1, color("sheet"));
    context.fillStyle = glow;
    context.fill();
  }
}

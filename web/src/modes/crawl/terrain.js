// The ground and the walls, in full light. Each tile is drawn on a grid of 24 by 24.
import { remembered, UNKNOWN } from "./tiles.js";

/** @import { Frame } from "meiro/bridge/crawl" */
/** @typedef {{floor: string, wall: string, top: string}} Stone */

/** @type {Record<string, Stone>} */
const STONE = {
  cellars: { floor: "#7a6854", wall: "#a5714a", top: "#e0c398" },
  gardens: { floor: "#6f6d50", wall: "#808a56", top: "#cbd09c" },
  cisterns: { floor: "#64727c", wall: "#5489a0", top: "#b1d4e0" },
  catacombs: { floor: "#726e70", wall: "#9d948a", top: "#e6dfd0" },
  rift: { floor: "#78605a", wall: "#a85842", top: "#dba084" },
  sanctum: { floor: "#686083", wall: "#8468b4", top: "#e8cf9a" },
};

const WALLS = "-| ";
const SHADOW = "#0000004d";
const VARIANTS = 6;
const RIMS = ["M0 0h24v2H0z", "M0 0h2v24H0z", "M22 0h2v24h-2z"]; // above, left, right

/** @param {string} tile */
const isOpen = (tile) => tile !== UNKNOWN && !WALLS.includes(tile);

/** @type {Map<string, HTMLCanvasElement>} */
const cache = new Map();
const CACHED = 600;

/**
 * The picture of a remembered tile, which depends on its neighbours.
 * @param {Frame} frame
 * @param {number} x
 * @param {number} y
 * @param {number} pixels
 */
export function groundPicture(frame, x, y, pixels) {
  const tile = remembered(frame, x, y);
  const [above, below] = [remembered(frame, x, y - 1), remembered(frame, x, y + 1)];
  const sides = [remembered(frame, x - 1, y), remembered(frame, x + 1, y)];
  const isWall = WALLS.includes(tile);
  const look = {
    tile,
    variant: (((x * 73 + y * 151) ^ (x * y * 7)) >>> 2) % VARIANTS,
    // A wall shows its face to open ground below it, and water or a chasm its bank to the north.
    face: isWall ? isOpen(below) : above !== tile && above !== UNKNOWN,
    shaded: !isWall && WALLS.includes(above),
    // The sides on which a wall meets open ground, and so catches the light.
    rim: [above, ...sides].map((near, side) => (isWall && isOpen(near) ? RIMS[side] : "")).join(""),
    sideways: tile === "'" && !sides.some((side) => "-|".includes(side)),
  };
  const key = `${frame.theme}${pixels}${Object.values(look)}`;
  let canvas = cache.get(key);
  if (!canvas) {
    if (cache.size > CACHED) cache.clear();
    canvas = document.createElement("canvas");
    canvas.width = canvas.height = pixels;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(pixels / 24, pixels / 24);
    paint(context, look, STONE[frame.theme] ?? STONE.cellars);
    cache.set(key, canvas);
  }
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{tile: string, variant: number, face: boolean, rim: string, shaded: boolean, sideways: boolean}} look
 * @param {Stone} stone
 */
function paint(context, { tile, variant, face, rim, shaded, sideways }, stone) {
  /** @type {(color: string, path?: string) => void} */
  const fill = (color, path = "M0 0h24v24H0z") => {
    context.fillStyle = color;
    context.fill(new Path2D(path));
  };
  /** @type {(color: string, path: string, width?: number) => void} */
  const line = (color, path, width = 0.7) => {
    Object.assign(context, { strokeStyle: color, lineWidth: width, lineCap: "round" });
    context.stroke(new Path2D(path));
  };
  const [dx, dy] = [3 + variant * 2, 5 + ((variant * 7) % 11)];

  if (tile === " ") {
    fill(stone.wall);
    fill("#000b");
    fill(`${stone.wall}99`, rim);
    fill("#ffffff14", `M${dx} ${dy - 4}l6-1 3 4-4 3-6-1z`);
    if (face) fill(`${stone.wall}77`, `M0 15l${dx} -2 6 3L24 15v9H0z`);
    return;
  }
  if (WALLS.includes(tile)) {
    fill(stone.wall);
    fill("#0b0705a6");
    line("#0007", `M0 0h24M0 8h24M0 16h24M${6 + variant} 0v8M${18 - variant} 8v8M9 16v8`);
    fill(stone.top, rim);
    if (!face) return;
    fill(stone.wall, "M0 9h24v15H0z");
    fill(stone.top, "M0 7h24v2H0z");
    fill("#0000002e", "M0 9h24v1.5H0zM0 19h24v5H0z");
    line("#00000059", "M0 14h24M0 19h24M6 9v5M18 9v5M0 14v5M12 14v5M6 19v5M18 19v5");
    return;
  }
  if (tile === ":") {
    fill("#14112e");
    fill("#8f86e0", `M${dx} ${dy + 7}h1v1h-1zM${22 - dx} ${26 - dy}h.7v.7h-.7z`);
    if (!face) return;
    fill(stone.wall, `M0 0h24v6l-4 4-3-3-${2 + variant / 2} 5L9 7l-4 3-5-4z`);
    fill("#14112e77", "M0 2h24v11H0z");
    return;
  }
  if (tile === "~") {
    fill("#37749c");
    line("#a8dcf0aa", `M${dx - 1} ${dy + 3}q2-2 4 0t4 0`, 0.9);
    if (face) fill("#10283c88", "M0 0h24v3H0z");
    return;
  }

  fill(stone.floor);
  fill(variant % 2 ? "#ffffff08" : `#000000${variant * 4 + 10}`);
  line("#00000045", "M0 0h24v24H0z", 0.9);
  if (variant === 1) line("#00000038", "M24 7l-5 2-2 4");
  if (variant === 4) fill("#ffffff1a", "M5 16h2v1.3H5zM9 19h1.3v1H9z");
  if (shaded) fill(SHADOW, "M0 0h24v4H0z");

  if (tile === "#") fill("#00000022");
  else if (tile === ",")
    fill("#15110fb0", `M${dx} ${dy}l5-2 4 3-3 3-6-1zM4 19h3v2H4zM17 4h2v2h-2z`);
  else if (tile === '"') {
    fill("#35582c");
    for (const [x, y, color] of /** @type {const} */ ([
      [4 + variant, 13, "#5f9a45"],
      [18 - variant / 2, 16, "#74b050"],
      [7 + variant, 24, "#8cc45e"],
    ])) {
      fill(color, `M${x - 3} ${y}q0-5-3-8 4 1 5 5 0-6 2-10 1 5 1 10 2-4 5-5-3 4-3 8z`);
    }
  } else if (tile === "O") {
    fill(SHADOW, "M2 21a10 3 0 1 0 20 0 10 3 0 1 0-20 0");
    fill(stone.wall, "M6 4h12v14l2 1v3H4v-3l2-1z");
    fill("#00000038", "M14.5 4H18v14l2 1v3h-5.5z");
    line("#00000040", "M9 7v11M12 7v11");
    fill(stone.top, "M4 .5h16V5l-2 1.5H6L4 5z");
  } else if (tile === "+" || tile === "=") {
    fill(stone.wall);
    fill("#1a120c", "M2 24V10a10 9 0 0 1 20 0v14z");
    fill(tile === "+" ? "#b0703a" : "#707c8c", "M3.5 24V10a8.5 7.5 0 0 1 17 0v14z");
    line("#00000066", "M9 3.5V24M15 3.5V24M4 10h16M4 19h16");
    if (tile === "+") fill("#f5c04e", "M16.5 13.5h2.2v2.2h-2.2z");
    else {
      fill("#f5c04e", "M7.5 12h9v8h-9z");
      line("#f5c04e", "M9.3 12c0-6 5.4-6 5.4 0", 1.6);
      line("#1a120c", "M12 14.7v2.6", 1.7);
    }
  } else if (tile === "'") {
    fill("#b0703a", sideways ? "M8 0h8v3H8zM8 21h8v3H8z" : "M0 8h3v12H0zM21 8h3v12h-3z");
  } else if (tile === ">") {
    fill("#07060d", "M1.5 1.5h21v21h-21z");
    for (const [step, color] of ["#e9d7ac", "#ab9871", "#6f6148", "#3b3327"].entries()) {
      fill(color, `M${3 + step * 4.5} ${4 + step * 4}h4.2V21h-4.2z`);
    }
    line("#f5c04e", "M1.5 1.5h21v21h-21z", 1.3);
  } else if (tile === "<") {
    fill(stone.wall, "M3 21v-5h6v-5h6V6h6v15z");
    line(stone.top, "M3.5 16H9M9.5 11H15M15.5 6h5", 1.5);
  }
}

// Every creature and thing, as layers of paths on a grid of 24 by 24. Creatures face right.

/** @typedef {[color: string, path: string, strokeWidth?: number]} Layer */

const DARK = "#1a120c";
const BONE = "#f3e9d2";
const GOLD = "#f5c04e";
const STEEL = "#d5dde4";
const WOOD = "#b07a45";
const EYE = "#ff4a32";

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** @type {Record<string, Layer[]>} */
const SPRITES = {
  player: [
    [
      "#ff7a45",
      "M10.5 2c4 0 5.5 3 5.5 6 0 1.5-.5 2.5-1.2 3.3L16.5 22h-13L6 11.3C5.3 10.5 5 9.3 5 8 5 5 6.5 2 10.5 2z",
    ],
    ["#d64a22", "M6 11.3c2 1.7 6.5 1.7 8.8 0l.3 2c-2.5 1.3-5.5 1.3-7.3.7L7 22H3.5z"],
    ["#ffe6c0", oval(11.8, 8, 3.1, 2.8)],
    [DARK, oval(11.1, 7.9, 0.6, 0.9) + oval(13.5, 7.9, 0.6, 0.9)],
    ["#ff7a45", "M14 14l5-2.5", 2],
    ["#a9741f", "M18 12h3l1.5 2v6.5h-6V14z"],
    ["#fff6c8", "M17.7 14.5h3.6v4.7h-3.6z"],
  ],
  rat: [
    ["#e5a49a", "M6 18C1 19 1 14 3 11.5", 1.2],
    ["#a8998c", "M4.5 19c0-5 3.5-8 7.5-8 3.5 0 7 2.5 10.5 7-2 2-4 2-6 2H6z"],
    ["#e5a49a", oval(15, 11.3, 2.2) + oval(22.2, 17.8, 1)],
    ["#e5a49a", "M8 20.7h2.5M14.5 20.7H17", 1.2],
    [EYE, oval(18, 15.6, 1)],
  ],
  hound: [
    [
      "#d0914e",
      "M1 7c2 1 3 3.5 5 3.5h7.5L15 7l.3-4.5L18 6l5.5 3-.7 2.5-4.3.5-1 4 1.2 5.5h-2.5L14 16.5l-5.5-.8-2 2.3.7 3.5H4.7l-1-4.5.8-4.5C2.5 11.5 1 9.5 1 7z",
    ],
    ["#7c4a22", "M6 10.5h7.5l.7-1.5 1.3 3.5c-3 1.3-7 1-9.5-2z"],
    [BONE, "M19.3 11.5l.8 2 .8-2.1z"],
    [EYE, oval(18.3, 8.2, 0.95)],
  ],
  archer: [
    ["#6fae5c", "M9 2c3 1.5 5 4 5 7l-1 2.5L14 22H3l2-10.5L4 9c0-3 2-5.5 5-7z"],
    [DARK, oval(10, 8.5, 2.8, 2.3)],
    [GOLD, oval(9.3, 8.5, 0.7) + oval(11.5, 8.5, 0.7)],
    ["#e3b273", "M16.5 3.5c7 4 7 14 0 18", 1.7],
    [BONE, "M16.5 3.5v18M11 13h11", 0.9],
  ],
  brute: [
    ["#8a5a30", "M18.5 15L17.8 5c0-4.5 5.7-4.5 5.5 0L20.5 15z"],
    [
      "#93a97e",
      "M1 15C0 9 3 6.5 7 6h6c4 .5 6 3.5 8 7.5.5 3-3.5 3.5-5 1l-.5 8.5h-4l-1-3h-1l-1 3h-4l-.2-6C2.5 18 1.2 17 1 15z",
    ],
    ["#b9cba2", oval(10.5, 6.3, 4, 4.3)],
    ["#6b4226", "M4.3 16h11.6l-.2 4H4.5z"],
    [DARK, "M7.8 4.7l2 1M13.7 4.7l-2 1M8.5 8.7h4.5", 1.1],
    [BONE, "M8 9l.6-2 .9 2zM12 9l.9-2 .6 2z"],
  ],
  boar: [
    [
      "#a5705a",
      "M1.5 13C1.5 9 4 7 7 6.5L8 4l2 2 1.5-2.7L13 6l2.5-2 .7 3.5C19 9 20.5 11.5 23 13v4l-6 1.5-.5 3h-3l-.5-2.5H8l-1 2.5H4l-.3-4C2.3 16.5 1.5 15 1.5 13z",
    ],
    ["#5f3a2c", "M4 8.5l3-2L8 4l2 2 1.5-2.7L13 6l2.5-2 .7 3.5C13 11 8 11 4 8.5z"],
    ["#e9aa9b", oval(22.3, 15, 1.2, 2)],
    [BONE, "M17 17c2.5 0 3.7-2.5 3.5-6", 1.6],
    [EYE, oval(16.3, 12, 1)],
  ],
  bloat: [
    ["#b8669f", "M8 17c-1 2 1 3 0 5M12 18c1 2-1 3 0 5M16 17c-1 2 1 3 0 5", 1.3],
    ["#e28cc6", oval(12, 10, 8.5, 8.2)],
    ["#fbd5a0", oval(7, 7.5, 1.7) + oval(12, 4.3, 1.2) + oval(6.8, 13, 1.1)],
    [DARK, oval(12.5, 9.5, 1, 1.3) + oval(17, 9.5, 1, 1.3) + oval(14.8, 13.5, 1.2)],
  ],
  thief: [
    ["#d2ac68", `${oval(6.5, 12.5, 5, 5.5)}M8 8L7 4.5h4z`],
    ["#6f86c9", "M12 10h6l.5 6 3 5.5h-3.3L15 17.5l-3 4H8.5L11 16z"],
    ["#f1d3ad", oval(15.5, 7.5, 4)],
    ["#6f86c9", "M11.3 6.5C11.5 1.5 19.5 1.5 19.7 6.5z"],
    [DARK, "M11.5 6.3h8.2v2.8h-8.2z"],
    [BONE, oval(15.3, 7.7, 0.8) + oval(18, 7.7, 0.8)],
  ],
  beetle: [
    ["#a6c9c4", "M6 17l-2.5 4M11 17l-.5 4M15 17l2 4M20 14c2.5-1 3-4 2-7", 1.4],
    ["#2f6f70", oval(18.5, 15.3, 3.3, 2.8)],
    ["#48b8ad", "M1.5 18C1 10 5 6 10 6s8.5 4 8 12z"],
    ["#1f5a5c", "M2 15.5h16M12.5 6.7c1.3 2.5 1.7 5.5 1.5 8.5", 1],
    ["#d9fff3", "M5 12c.5-2 2-3.3 4-3.5", 1.3],
    [GOLD, oval(20, 15, 0.85)],
  ],
  summoner: [
    [WOOD, "M20 7v15", 1.4],
    ["#9f7be0", "M10 1l5 8-1 2.5 5.5 1.5v2.5L15 15.3l1.5 6.7h-14L6 11.5 5 9z"],
    [DARK, oval(10.5, 9, 3, 2.3)],
    ["#b8ffe0", oval(9.5, 9, 0.8) + oval(12, 9, 0.8) + oval(20, 5, 2.7)],
    [GOLD, "M10 14v7.3M8 16.5h4", 1],
  ],
  bones: [
    [BONE, "M12 11v7M8.5 13.5h7M9.3 16h5.4M9 22l1-3.5h4l1 3.5M8.5 13.5L6 17M15.5 13.5l3.5 1", 1.5],
    [BONE, "M7.5 6.5C7.5 1 17 1 17 6.5c0 1.5-1 2.5-2 2.8V11H9.5V9.3c-1-.3-2-1.3-2-2.8z"],
    [DARK, oval(10.7, 6.5, 1.3) + oval(14.5, 6.5, 1.3)],
  ],
  warden: [
    ["#a32c2c", "M4 9h16l3 14H1z"],
    [
      GOLD,
      "M8.5 6C5 6 3.5 3.5 4 .5 5 2.5 6.5 3 9 3zM15.5 6c3.5 0 5-2.5 4.5-5.5-1 2-2.5 2.5-5 2.5z",
    ],
    [
      "#9aa7b8",
      `M7 10h10l-1 13h-3l-1-4-1 4H8z${oval(5.5, 11.5, 3.5, 2.7)}${oval(18.5, 11.5, 3.5, 2.7)}`,
    ],
    [STEEL, "M8 5c0-4.5 8-4.5 8 0v5l-4 2-4-2z"],
    [DARK, "M8.7 5.5h6.6v2.2h-2.5V11h-1.6V7.7H8.7z"],
    [EYE, oval(10.3, 6.6, 0.8) + oval(13.7, 6.6, 0.8)],
    [GOLD, "M12 13l2 2.3-2 2.3-2-2.3z"],
  ],
  shade: [
    [
      "#a9c4e6",
      "M4.5 10C4.5-1 19.5-1 19.5 10l3 4-3-.5c0 3 .5 6-1 9l-3-3.5-2.5 4-2.5-4-4 3.5c-2.5-3-2-6-2-9l-3 .5z",
    ],
    [DARK, oval(9.7, 8.5, 1.6, 2.2) + oval(15, 8.5, 1.6, 2.2) + oval(12.4, 14, 1.3, 2)],
  ],

  potion: [
    ["#dcecf0", "M9.5 5h5v4.5a6.5 6.5 0 1 1-5 0z"],
    ["#ec3f4f", "M6.8 14h10.4a5.4 5.4 0 1 1-10.4 0z"],
    [WOOD, "M9 2.5h6v3H9z"],
    ["#fff", "M12 15.3v4M10 17.3h4", 1.2],
  ],
  oil: [
    ["#c9962f", "M6.5 12C1.5 11 1.5 19 6.5 18", 1.5],
    [GOLD, "M6 21V12l3-3h4l3 3v1l5-6 1.5 1L16 18v3zM9.5 6h3v3h-3z"],
    ["#6b4410", "M11 12.5c3 3.5 2.5 6 0 6s-3-2.5 0-6z"],
  ],
  knife: [
    [STEEL, "M21 3c0 6-3 10-8.5 11.5l-3-3C11 6 15 3 21 3z"],
    ["#7fa6d9", `M11 13l-4 4${oval(5.2, 18.8, 2.2)}`, 1.7],
  ],
  bomb: [
    ["#e3c89a", "M14 8c0-3 2-4.5 4.5-3.5", 1.3],
    ["#6c7080", `${oval(11, 14.5, 7)}M12 6.5l4 1.7-1 2.3-4-1.7z`],
    ["#c7ccdb", "M6.8 13.5c.4-1.5 1.4-2.5 3-3", 1.3],
    ["#ffab3d", "M19.5 1l1 2.5L23 4.5l-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z"],
  ],
  bell: [
    ["#b5763a", oval(12, 19.5, 2.2) + oval(12, 4, 1.7)],
    ["#f0b573", "M3.5 18.5C8 14 4.5 5 12 5s4 9 8.5 13.5z"],
    ["#fff0d0", "M9 13.5c0-3 .3-5 2-5.7", 1.1],
  ],
  mirror: [
    ["#c9962f", `${oval(12, 9, 6.5, 7.5)}M10.7 15h2.6v7.5h-2.6z`],
    ["#a6e0f2", oval(12, 9, 4.7, 5.7)],
    ["#fff", "M9.5 9l3.5-3.5M11 12l3.5-3.5", 1.1],
  ],
  dagger: [
    [STEEL, "M20.5 3.5L19.5 8l-8 7-2.5-2.5 7-8z"],
    [WOOD, "M9.5 14.5l-5 5", 2.4],
    [GOLD, "M7 11l6 6", 1.9],
  ],
  spear: [
    [WOOD, "M2.5 21.5l14-14", 1.9],
    [STEEL, "M23 1l-2.5 7.5-5 1-1-1 1-5z"],
    [EYE, "M12.5 9l2.5 2.5", 1.6],
  ],
  axe: [
    [WOOD, "M12 2.5V22", 2],
    [
      STEEL,
      "M12 6.5c3 0 5-1.5 6-4 4.5 3.5 4.5 9.5 0 13-1-2.5-3-4.5-6-4.5s-5 2-6 4.5c-4.5-3.5-4.5-9.5 0-13 1 2.5 3 4 6 4z",
    ],
    ["#8793a3", "M10.5 6h3v5.5h-3z"],
  ],
  key: [[GOLD, `${oval(6.5, 12, 3.5)}M10 12h11v4M17 12v3`, 2.2]],
  shrine: [
    ["#b9b3a6", "M5 22.5v-2l3.5-1.5v-3L5 14v-2h14v2l-3.5 2v3l3.5 1.5v2z"],
    ["#8ff0e6", "M12 0l1.6 4 4 1.6-4 1.6-1.6 4-1.6-4-4-1.6 4-1.6z"],
    ["#6e695f", "M8.5 16h7M8.5 19h7", 0.9],
  ],
  relic: [
    [GOLD, `${oval(12, 11, 9)}M8 19h8l2 4H6z`],
    ["#d8401f", oval(12, 11, 7)],
    ["#ffe7b0", "M12 11c0-1.5 2.3-1.3 2.3.3 0 3-4.8 3-4.8-.3 0-4.5 7.3-4.3 7.3.3", 1.2],
  ],
  mark: [
    ["#8c2416", "M3 3h18v18H3z"],
    ["#ff6a4d", "M3 3h18v18H3zM3 12l9-9M3 21L21 3M12 21l9-9", 1.3],
  ],
  bow: [
    [BONE, "M7 2.5v19", 0.9],
    [WOOD, "M7 2.5c12 3 12 16 0 19", 2.4],
    [BONE, "M3 12h16", 1.3],
    [STEEL, "M23.5 12L18 9v6z"],
    [EYE, "M1 9.5h3L6 12l-2 2.5H1L2.5 12z"],
  ],
  lantern: [
    ["#a9741f", "M9.5 5C9 .5 15 .5 14.5 5", 1.2],
    ["#a9741f", "M8.5 4.5h7l3 4v12l1 2h-15l1-2v-12z"],
    ["#fff6c8", "M7.3 9h9.4v10.5H7.3z"],
    ["#ff9a3d", "M12 10.5c3.5 4 3.5 7.5 0 7.5s-3.5-3.5 0-7.5z"],
  ],
  gate: [
    ["#b9b3a6", "M2.5 22.5V11C2.5-1.5 21.5-1.5 21.5 11v11.5z"],
    [DARK, "M6.5 22.5v-11c0-7.5 11-7.5 11 0v11z"],
    [EYE, oval(10, 14, 0.9) + oval(14, 14, 0.9)],
  ],
  rock: [
    ["#a39b8b", "M2 17l2.5-9L11 3.5l8 3 3 9.5-4 5H6z"],
    ["#c9c2b2", "M4.5 8L11 3.5l8 3-4 5.5-7 .5z"],
  ],
  wall: [
    ["#cdbfa3", "M2.5 5h19v14h-19z"],
    [DARK, "M2.5 9.7h19M2.5 14.3h19M9 5v4.7M15 9.7v4.6M9 14.3V19", 0.8],
  ],
  upgrade: [[GOLD, "M12 2l8.5 9.5H16V21H8v-9.5H3.5z"]],
  sell: [
    [GOLD, oval(12, 12, 9)],
    ["#a9741f", "M9.5 9.5h5v5h-5z"],
  ],
  fire: [
    ["#ff6a2b", "M12 2c1 5 7 7 7 13 0 9-14 9-14 0 0-3 1.5-4.5 2.5-7l2 3C11 8 11 5 12 2z"],
    ["#ffd866", "M12.5 11c1 3 3.5 4 3.5 6.5 0 5-8 5-8 0 0-2.5 3.5-3.5 4.5-6.5z"],
  ],
};

/** @type {Map<string, HTMLCanvasElement>} */
const cache = new Map();
const CACHED = 200;

/**
 * A sprite with an outline, which keeps it clear on any ground.
 * @param {string} name
 * @param {number} pixels
 */
export function sprite(name, pixels) {
  const key = `${name}/${pixels}`;
  if (cache.size > CACHED) cache.clear();
  const canvas = cache.get(key) ?? paint(name, pixels);
  cache.set(key, canvas);
  return canvas;
}

/**
 * @param {string} name
 * @param {number} pixels
 */
function paint(name, pixels) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.max(1, pixels);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(pixels / 26, pixels / 26);
  context.translate(1, 1);
  context.lineCap = context.lineJoin = "round";
  for (const outline of [true, false]) {
    for (const [color, shape, width = 0] of SPRITES[name]) {
      const path = new Path2D(shape);
      context.fillStyle = context.strokeStyle = outline ? DARK : color;
      context.lineWidth = width + (outline ? 1.8 : 0);
      if (outline || width) context.stroke(path);
      else context.fill(path);
    }
  }
  return canvas;
}

/**
 * A sprite as an element, to stand beside its name. Not everything with a name has one.
 * @param {string} name
 */
export function picture(name) {
  if (!Object.hasOwn(SPRITES, name)) return undefined;
  const canvas = paint(name, 112);
  canvas.className = "sprite";
  canvas.setAttribute("aria-hidden", "true");
  return canvas;
}

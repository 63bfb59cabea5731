// The dungeon as coloured characters: the ASCII view and the small map.

/** @type {Record<string, string>} */
const TILE_COLORS = {
  "-": "#d9c39c",
  "|": "#d9c39c",
  O: "#d9c39c",
  "+": "#e09a55",
  "'": "#e09a55",
  "=": "#f5c04e",
  ">": "#ffe98a",
  '"': "#8cc45e",
  "~": "#6db5e8",
  ":": "#9d8fe0",
};

/** @type {Record<string, [glyph: string, color: string]>} */
export const THING_GLYPHS = {
  player: ["@", "#fff3d6"],
  potion: ["!", "#ff7080"],
  oil: ["!", "#f5c04e"],
  knife: ["/", "#d5dde4"],
  bomb: ["*", "#ffab3d"],
  bell: ["(", "#f0b573"],
  mirror: ["0", "#a6e0f2"],
  dagger: [")", "#d5dde4"],
  spear: [")", "#d5dde4"],
  axe: [")", "#d5dde4"],
  key: ["k", "#f5c04e"],
  shrine: ["_", "#8ff0e6"],
  relic: ["&", "#f5c04e"],
  fire: ["^", "#ff8a3d"],
};

export const MONSTER_COLOR = "#ff9c85";

/** @param {string} tile */
export function tileColor(tile) {
  return TILE_COLORS[tile] ?? "#a3957c";
}

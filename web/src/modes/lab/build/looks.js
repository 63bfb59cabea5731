// How each generator's working state is shown: what its marks mean, and its legend.
/** @typedef {import("./cell-pen.js").CellPen} CellPen */
/** @typedef {import("./tape.js").Tape} Tape */
/** @typedef {(pen: CellPen, tape: Tape) => void} Painter */
/** @typedef {Omit<import("../frame/legend.js").Key, "label">} Swatch */

/**
 * @typedef {object} Look
 * @property {Painter} [under] drawn below the walls
 * @property {Painter} [over] drawn above them
 * @property {Swatch[]} keys for the generator's `keys` in stories, in order
 * @property {"field" | "cells"} [from] what it starts from, if not solid rock
 * @property {boolean} [topples] a new wall swings down from the post in focus
 */

const [HELD, NOTED] = [1, 2];
const SET_COLORS = 10;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzβγδζθλμξπσφψ";

/** Where a standing stick's tip is, from its post. */
export const UPRIGHT = [0.28, -0.95];

/**
 * @param {Tape} tape
 * @param {number} mark
 * @returns {import("../../../board/tile-walls.js").TileTest}
 */
function marked(tape, mark) {
  return (x, y) => tape.mark(x, y) === mark;
}

/**
 * @param {(set: number) => string} name
 * @param {number} size of the type
 * @returns {Painter}
 */
function sets(name, size) {
  return (pen, tape) => {
    for (const cell of pen.cells((x, y) => tape.mark(x, y))) {
      const set = tape.mark(...cell);
      pen.fill([cell], `set-${(set - 1) % SET_COLORS}`);
      pen.write(name(set), cell, size);
    }
  };
}

/** @type {Painter} */
function trail(pen, tape) {
  pen.thread(marked(tape, HELD));
  pen.dots(pen.cells(marked(tape, HELD)), "thread", 0.2);
}

/**
 * @param {number} mark
 * @returns {Painter}
 */
function glowing(mark) {
  return (pen, tape) => pen.fill(pen.cells(marked(tape, mark)), "glow");
}

/**
 * @param {number} mark
 * @returns {Painter}
 */
function waiting(mark) {
  return (pen, tape) => {
    glowing(mark)(pen, tape);
    pen.dots(pen.cells(marked(tape, mark)), "gold", 0.2);
  };
}

/** @type {Painter} */
function sticks(pen, tape) {
  const [dx, dy] = UPRIGHT;
  const standing = [...pen.posts(marked(tape, HELD))];
  const { right, bottom } = pen.range;
  const inner = pen.posts((x, y) => x > 0 && x < right && y > 0 && y < bottom);
  pen.lines(
    standing.map(([x, y]) => [x, y, x + dx, y + dy]),
    "indigo",
    pen.ink,
  );
  pen.dots(inner, "ink", pen.ink * 1.1);
}

/** @type {Painter} */
function growingWall(pen, tape) {
  pen.walls(marked(tape, NOTED), "indigo", pen.ink * 1.2);
  pen.walls(marked(tape, HELD), "thread", pen.ink * 2);
}

/** @type {Painter} */
function arrows(pen, tape) {
  const up = pen.cells((x, y) => !tape.isWall(x, y - 1));
  const left = pen.cells((x, y) => !tape.isWall(x - 1, y));
  pen.arrows(up, [0, -1], "indigo");
  pen.arrows(left, [-1, 0], "gold");
}

/** @type {Swatch} */
const THREAD = { color: "thread", shape: "line" };
/** @type {Swatch} */
const GLOW = { color: "glow" };
/** @type {Swatch} */
const GOLD_DOT = { color: "gold", shape: "dot" };
/** @type {Swatch} */
const CROSS = { color: "thread", glyph: "×" };

/** @type {Record<string, Look>} */
const LOOKS = {
  eller: {
    under: sets((set) => LETTERS[set - 1], 1.15),
    keys: [{ color: "ink", glyph: "A" }, CROSS],
  },
  "stick-topple": {
    over: sticks,
    keys: [{ color: "indigo", glyph: "/" }, THREAD],
    from: "field",
    topples: true,
  },
  "wall-extend": {
    over: growingWall,
    keys: [THREAD, { color: "indigo", shape: "line" }, { color: "edge", shape: "dot" }],
    from: "field",
  },
  dig: { under: waiting(NOTED), keys: [GOLD_DOT] },
  backtracker: { over: trail, keys: [THREAD] },
  "hunt-and-kill": { under: glowing(NOTED), over: trail, keys: [THREAD, GLOW] },
  kruskal: {
    under: sets(String, 0.62),
    keys: [{ color: "set-0", to: "set-1" }, CROSS],
    from: "cells",
  },
  prim: { under: waiting(HELD), keys: [GOLD_DOT] },
  wilson: { over: trail, keys: [THREAD] },
  sidewinder: { under: glowing(HELD), over: trail, keys: [THREAD] },
  "binary-tree": {
    under: arrows,
    keys: [
      { color: "indigo", glyph: "↑" },
      { color: "gold", glyph: "←" },
    ],
  },
  division: { under: glowing(HELD), keys: [GLOW, THREAD], from: "field" },
};

/**
 * A generator that the engine lists and this table lacks still gets its marks shown.
 * @param {string} algorithm
 * @returns {Look}
 */
export function lookOf(algorithm) {
  return LOOKS[algorithm] ?? { under: glowing(NOTED), over: trail, keys: [] };
}

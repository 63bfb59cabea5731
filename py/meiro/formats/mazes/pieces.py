"""A twist's pieces as marks, in tiles. The page draws from the same outlines, in its own inks."""

import math
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from meiro.formats.colours import INK, KEYS
from meiro.formats.mazes import strokes
from meiro.formats.vector.marks import WHITE, Area, Line, Mark
from meiro.formats.vector.paths import Spot, circle, path_data, through, trails_of
from meiro.grids.maze import GraphMaze


class Token(NamedTuple):
    """The picture of a piece that stands in a cell: two outlines about 0, 0, within 1 of it."""

    ink: str
    paper: str = ""  # over the ink


def _outline(*spots: Spot) -> str:
    return through(*spots, spots[0])


def _mirrored(*right: Spot) -> str:
    """An outline of which only the right half is given, from the top down."""
    return _outline(*right, *((-x, y) for x, y in reversed(right) if x))


def _star(radii: Sequence[float]) -> str:
    angles = (math.tau * corner / len(radii) for corner in range(len(radii)))
    return _outline(
        *((r * math.sin(a), -r * math.cos(a)) for r, a in zip(radii, angles, strict=True))
    )


# Each lies about 0, 0. A colour has a sign, so that none has to be told by its hue.
SIGNS = (
    circle(0, 0, 0.3),
    _mirrored((0, -0.4), (0.36, 0.24)),
    _mirrored((0.27, -0.27), (0.27, 0.27)),
    _star([0.42, 0.19] * 5),
    _mirrored(
        (0.11, -0.34), (0.11, -0.11), (0.34, -0.11), (0.34, 0.11), (0.11, 0.11), (0.11, 0.34)
    ),
    _mirrored((0.3, -0.3), (0.07, 0), (0.3, 0.3)),
)
BOW = 0, -0.3  # where a key has its sign
BLADE = through((0, -0.1), (0, 0.66), (0.26, 0.66)) + through((0, 0.38), (0.22, 0.38))
_HEAD = _mirrored(
    *((0, -0.34), (0.3, -0.32), (0.5, -0.42), (0.56, -0.8), (0.74, -0.48), (0.66, -0.2)),
    *((0.42, -0.06), (0.64, 0.06), (0.4, 0.16), (0.3, 0.36), (0.34, 0.58), (0.2, 0.74), (0, 0.76)),
)
_FACE = "".join(
    circle(x * side, y, r)
    for x, y, r in ((0.19, 0, 0.085), (0.12, 0.56, 0.055))
    for side in (-1, 1)
)
_GRIT = "".join(
    circle(0.3 * column, 0.3 * row, 0.075)
    for row in range(-2, 3)
    for column in range(-2, 3)
    if (row + column) % 2 == 0
)
# By the field of a maze's `twist` that has the piece's cell, or a list of such cells.
TOKENS = {"rough": Token(_GRIT), "minotaur": Token(_HEAD, _FACE)}


def tokens_of(maze: GraphMaze) -> dict[str, list[Spot]]:
    """Where each kind of token stands at the start."""
    return {
        name: [strokes.position(maze, cell) for cell in (at if isinstance(at, list) else [at])]
        for name, at in (maze.twist or {}).items()
        if name in TOKENS
    }


def pieces_of(maze: GraphMaze) -> tuple[Mark, ...]:
    """One mark for each colour and kind, however many pieces there are."""
    twist, size = maze.twist or {}, strokes.passage_width(maze) / strokes.TILES

    def at(path: str, spots: Iterable[Spot], scale: float = 1) -> str:
        return "".join(_moved(path, spot, scale * size) for spot in spots)

    marks: list[Area | Line] = [Area(posts_of(maze), INK)]
    for name, spots in tokens_of(maze).items():
        ink, paper = TOKENS[name]
        marks += [Area(at(ink, spots), INK, name), Area(at(paper, spots), WHITE)]
    for number, (sign, colour) in enumerate(zip(SIGNS, KEYS, strict=True)):
        keys = [
            strokes.position(maze, cell) for cell, own in twist.get("keys", ()) if own == number
        ]
        bars = [gate_bar(maze, a, b) for a, b, own in twist.get("gates", ()) if own == number]
        locks = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in bars]
        marks += [
            Line(at(BLADE, keys), 0.16 * size, colour),
            Area(at(_moved(sign, BOW, 1.15), keys), colour, "key"),
            Line("".join(through(*bar) for bar in bars), 0.26 * size, colour, "gate"),
            Area(at(circle(0, 0, 0.5), locks), colour),
            Area(at(sign, locks, 0.92), WHITE),
        ]
    return tuple(mark for mark in marks if mark.path)


def posts_of(maze: GraphMaze) -> str:
    """A dot at each inner corner, where few walls show the cells and they have to be counted."""
    if not maze.twist or not maze.rule().needs_squares:
        return ""
    corners = product(range(1, maze.columns), range(1, maze.rows))
    return "".join(circle(strokes.TILES * x, strokes.TILES * y, 0.07) for x, y in corners)


def gate_bar(maze: GraphMaze, a: int, b: int) -> tuple[Spot, Spot]:
    """The two posts of a gate between these cells."""
    side = maze.grid.side_to(a, b)
    assert side is not None
    (x, y), (dx, dy) = strokes.door_of(maze, a, side)
    x0, y0, x1, y1, _ = strokes.sides(maze, a)[side]
    half = math.hypot(x1 - x0, y1 - y0) / 2 * strokes.passage_width(maze) / strokes.TILES
    return (x + dy * half, y - dx * half), (x - dy * half, y + dx * half)


def _moved(path: str, to: Spot, scale: float) -> str:
    return path_data(
        [(to[0] + x * scale, to[1] + y * scale, radius * scale) for x, y, radius in trail]
        for trail in trails_of(path)
    )

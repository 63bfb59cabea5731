"""Where the walls, the floor and a route of a maze on any grid run, for every picture of it.

Lengths are in tiles, as on a plain square: twice the grid's own, so that neighbours are 2 apart.
"""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise

from meiro.formats.vector.paths import Spot, Step, Trail
from meiro.grids.maze import GraphMaze
from meiro.grids.tiling import OUTSIDE

TILES = 2  # to a cell
RIBBON = 0.7  # half the width of a weave's passages, which stand apart so that one can pass under

Wall = tuple[float, float, float, float, float]  # from x, y to x, y, and a radius as in `Step`

_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # the cosine and sine that turn north to each side


def position(maze: GraphMaze, cell: int) -> Spot:
    x, y = maze.grid.centre(cell)
    return TILES * x, TILES * y


def passage_width(maze: GraphMaze) -> float:
    return 2 * RIBBON if maze.grid.tiling.has_crossings else TILES


def sides(maze: GraphMaze, cell: int) -> list[Wall]:
    strokes = maze.grid.sides(cell)
    return [(TILES * a, TILES * b, TILES * c, TILES * d, TILES * r) for a, b, c, d, r in strokes]


def possible_walls(maze: GraphMaze, cell: int) -> Iterator[tuple[int, int, Wall]]:
    """Each wall that a cell may have, after the sides that decide it, and which must be open."""
    if not maze.grid.tiling.has_crossings:
        yield from ((1 << side, 0, wall) for side, wall in enumerate(sides(maze, cell)))
        return
    x, y = position(maze, cell)
    for deciding, is_open, (a, b, c, d, radius) in _ribbons(_mouths(maze, cell)):
        yield deciding, is_open, (x + a, y + b, x + c, y + d, radius)


def likeness(maze: GraphMaze, cell: int, centre: Spot) -> Hashable:
    """Equal for two cells whose possible walls are the same but for a move and a turn."""
    if maze.grid.name == "circle":
        hub = maze.grid.width * TILES / 2
        return round(math.hypot(centre[0] - hub, centre[1] - hub))
    return _mouths(maze, cell)


def cell_walls(
    maze: GraphMaze, cells: Iterable[int], doors: Mapping[int, int]
) -> tuple[list[Wall], list[Wall]]:
    """These cells' inner walls, each from the lower cell beside it, and their outer ones."""
    inner: list[Wall] = []
    outer: list[Wall] = []
    beyond, woven = maze.grid.beyond, maze.grid.tiling.has_crossings
    for cell in cells:
        joins = maze.joins[cell] | (1 << doors[cell] if cell in doors else 0)
        for deciding, is_open, wall in possible_walls(maze, cell):
            if joins & deciding == is_open:
                there = cell if woven else beyond[deciding.bit_length() - 1][cell]
                if there >= cell:
                    inner.append(wall)
                elif there == OUTSIDE:
                    outer.append(wall)
    return inner, outer


def outline(maze: GraphMaze) -> list[Wall]:
    """Every side that has no cell beyond it, round the holes too, with no door."""
    return [
        wall
        for side, column in enumerate(maze.grid.beyond)
        for cell, there in enumerate(column)
        if there == OUTSIDE
        for wall in sides(maze, cell)[side : side + 1]
    ]


@cache
def _ribbons(mouths: tuple[int, ...]) -> list[tuple[int, int, Wall]]:
    """The possible walls of a weave's cell, about 0, 0. From north to east they can be:

        ─╮   both shut      │   north open      ──  east open      └  both open

    A tunnel's mouth is two stubs that end against the side of the bridge.
    """
    r = RIBBON
    north_east: dict[tuple[int, int], list[Wall]] = {
        (0, 0): [(0, -r, r, -r, 0), (r, -r, r, 0, 0)] if mouths else [(0, -r, r, 0, r)],
        (1, 0): [(r, -1, r, 0, 0)],
        (0, 1): [(0, -r, 1, -r, 0)],
        (1, 1): [(r, -1, r, -r, 0), (r, -r, 1, -r, 0)],
    }
    walls = []
    for side, (cos, sin) in enumerate(_TURNS):
        bit, next_bit = 1 << side, 1 << (side + 1) % 4
        cases = [
            (bit | next_bit, n * bit | e * next_bit, some) for (n, e), some in north_east.items()
        ]
        if side in mouths:
            cases.append((0, 0, [(r, -1, r, -r, 0), (-r, -r, -r, -1, 0)]))
        for deciding, is_open, some in cases:
            for a, b, c, d, radius in some:
                turned = a * cos - b * sin, a * sin + b * cos, c * cos - d * sin, c * sin + d * cos
                walls.append((deciding, is_open, (*turned, radius)))
    return walls


def _mouths(maze: GraphMaze, cell: int) -> tuple[int, ...]:
    """The sides of a crossing at which a tunnel goes under it."""
    tunnel = maze.grid.crossings.get(cell)
    return tunnel if tunnel and _is_dug(maze, cell, tunnel[0]) else ()


def _is_dug(maze: GraphMaze, crossing: int, side: int) -> bool:
    """Whether the tunnel under that side of a crossing is open."""
    grid = maze.grid
    mouth = grid.cell_in(grid.tiling.beyond[side][grid.slots[crossing]])
    return mouth is not None and bool(maze.joins[mouth] >> (side + 2) % 4 & 1)


def spine(maze: GraphMaze) -> Iterator[Trail]:
    """A line along the middle of every passage."""
    return chained([(*position(maze, a), *position(maze, b), 0) for a, b in maze.edges()])


def chained(walls: Sequence[Wall]) -> Iterator[Trail]:
    """Walls that follow on from each other as one trail, and those in one line as one step."""
    leaving: dict[tuple[int, int], list[Wall]] = {}
    for wall in reversed(walls):
        leaving.setdefault(_point(wall[0], wall[1]), []).append(wall)
    for wall in walls:
        trail: list[Step] = [(wall[0], wall[1], 0)]
        onward = leaving[_point(wall[0], wall[1])]
        while onward:
            _, _, x, y, radius = onward.pop()
            if len(trail) > 1 and not radius and not trail[-1][2] and _in_line(trail, x, y):
                trail.pop()
            trail.append((x, y, radius))
            onward = leaving.get(_point(x, y), [])
        if len(trail) > 1:
            yield trail


def _point(x: float, y: float) -> tuple[int, int]:
    return round(x * 500 + 0.013), round(y * 500 + 0.013)  # off the ties between two roundings


def _in_line(trail: Trail, x: float, y: float) -> bool:
    a, b = trail[-2:]
    return abs((b[0] - a[0]) * (y - b[1]) - (b[1] - a[1]) * (x - b[0])) < 1e-6


def door_of(maze: GraphMaze, cell: int, side: int) -> tuple[Spot, Spot]:
    """The middle of a side, and the direction that leads out through it."""
    x0, y0, x1, y1, radius = maze.grid.sides(cell)[side]
    chord = math.hypot(x1 - x0, y1 - y0)
    dx, dy = (y1 - y0) / chord, (x0 - x1) / chord
    bulge = radius and radius - math.sqrt(radius**2 - chord**2 / 4)
    return (TILES * ((x0 + x1) / 2 + dx * bulge), TILES * ((y0 + y1) / 2 + dy * bulge)), (dx, dy)


def route_trails(maze: GraphMaze, route: Sequence[int], gap: float) -> list[list[Step]]:
    """A route from centre to centre. It stops `gap` short of a bridge that it passes under."""
    trails = [[(*position(maze, route[0]), 0.0)]]
    for cell, there in pairwise(route):
        (x0, y0), (x1, y1) = position(maze, cell), position(maze, there)
        if maze.grid.tiling.has_crossings and maze.grid.apart(cell, there) == 2:
            dx, dy = ((2 - RIBBON - gap) / 4 * length for length in (x1 - x0, y1 - y0))
            trails[-1].append((x0 + dx, y0 + dy, 0))
            trails.append([(x1 - dx, y1 - dy, 0)])
        trails[-1] += steps_between(maze, cell, there)
    return trails


def steps_between(maze: GraphMaze, cell: int, there: int) -> list[Step]:
    """On a circle a step keeps to its ring, and changes ring along the outer cell's radius."""
    (x0, y0), (x1, y1) = position(maze, cell), position(maze, there)
    if maze.grid.name != "circle" or 0 in (cell, there):
        return [(x1, y1, 0)]
    hub = maze.grid.width * TILES / 2
    before, after = math.hypot(x0 - hub, y0 - hub), math.hypot(x1 - hub, y1 - hub)
    turn = ((x0 - hub) * (y1 - hub) - (y0 - hub) * (x1 - hub)) / before / after
    ring = math.copysign(min(before, after), turn)
    if abs(turn) < 1e-3 / after:
        return [(x1, y1, 0)]
    if abs(before - after) < 1:
        return [(x1, y1, ring)]
    x, y, share = (x1, y1, before / after) if after > before else (x0, y0, after / before)
    corner = hub + (x - hub) * share, hub + (y - hub) * share
    return [(*corner, ring), (x1, y1, 0)] if after > before else [(*corner, 0), (x1, y1, ring)]

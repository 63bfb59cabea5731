"""A maze on any grid in the form that the page's board draws: see `board/stroke-walls.js`.

Cells that are alike share one figure, which the page turns and moves into place. So the page
knows no grid, and a maze of 250,000 cells is sent as a few numbers for each.
"""

import math
from array import array
from collections.abc import Hashable
from itertools import chain
from typing import TypedDict

from meiro.formats.mazes import strokes
from meiro.formats.vector.paths import Step, flattened, path_data
from meiro.grids.maze import GraphMaze
from meiro.slices import Work

__all__: list[str] = []  # The page may call nothing here by name.

_BATCH = 2000


class Wall(TypedDict):
    """It stands where `joins & sides` is `open`."""

    sides: int
    open: int
    points: list[float]  # x, y, x, y and so on, from the cell's centre


class Figure(TypedDict):
    walls: list[Wall]
    floor: list[float]


class StrokeMap(TypedDict):
    grid: str
    width: int  # in tiles, of which a cell has 2
    height: int
    passageWidth: float
    floor: str  # SVG path data
    figures: list[Figure]
    figureOf: bytes  # for each cell, an unsigned 16-bit number
    places: bytes  # for each cell, three 32-bit floats: x, y, and the radians that it is turned by
    joins: bytes  # for each cell, a bit for each side that is open
    bridges: list[tuple[int, int]]  # a weave's crossings: the cell, and 1 if its deck runs upright


def stroke_map(maze: GraphMaze) -> Work[StrokeMap]:
    grid = maze.grid
    numbers: dict[Hashable, int] = {}
    figures: list[Figure] = []
    facing: list[float] = []
    figure_of, places = array("H"), array("f")
    for cell in maze.cells:
        (x, y), bearing = strokes.position(maze, cell), grid.bearings(cell)[0]
        number = numbers.setdefault(strokes.likeness(maze, cell, (x, y)), len(figures))
        if number == len(figures):
            figures.append(_figure(maze, cell))
            facing.append(bearing)
        figure_of.append(number)
        places.extend((x, y, math.radians(bearing - facing[number])))
        if not cell % _BATCH:
            yield cell / len(maze.cells)
    return {
        "grid": grid.name,
        "width": math.ceil(strokes.TILES * grid.width) + 1,
        "height": math.ceil(strokes.TILES * grid.height) + 1,
        "passageWidth": strokes.passage_width(maze),
        "floor": path_data(strokes.chained(strokes.outline(maze))),
        "figures": figures,
        "figureOf": figure_of.tobytes(),
        "places": places.tobytes(),
        "joins": maze.joins,
        "bridges": [(cell, tunnel[0]) for cell, tunnel in grid.crossings.items()],
    }


def _figure(maze: GraphMaze, cell: int) -> Figure:
    x, y = strokes.position(maze, cell)

    def points(wall: strokes.Wall) -> list[float]:
        trail: list[Step] = [(wall[0], wall[1], 0), wall[2:]]
        return [round(value, 3) for a, b in flattened(trail) for value in (a - x, b - y)]

    return {
        "walls": [
            {"sides": sides, "open": is_open, "points": points(wall)}
            for sides, is_open, wall in strokes.possible_walls(maze, cell)
        ],
        "floor": list(chain.from_iterable(points(side)[2:] for side in strokes.sides(maze, cell))),
    }

"""A maze of either kind as paths in tiles, with its doors open: what a picture of it needs."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from meiro.formats.mazes import strokes
from meiro.formats.mazes.doors import through_doors, tile_doors, with_doors
from meiro.formats.mazes.svg import route_path, wall_path
from meiro.formats.vector.marks import Area, Colour, Line, Mark
from meiro.formats.vector.paths import Box, Spot, Step, flattened, path_data
from meiro.grids.maze import AnyMaze, GraphMaze
from meiro.maze import Maze, Point

_BATCH = 20_000  # cells whose walls are held as numbers at one time
_SHORT_OF_BRIDGE = 0.42  # tiles, so that the round end of a bold route stays clear of it


class End(NamedTuple):
    """The start, or a goal."""

    at: Spot
    door: Spot | None = None  # the middle of its gap in the outer wall, if it has one
    outward: Spot = (0, 0)
    is_hub: bool = False  # of a circle, and so twice as wide as a cell


class Sketch(NamedTuple):
    box: Box
    walls: str
    route: str  # from door to door; empty if there is none
    start: End
    goals: tuple[End, ...]
    rim: list[tuple[Spot, Spot]]  # the outline in short lines, for signs to keep clear of
    outline: str = ""  # the walls that show its shape, which `walls` then leaves out
    floor: str = ""  # the area inside it, if it is more than a rectangle
    spine: str = ""  # in place of a weave's floor: the line along the middle of its passages
    solid: bool = False  # the walls are blocks to fill, and not lines
    passage: float = 2  # how wide one is
    pen: float = 1  # times the usual width of a route; less for one that comes back on itself

    def ground(self, colour: Colour) -> list[Mark]:
        """What to draw under its walls."""
        if self.spine:
            return [Line(self.spine, self.passage, colour, "floor")]
        return [Area(self.floor, colour, "floor")] if self.floor else []


def sketch_of(maze: AnyMaze, route: Sequence[Any] = (), doors: bool = True) -> Sketch:
    """`route` is a solution's path."""
    if isinstance(maze, GraphMaze):
        return _graph_sketch(maze, route, dict(maze.doors()) if doors else {})
    return _tile_sketch(maze, route, doors and maze.recipe is not None)


def _graph_sketch(maze: GraphMaze, route: Sequence[int], doors: dict[int, int]) -> Sketch:
    def end(cell: int) -> End:
        at = strokes.position(maze, cell)
        if cell in doors:
            return End(at, *strokes.door_of(maze, cell, doors[cell]))
        return End(at, is_hub=maze.grid.name == "circle" and cell == 0)

    walls, outer = [], []
    for first in maze.cells[::_BATCH]:
        inner, more = strokes.cell_walls(maze, maze.cells[first : first + _BATCH], doors)
        walls.append(path_data(strokes.chained(inner)))
        outer += more
    trails = strokes.route_trails(maze, route, _SHORT_OF_BRIDGE) if route else []
    if maze.twist:
        trails = _in_lanes(trails, strokes.passage_width(maze))
    if route and (door := end(route[0]).door):
        trails[0].insert(0, (*door, 0))
    if route and (door := end(route[-1]).door):
        trails[-1].append((*door, 0))

    edge, woven = strokes.outline(maze), maze.grid.tiling.has_crossings
    rim = [leg for wall in edge for leg in pairwise(flattened([(*wall[:2], 0), wall[2:]]))]
    xs, ys = zip(*(begin for begin, _ in rim), strict=True)
    box: Box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    is_shaped = bool(maze.grid.mask) or maze.grid.name == "circle"
    if maze.grid.name == "circle":
        box = 0, 0, strokes.TILES * maze.grid.width, strokes.TILES * maze.grid.height
    return Sketch(
        box,
        "".join(walls),
        path_data(trails),
        end(maze.start),
        tuple(map(end, maze.goals)),
        rim,
        outline=path_data(strokes.chained(outer)),
        floor=path_data(strokes.chained(edge)) if is_shaped and not woven else "",
        spine=path_data(strokes.spine(maze)) if woven else "",
        passage=strokes.passage_width(maze),
        pen=0.45 if maze.twist else 1,
    )


def _in_lanes(trails: list[list[Step]], passage: float) -> list[list[Step]]:
    """A route that comes back on itself passes each place a little further to the lower right."""
    visits, so_far = Counter(step[:2] for trail in trails for step in trail), Counter[Spot]()

    def shifted(x: float, y: float, radius: float) -> Step:
        lane, lanes = so_far[x, y], visits[x, y]
        so_far[x, y] += 1
        shift = (lane - (lanes - 1) / 2) * passage * min(0.2, 0.7 / lanes)
        return x + shift, y + shift, radius

    return [[shifted(*step) for step in trail] for trail in trails]


def _tile_sketch(maze: Maze, route: Sequence[Point], doors: bool) -> Sketch:
    right, bottom = maze.width - 1, maze.height - 1
    doorways = tile_doors(maze) if doors else [None] * (1 + len(maze.goals))
    ends = [
        End(at, door, (door[0] - at[0], door[1] - at[1])) if door else End(at)
        for at, door in zip((maze.start, *maze.goals), doorways, strict=True)
    ]
    walls, solid = wall_path(with_doors(maze, doorways))
    rim: list[tuple[Spot, Spot]] = [((x, y), (x + 1, y)) for x in range(right) for y in (0, bottom)]
    rim += [((x, y), (x, y + 1)) for y in range(bottom) for x in (0, right)]
    return Sketch(
        (-0.5, -0.5, maze.width, maze.height) if solid else (0, 0, right or 1, bottom or 1),
        walls,
        route_path(through_doors(maze, route, doorways)),
        ends[0],
        tuple(ends[1:]),
        rim,
        solid=solid,
        passage=1 if solid else 2,
    )

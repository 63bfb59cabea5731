"""A square maze as a course. Its tiles, its fast solver and its line of sight end here."""

from functools import partial

from meiro.cells import is_cell
from meiro.games.maze.rule import Plain
from meiro.games.maze.run import Course, best_route
from meiro.games.sight import visible_tiles
from meiro.maze import Maze, Point
from meiro.passages import Position, Tiles
from meiro.search.solving import solve_in_slices
from meiro.slices import Work

LANTERN_RADIUS = 6  # tiles


def steps_by_cells(maze: Maze, has_cells: bool) -> bool:
    """A step is from cell to cell, or from tile to tile if an end is not on a cell."""
    return has_cells and all(map(is_cell, (maze.start, *maze.goals)))


class PlainSquare(Plain[Point]):
    """The plain rule, solved on the maze's packed bits."""

    passages: Tiles

    def __init__(self, maze: Maze, has_cells: bool = True) -> None:
        tiles = Tiles(maze.is_wall, steps_by_cells(maze, has_cells))
        super().__init__(tiles, maze.start, maze.goals)
        self._maze = maze

    def solve(self, state: Point) -> Work[list[Point]]:
        solution = yield from solve_in_slices(self._maze, state)
        return self.passages.places_along(solution.path)


def lay_course(maze: Maze, has_cells: bool = True) -> Work[Course[Point, Point]]:
    rule = PlainSquare(maze, has_cells)
    route = yield from best_route(rule)
    ends = ";".join(f"{x},{y}" for x, y in (maze.start, route[-1]))
    return Course(rule, route, maze.fingerprint, ends, partial(tiles_in_sight, maze), run_code=1)


def tiles_in_sight(maze: Maze, place: Point) -> set[Position]:
    tiles = visible_tiles(place, lambda tile: maze.is_wall(*tile), LANTERN_RADIUS)
    return {(x, y) for x, y in tiles if 0 <= x < maze.width and 0 <= y < maze.height}

"""A maze as bytes, in any format. All but SVG read back to the same tiles."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from meiro.errors import MeiroError, quoted
from meiro.formats.mazes.text import STYLES, Marks, maze_lines
from meiro.limits import one_of
from meiro.maze import Maze, Point

if TYPE_CHECKING:
    from meiro.search.solving import Solution

FORMATS = (*STYLES, "json", "svg", "png")
EXTENSIONS = {".txt": "text", ".csv": "csv", ".json": "json", ".svg": "svg", ".png": "png"}


def write_maze(maze: Maze, format: str, solution: "Solution | None" = None) -> bytes:
    """The whole file."""
    whole = io.BytesIO()  # `join` would hold every piece as well, and touch twice the memory
    whole.writelines(maze_chunks(maze, format, solution))
    return whole.getvalue()


def maze_chunks(maze: Maze, format: str, solution: "Solution | None" = None) -> Iterator[bytes]:
    """The file piece by piece. Any error is raised by this call, before the first piece."""
    one_of("format", format, FORMATS)
    if solution is not None and not hasattr(solution, "path"):
        raise MeiroError(f"solution must be what solve(maze) returns, not {quoted(solution)}")
    route = solution.path if solution is not None else []
    if route:
        maze = _ending_as(maze, route)
    if format == "json":
        from meiro.formats.mazes.maze_json import json_chunks

        return json_chunks(maze, solution)
    if format == "svg":
        from meiro.formats.mazes.svg import svg_chunks

        return svg_chunks(maze, route)
    marks = {} if solution is None else _marks(maze, route)
    if format == "png":
        from meiro.formats.mazes.png import png_chunks

        return png_chunks(maze, marks)
    return maze_lines(maze, format, marks)


def _ending_as(maze: Maze, route: Sequence[Point]) -> Maze:
    """A route may have been found between other ends than the maze's own."""
    for x, y in route:
        if maze.is_wall(x, y):
            raise MeiroError(f"the solution belongs to another maze: tile {x},{y} is a wall")
    goals = maze.goals if route[-1] in maze.goals else (route[-1],)
    return maze._replace(start=route[0], goals=goals)


def _marks(maze: Maze, route: Sequence[Point]) -> Marks:
    marks: dict[int, dict[int, str]] = defaultdict(dict)
    for mark, tiles in ("*", route), ("G", maze.goals), ("S", [maze.start]):
        for x, y in tiles:
            if mark == "*" or not maze.is_wall(x, y):  # a map of solid wall has nowhere to start
                marks[y][x] = mark
    return marks

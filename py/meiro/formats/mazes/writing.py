"""A maze as bytes, in any format. JSON reads back; so do a plain square's text and PNG."""

import io
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from meiro.errors import MeiroError, quoted
from meiro.formats.mazes.doors import through_doors, tile_doors, with_doors
from meiro.formats.mazes.text import STYLES, Marks, maze_lines
from meiro.limits import one_of
from meiro.maze import Maze, Point

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze, GraphMaze
    from meiro.search.solving import Solution

FORMATS = (*STYLES, "json", "svg", "png", "pdf")
EXTENSIONS = {".txt": "text", **{f".{name}": name for name in ("csv", "json", "svg", "png", "pdf")}}


def write_maze(maze: "AnyMaze", format: str, solution: "Solution | None" = None) -> bytes:
    """The whole file."""
    whole = io.BytesIO()  # `join` would hold every piece as well, and touch twice the memory
    whole.writelines(maze_chunks(maze, format, solution))
    return whole.getvalue()


def maze_chunks(
    maze: "AnyMaze", format: str, solution: "Solution | None" = None, doors: bool = False
) -> Iterator[bytes]:
    """The file piece by piece. Any error is raised by this call, before the first piece.

    `doors` opens the outer wall at the start and the goal, and marks them. A PDF always has them.
    """
    one_of("format", format, FORMATS)
    if solution is not None and not hasattr(solution, "path"):
        raise MeiroError(f"solution must be what solve(maze) returns, not {quoted(solution)}")
    if doors and format == "json":
        raise MeiroError("JSON names the start and the goal, and has no doors: leave out --doors")
    route: list[Any] = solution.path if solution is not None else []
    if route:
        maze = _ending_as(maze, route)
    if format == "pdf":
        from meiro.formats.mazes.pdf import pdf_chunks

        return pdf_chunks(maze, route)
    if not isinstance(maze, Maze):
        return _graph_chunks(maze, format, solution, doors)
    if format == "json":
        from meiro.formats.mazes.maze_json import json_chunks

        return json_chunks(maze, solution)
    if doors:
        doorways = tile_doors(maze)
        maze, route = with_doors(maze, doorways), through_doors(maze, route, doorways)
    if format == "svg":
        from meiro.formats.mazes.svg import svg_chunks

        return svg_chunks(maze, route)
    marks = _marks(maze, route) if doors or solution is not None else {}
    if format == "png":
        from meiro.formats.mazes.png import png_chunks

        return png_chunks(maze, marks)
    return maze_lines(maze, format, marks)


def _graph_chunks(
    maze: "GraphMaze", format: str, solution: "Solution | None", doors: bool
) -> Iterator[bytes]:
    if format in STYLES:
        message = f"{format} can hold only a plain square maze: use svg, png, pdf or json"
        raise MeiroError(message, "format-grid", value=format)
    if format == "json":
        from meiro.formats.mazes import graph_json

        return graph_json.json_chunks(maze, solution)
    from meiro.formats.mazes import graph_picture

    route: list[Any] = solution.path if solution is not None else []
    draw = graph_picture.svg_chunks if format == "svg" else graph_picture.png_chunks
    return draw(maze, route, doors)


def _ending_as(maze: "AnyMaze", route: Sequence[Any]) -> "AnyMaze":
    """A route may have been found between other ends than the maze's own."""
    if fault := _first_fault(maze, route):
        raise MeiroError(f"the solution belongs to another maze: {fault}")
    goals = maze.goals if route[-1] in maze.goals else (route[-1],)
    return maze._replace(start=route[0], goals=goals)


def _first_fault(maze: "AnyMaze", route: Sequence[Any]) -> str | None:
    if isinstance(maze, Maze) == isinstance(route[0], int):
        return "it is on another grid"
    if isinstance(maze, Maze):
        return next((f"tile {x},{y} is a wall" for x, y in route if maze.is_wall(x, y)), None)
    if max(route) not in maze.cells:
        return f"this one has no cell {max(route)}"
    if maze.twist:
        rule = maze._replace(start=route[0]).rule()
        state = rule.start
        for a, b in pairwise(route):
            state = next((to for to in rule.moves(state).values() if rule.place(to) == b), None)
            if state is None:
                return f"this one's twist allows no move from cell {a} to {b}"
        return None
    shut = (f"cells {a} and {b}" for a, b in pairwise(route) if b not in (a, *maze.neighbours(a)))
    return next((f"no passage joins {cells}" for cells in shut), None)


def _marks(maze: Maze, route: Sequence[Point]) -> Marks:
    marks: dict[int, dict[int, str]] = defaultdict(dict)
    for mark, tiles in ("*", route), ("G", maze.goals), ("S", [maze.start]):
        for x, y in tiles:
            if mark == "*" or not maze.is_wall(x, y):  # a map of solid wall has nowhere to start
                marks[y][x] = mark
    return marks

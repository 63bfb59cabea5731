"""A maze as it goes on a printed sheet: path data in tiles, with a way in and a way out."""

from collections.abc import Sequence
from typing import NamedTuple

from meiro.formats.mazes.svg import route_path, wall_path
from meiro.maze import Maze, Point


class Figure(NamedTuple):
    width: int
    height: int
    walls: str
    filled: bool  # as in `WallPath`
    route: str  # empty if there is none
    start: Point
    goals: tuple[Point, ...]
    doors: bool  # the border is open above the start and below the goal


def print_figure(maze: Maze, route: Sequence[Point]) -> Figure:
    """A generated maze gets doors. Any other map is drawn as it is, to be marked at its ends."""
    doors = maze.recipe is not None
    if doors:
        way_in, way_out = maze.start[0], maze.goal[0]
        top, *between, bottom = maze.wall_bits
        maze = maze._replace(wall_bits=(top ^ 1 << way_in, *between, bottom ^ 1 << way_out))
        route = route and [(way_in, 0), *route, (way_out, maze.height - 1)]
    walls, filled = wall_path(maze)
    return Figure(
        maze.width, maze.height, walls, filled, route_path(route), maze.start, maze.goals, doors
    )

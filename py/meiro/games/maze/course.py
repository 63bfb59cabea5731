"""Any maze as a course."""

from typing import TYPE_CHECKING, Any

from meiro.cells import has_cells
from meiro.games.maze import square
from meiro.games.maze.run import Course
from meiro.maze import Maze
from meiro.slices import Work

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze


def course_of(maze: "AnyMaze") -> Work[Course[Any, Any]]:
    if isinstance(maze, Maze):
        return square.lay_course(maze, has_cells(maze))
    from meiro.games.maze import graph

    return graph.lay_course(maze)

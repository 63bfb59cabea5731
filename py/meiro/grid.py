"""The names that pickled mazes were stored under. The classes live in `meiro.maze`."""

from meiro.maze import Maze, Recipe

__all__ = ["Maze", "Recipe"]

"""Lantern mode: the maze shows only where it is, or has been, in sight."""

from collections.abc import Iterable

from meiro.games.sight import visible_tiles
from meiro.maze import Maze, Point

RADIUS = 9  # tiles


class Lantern:
    def __init__(self, maze: Maze) -> None:
        self._maze = maze
        self._remembered: set[Point] = set()
        self._stood_at: set[Point] = set()

    def in_sight(self, place: Point) -> set[Point]:
        maze = self._maze
        tiles = visible_tiles(place, lambda tile: maze.is_wall(*tile), RADIUS)
        return {(x, y) for x, y in tiles if 0 <= x < maze.width and 0 <= y < maze.height}

    def carry(self, path: Iterable[Point]) -> set[Point]:
        """The tiles that come into sight for the first time along a path."""
        fresh: set[Point] = set()
        for place in path:
            if place not in self._stood_at:
                self._stood_at.add(place)
                fresh |= self.in_sight(place) - self._remembered
        self._remembered |= fresh
        return fresh

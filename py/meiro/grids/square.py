"""Squares, for a maze that has a shape or a twist. A plain one is a `Maze` of tiles."""

from collections.abc import Sequence

from meiro.grids.tiling import Rows
from meiro.maze import DIRECTIONS, Point

_MOVES = tuple(DIRECTIONS.values())


class Square(Rows):
    """The sides are north, east, south and west."""

    name = "square"
    leeway = 0
    pitch = 1000, 1000
    opposite = 2, 3, 0, 1

    def moves(self, column: int, row: int) -> Sequence[Point]:
        return _MOVES

    def spot(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return 1000 * column + 500, 1000 * row + 500

    def outline(self, slot: int) -> Sequence[Point]:
        return (-500, -500), (500, -500), (500, 500), (-500, 500)

    def bearings(self, slot: int) -> Sequence[float]:
        return 0, 90, 180, 270

    def apart(self, a: int, b: int) -> int:
        columns = self.columns
        return abs(a // columns - b // columns) + abs(a % columns - b % columns)

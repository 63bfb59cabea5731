r"""Hexagons that stand on a point. Every second row lies half a cell to the right.

 / \ / \ / \             5 / \ 0
| 0 | 1 | 2 |           4 |   | 1      the sides
 \ / \ / \ / \           3 \ / 2
  | 3 | 4 | 5 |
   \ / \ / \ /
"""

from collections.abc import Sequence

from meiro.grids.tiling import Rows
from meiro.maze import Point


class Hex(Rows):
    name = "hex"
    shortest_loop = 3
    pitch = 1000, 866
    overhang = 500, 288
    opposite = 3, 4, 5, 0, 1, 2

    def moves(self, column: int, row: int) -> Sequence[Point]:
        right, left = row % 2, row % 2 - 1
        return (right, -1), (1, 0), (right, 1), (left, 1), (-1, 0), (left, -1)

    def spot(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return 1000 * column + 500 * (1 + row % 2), 866 * row + 577

    def outline(self, slot: int) -> Sequence[Point]:
        return (0, -577), (500, -289), (500, 289), (0, 577), (-500, 289), (-500, -289)

    def bearings(self, slot: int) -> Sequence[float]:
        return 30, 90, 150, 210, 270, 330

    def apart(self, a: int, b: int) -> int:
        (ax, ay), (bx, by) = self.spot(a), self.spot(b)
        halves, rows = abs(ax - bx) // 500, abs(ay - by) // 866
        return max(rows, (rows + halves) // 2)  # a change of row brings half a cell with it

r"""Triangles that point up and down by turns. Two that touch give their side the same number.

  /\----/\              /\         __1__
 /0 \1 /2 \          2 /  \ 0     0\   /2      the sides
/----\/----\          /____\        \ /
\ 3  /\  5 /             1
 \  /4 \  /
  \/----\/
"""

from collections.abc import Sequence

from meiro.errors import MeiroError
from meiro.grids.tiling import Rows
from meiro.maze import Point


class Triangle(Rows):
    name = "triangle"
    shortest_loop = 6
    pitch = 866, 1500
    overhang = 866, 0
    opposite = 0, 1, 2

    def __init__(self, columns: int, rows: int) -> None:
        super().__init__(columns, rows)
        if self.columns == 1 and self.rows > 2:
            message = f"one column of triangles falls into pieces: try size 2x{self.rows}"
            raise MeiroError(message, "one-column", rows=self.rows)

    def _upright(self, slot: int) -> int:
        """1 if it points up, and -1 if down."""
        return -1 if sum(divmod(slot, self.columns)) % 2 else 1

    def moves(self, column: int, row: int) -> Sequence[Point]:
        up = -1 if (column + row) % 2 else 1
        return (up, 0), (0, up), (-up, 0)

    def spot(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return 866 * (column + 1), 1500 * row + 750 + 250 * self._upright(slot)

    def outline(self, slot: int) -> Sequence[Point]:
        up = self._upright(slot)
        return (0, -1000 * up), (866 * up, 500 * up), (-866 * up, 500 * up)

    def bearings(self, slot: int) -> Sequence[float]:
        return (60, 180, 300) if self._upright(slot) > 0 else (240, 0, 120)

    def apart(self, a: int, b: int) -> int:
        """A step crosses one line, and the lines run three ways."""
        (ay, ax), (by, bx) = divmod(a, self.columns), divmod(b, self.columns)
        rising, falling = (ax + ay) // 2 - (bx + by) // 2, (ax - ay + 1) // 2 - (bx - by + 1) // 2
        return abs(ay - by) + abs(rising) + abs(falling)

"""The flat layout that the fast forms share: a cell is a number, and a move is an addition.

Rows are padded, so a move off the edge lands on a number that is no cell. With 3 by 2 cells:

      0    1    2    3
    [ 4] [ 5] [ 6]   7      the neighbours of 5 are 5 - 4, 5 - 1, 5 + 1 and 5 + 4
    [ 8] [ 9] [10]  11
     12   13   14   15

A row's length is even, so the sum of two neighbours is odd along a row and even down a column.
That sum numbers the wall between them.
"""

from collections.abc import Iterator
from typing import TypeVar

from meiro.generate.plan import CELLS_PER_SLICE, ORDERS, Plan

T = TypeVar("T")

WALL, OPEN = b"10"  # digits, which `int` can read a row at a time


class Lattice:
    """The cells, with every wall standing. Or the inner posts, with none, for adding walls.

    A post takes the number of the cell to its upper left.
    """

    def __init__(self, plan: Plan, of_posts: bool = False) -> None:
        self.plan = plan
        self.columns, self.rows = plan.columns - of_posts, plan.rows - of_posts
        self.count = self.columns * self.rows
        self.stride = plan.columns + 2 - plan.columns % 2
        self.size = self.stride * (plan.rows + 2)
        self.walls = bytearray([OPEN if of_posts else WALL]) * (2 * self.size)
        self.moves = [tuple(dx + dy * self.stride for dx, dy in order) for order in ORDERS]
        self._shift = self.stride + 1 if of_posts else 0  # half a cell each way

    def number(self, index: int) -> int:
        """The number of the cell that comes at `index` in reading order."""
        row, column = divmod(index, self.columns)
        return (row + 1) * self.stride + column

    def filled(self, cell: T, padding: T) -> list[T]:
        row = [cell] * self.columns + [padding] * (self.stride - self.columns)
        values = row * (self.rows + 2)
        values[: self.stride] = values[-self.stride :] = [padding] * self.stride
        return values

    def rolls(self) -> bytes:
        """For each cell, the index into `moves` that matches `Plan.shuffled_neighbours`."""
        orders, edge = self.plan.orders(), bytes(self.stride)
        rows = (orders.take(self.columns).ljust(self.stride, b"\0") for _ in range(self.rows))
        return b"".join([edge, *rows, edge])

    def wall_bits(self) -> list[int]:
        solid, _, posts = self.plan.row_masks()
        border, span = 1 | 1 << self.plan.width - 1, 2 * self.plan.columns
        wall_bits = [solid]
        for row in range(1, self.plan.rows + 1):
            first = 2 * row * self.stride - self._shift
            east = self.walls[first + 1 : first + span : 2]
            south = self.walls[first + self.stride : first + self.stride + span : 2]
            # Base 4 spreads the digits out to every other bit.
            wall_bits += int(east[::-1], 4) << 2 | border, int(south[::-1], 4) << 1 | posts
        wall_bits[-1] = solid
        return wall_bits


def slices(total: int) -> Iterator[tuple[float, range]]:
    """`range(total)` in pieces, each with the share that comes before it."""
    for first in range(0, total, CELLS_PER_SLICE):
        yield first / total, range(first, min(first + CELLS_PER_SLICE, total))

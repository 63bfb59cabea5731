"""The flat layout that the fast forms share: a cell is a number, and a move is an addition.

Rows are padded, so a move off the edge lands on a number that is no cell. With 3 by 2 cells:

      0    1    2    3
    [ 4] [ 5] [ 6]   7      the neighbours of 5 are 5 - 4, 5 - 1, 5 + 1 and 5 + 4
    [ 8] [ 9] [10]  11
     12   13   14   15

A row's length is even, so the sum of two neighbours is odd along a row and even down a column.
That sum numbers the wall between them.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import TypeVar

from meiro.generate.plan import CELLS_PER_SLICE, COMPASS, ORDERS, Plan, Rolls

T = TypeVar("T")

WALL, OPEN = b"10"  # digits, which `int` can read a row at a time
NO_WAY = len(COMPASS)  # any lower way is an index into `COMPASS`

_IS_WAY = [bytes(b"01"[byte == way] for byte in range(256)) for way in range(NO_WAY)]


@lru_cache(maxsize=64)
def _moves(row_length: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(dx + dy * row_length for dx, dy in order) for order in ORDERS)


class FlatLayout:
    """The cells, with every wall standing. Or the inner posts, with none, for adding walls.

    A post takes the number of the cell to its upper left.
    """

    def __init__(self, plan: Plan, of_posts: bool = False) -> None:
        self.plan = plan
        self.columns, self.rows = plan.columns - of_posts, plan.rows - of_posts
        self.count = self.columns * self.rows
        self.row_length = plan.columns + 2 - plan.columns % 2
        self.size = self.row_length * (plan.rows + 2)
        self.moves = _moves(self.row_length)
        self._shift = self.row_length + 1 if of_posts else 0  # half a cell each way

    @cached_property
    def walls(self) -> bytearray:
        return bytearray([OPEN if self._shift else WALL]) * (2 * self.size)

    def number(self, index: int) -> int:
        """The number of the cell that comes at `index` in reading order."""
        row, column = divmod(index, self.columns)
        return (row + 1) * self.row_length + column

    def filled(self, cell: T, padding: T) -> list[T]:
        row = [cell] * self.columns + [padding] * (self.row_length - self.columns)
        values = row * (self.rows + 2)
        values[: self.row_length] = values[-self.row_length :] = [padding] * self.row_length
        return values

    def filled_bytes(self, cell: int, padding: int) -> bytearray:
        edge = bytearray([padding]) * self.row_length
        return edge + (bytes([cell]) * self.columns + edge[self.columns :]) * self.rows + edge

    def laid_out(self, rolls: Rolls, padding: int = 0) -> bytearray:
        """A roll for each cell. Those of `Plan.orders` index `moves`."""
        edge = bytes([padding]) * self.row_length
        rows = (rolls.take(self.columns) + edge[self.columns :] for _ in range(self.rows))
        return bytearray().join([edge, *rows, edge])

    def wall_bits(self) -> list[int]:
        firsts = range(2 * self.row_length - self._shift, 2 * self.size, self.row_length)
        span = 2 * self.plan.columns
        rows = (self.walls[at + 1 - y % 2 : at + span : 2] for y, at in enumerate(firsts))
        return spread_rows(self.plan, rows)

    def wall_bits_of_tree(self, ways: bytearray) -> list[int]:
        """`Maze.wall_bits` from each cell's way to its parent, with no use of `walls`.

        Read in base 4, a row's digits fall on every other bit, as its cells do among tiles:

            ways          E     S     W
            east       0  1  0  0  0  0  0      moved one tile east, it is the wall to open
            west       0  0  0  0  0  1  0      and this, moved one tile west
            the row    1  0  0  0  0  0  1
        """
        solid, _, posts = self.plan.row_masks()
        wall_bits = [solid]
        for first in range(self.row_length, self.size - self.row_length, self.row_length):
            row = ways[first : first + self.columns][::-1]
            north, west, east, south = [int(row.translate(way), 4) << 1 for way in _IS_WAY]
            wall_bits[-1] ^= north
            wall_bits += posts ^ west >> 1 ^ east << 1, solid ^ south
        return wall_bits


def spread_rows(plan: Plan, rows: Iterable[bytearray]) -> list[int]:
    """`Maze.wall_bits` from rows with a digit for each cell: east walls, then south, and so on."""
    solid, _, posts = plan.row_masks()
    border, wall_bits = 1 | 1 << plan.width - 1, [solid]
    for y, digits in zip(range(1, plan.height - 1), rows, strict=False):
        spread = int(digits[::-1], 4)  # base 4 puts them at every other bit
        wall_bits.append(spread << 2 | border if y % 2 else spread << 1 | posts)
    return [*wall_bits, solid]


def slices(total: int) -> Iterator[tuple[float, range]]:
    """`range(total)` in pieces, each with the share that comes before it."""
    for first in range(0, total, CELLS_PER_SLICE):
        yield first / total, range(first, min(first + CELLS_PER_SLICE, total))


def lowest_first(values: bytearray, bound: int) -> Iterator[int]:
    """The indexes of the values below `bound`, in a stable sort that heeds changes on the way."""
    for value in range(bound):
        index = -1
        while (index := values.find(value, index + 1)) >= 0:
            yield index

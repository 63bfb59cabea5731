"""A tiling is the geometry of a grid: its slots, before any shape picks out some as cells.

Every slot holds a disc about 1 across, and y runs downward from the top left. Floating point
only places things in a drawing. Whatever decides a maze is worked out in integers.
"""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeAlias

from meiro import limits
from meiro.maze import Point
from meiro.passages import Position

# What lies beyond a side, if not a cell. As indexes they fall on the two spare items that end
# every list of cells' states, so that no loop has to test for them.
OUTSIDE, PARAPET = -1, -2

Column: TypeAlias = "array[int]"  # a number for each slot, or for each cell


class Stroke(NamedTuple):
    """A line, or an arc about the middle of the grid: clockwise if `radius` is above 0."""

    x0: float
    y0: float
    x1: float
    y1: float
    radius: float = 0


class Tiling(ABC):
    """The sides of a slot are numbered clockwise. Seeds and recorded runs depend on the numbers."""

    name: ClassVar[str]
    leeway: ClassVar[float] = 60  # as in `Passages`
    has_crossings: ClassVar[bool] = False
    shortest_loop: ClassVar[int] = 4  # the cells round a corner

    columns: int
    rows: int
    count: int
    width: float
    height: float

    @property
    @abstractmethod
    def beyond(self) -> list[Column]:
        """`beyond[side][slot]` is the slot across that side, or `OUTSIDE`."""

    @abstractmethod
    def facing(self) -> list[bytes]:
        """`facing()[side][slot]` is the number that the slot beyond gives to the same side."""

    @abstractmethod
    def centre(self, slot: int) -> Position: ...

    @abstractmethod
    def sides(self, slot: int) -> list[Stroke]:
        """Each begins where the one before it ends."""

    @abstractmethod
    def bearings(self, slot: int) -> Sequence[float]:
        """The angle in which each side faces."""

    @abstractmethod
    def slot_near(self, x: float, y: float) -> int:
        """The slot at a position, or one within two steps of it."""

    @abstractmethod
    def apart(self, a: int, b: int) -> int:
        """About how many steps lie between two slots."""

    def at_least(self, a: int, b: int) -> float:
        """An estimate for A*: no route is shorter, and no move lowers it by more than 1."""
        return self.apart(a, b)

    @abstractmethod
    def size_across(self, length: int) -> tuple[int, int]:
        """The size at which this kind of grid is about so many cells wide, and as high."""

    @abstractmethod
    def edge(self) -> Iterable[int]:
        """The slots that have a side on the outside."""

    @abstractmethod
    def corners(self, slots: Sequence[int]) -> tuple[int, int]:
        """Two of the slots that lie opposite each other."""

    @abstractmethod
    def middle(self, slots: Sequence[int]) -> int:
        """The one of the slots that is nearest their middle."""

    def neighbours(self, slot: int) -> list[int]:
        return [there for column in self.beyond if (there := column[slot]) >= 0]


class Rows(Tiling):
    """Polygons in rows, numbered in reading order. Lengths in integers are thousandths."""

    pitch: ClassVar[Point]  # from one column to the next, and from one row to the next
    overhang: ClassVar[Point] = 0, 0  # what the whole has beyond its columns and rows
    opposite: ClassVar[Sequence[int]]  # of each side

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = limits.grid_size(columns, rows)
        self.count = self.columns * self.rows
        (across, down), (right, below) = self.pitch, self.overhang
        self.extent = self.columns * across + right, self.rows * down + below
        self.width, self.height = self.extent[0] / 1000, self.extent[1] / 1000

    @abstractmethod
    def moves(self, column: int, row: int) -> Sequence[Point]:
        """The columns and rows to the slot beyond each side. Only their parity may matter."""

    @abstractmethod
    def spot(self, slot: int) -> Point:
        """The centre, in thousandths."""

    @abstractmethod
    def outline(self, slot: int) -> Sequence[Point]:
        """From the centre to the corner at which each side begins, in thousandths."""

    @cached_property
    def beyond(self) -> list[Column]:
        columns, numbers = self.columns, array("i", range(self.count))
        beyond = [array("i", [OUTSIDE]) * self.count for _ in self.opposite]
        for row in range(self.rows):
            for parity in 0, 1:
                for side, (dx, dy) in enumerate(self.moves(parity, row)):
                    first = row * columns + parity + 2 * (parity + dx < 0)
                    end, shift = (row + 1) * columns - (dx > 0), dx + dy * columns
                    if 0 <= row + dy < self.rows and first < end:
                        beyond[side][first:end:2] = numbers[first + shift : end + shift : 2]
        return beyond

    def facing(self) -> list[bytes]:
        return [bytes([side]) * self.count for side in self.opposite]

    def centre(self, slot: int) -> Position:
        x, y = self.spot(slot)
        return x / 1000, y / 1000

    def sides(self, slot: int) -> list[Stroke]:
        x, y = self.spot(slot)
        corners = [((x + dx) / 1000, (y + dy) / 1000) for dx, dy in self.outline(slot)]
        return [Stroke(*a, *b) for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]

    def slot_near(self, x: float, y: float) -> int:
        column = min(max(1000 * x / self.pitch[0], 0), self.columns - 1)
        row = min(max(1000 * y / self.pitch[1], 0), self.rows - 1)
        return int(row) * self.columns + int(column)

    def size_across(self, length: int) -> tuple[int, int]:
        (across, down), (right, below) = self.pitch, self.overhang
        return (1000 * length - right + across // 2) // across, (
            1000 * length - below + down // 2
        ) // down

    def edge(self) -> Iterable[int]:
        columns, count = self.columns, self.count
        border = {*range(columns), *range(count - columns, count)}
        border.update(range(0, count, columns), range(columns - 1, count, columns))
        return [slot for slot in border if len(self.neighbours(slot)) < len(self.opposite)]

    def corners(self, slots: Sequence[int]) -> tuple[int, int]:
        if len(slots) == self.count:
            return slots[0], slots[-1]
        return min(slots, key=self._diagonal), max(reversed(slots), key=self._diagonal)

    def _diagonal(self, slot: int) -> int:
        return sum(self.spot(slot))

    def middle(self, slots: Sequence[int]) -> int:
        spots = list(map(self.spot, slots))
        mean_x, mean_y = (sum(spot[axis] for spot in spots) // len(spots) for axis in (0, 1))
        offsets = [(x - mean_x) ** 2 + (y - mean_y) ** 2 for x, y in spots]
        return slots[offsets.index(min(offsets))]

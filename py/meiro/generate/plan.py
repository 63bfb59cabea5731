"""What every generator starts from, and the steps that its plain form yields."""

import struct
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count, permutations
from typing import NamedTuple

from meiro.maze import Point
from meiro.randomness import Source
from meiro.slices import Work

Building = Work[list[int]]  # its result is `Maze.wall_bits`
CELLS_PER_SLICE = 1 << 15

NORTH, WEST, EAST, SOUTH = COMPASS = (0, -1), (-1, 0), (1, 0), (0, 1)
ORDERS = tuple(permutations(COMPASS))  # one roll of a 24-sided die shuffles the four directions

UNMARKED, HELD, NOTED = range(3)

_PICKS = struct.Struct("<512I")
_LOW_SIX_BITS = bytes(range(64)) * 4


class Step(NamedTuple):
    """One thing that a generator does. The first step sets the scene, starting from solid wall.

    `marks` are the changes to its working state: a tile is `HELD` (on the stack, in the frontier),
    `NOTED` (of lesser interest) or `UNMARKED` again. Generators that merge sets mark each tile
    with its set's number, from 1.
    """

    event: str
    at: Point | None
    size: int  # of the working state: the stack's depth, the number of sets
    opened: Sequence[Point] = ()
    walled: Sequence[Point] = ()
    marks: Mapping[Point, int] = {}


class Rolls:
    """Rolls of a fair die, a byte each. Bytes that would favour the low faces are dropped."""

    _BLOCK = 1024

    def __init__(self, source: Source, sides: int) -> None:
        self._source, self._next_block, self._spare = source, 0, b""
        self._faces = (bytes(range(sides)) * (256 // sides + 1))[:256]
        self._unfair = bytes(range(256 - 256 % sides, 256))

    def take(self, wanted: int) -> bytes:
        parts, have = [self._spare], len(self._spare)
        while have < wanted:
            block = self._source.block(self._next_block, self._BLOCK)
            parts.append(block.translate(self._faces, self._unfair))
            have += len(parts[-1])
            self._next_block += 1
        rolls = b"".join(parts)
        self._spare = rolls[wanted:]
        return rolls[:wanted]


def picks_from(source: Source) -> Iterator[int]:
    """Numbers without end, for choosing among n things by `pick % n`.

    They have 30 bits, the most that Python's quick path for small integers takes.
    """

    def batch(number: int) -> tuple[int, ...]:
        block = bytearray(source.block(number, _PICKS.size))
        block[3::4] = block[3::4].translate(_LOW_SIX_BITS)
        return _PICKS.unpack(block)

    return chain.from_iterable(map(batch, count()))


class Plan(NamedTuple):
    """A checked request for a maze. Its points are tiles: cells are odd/odd, posts even/even."""

    columns: int
    rows: int
    algorithm: str
    seed: str
    version: int

    @property
    def width(self) -> int:
        return 2 * self.columns + 1

    @property
    def height(self) -> int:
        return 2 * self.rows + 1

    def source(self, use: str) -> Source:
        purpose = f"{self.algorithm}/{use}"
        return Source(purpose, self.seed, self.columns, self.rows, version=self.version)

    def picks(self, use: str = "picks") -> Iterator[int]:
        return picks_from(self.source(use))

    def orders(self) -> Rolls:
        """Indexes into `ORDERS`."""
        return Rolls(self.source("orders"), len(ORDERS))

    def row_masks(self) -> tuple[int, int, int]:
        """A row of wall bits that is solid, one with only its odd tiles, and one with the even."""
        solid = (1 << self.width) - 1
        return solid, solid // 3, solid ^ solid // 3

    def cells(self) -> list[Point]:
        return [(x, y) for y in range(1, self.height, 2) for x in range(1, self.width, 2)]

    def posts(self) -> list[Point]:
        """The posts that are not part of the border."""
        return [(x, y) for y in range(2, self.height - 1, 2) for x in range(2, self.width - 1, 2)]

    def inside(self) -> list[Point]:
        """Every tile but the border."""
        return [(x, y) for y in range(1, self.height - 1) for x in range(1, self.width - 1)]

    def shuffled_neighbours(self, points: Sequence[Point]) -> dict[Point, list[Point]]:
        """For each point, those two tiles away that are on the map, in an order of its own.

        The first of them to pass some test is a fair pick among all that pass it.
        """
        return {
            (x, y): [
                (x + 2 * dx, y + 2 * dy)
                for dx, dy in ORDERS[roll]
                if 0 <= x + 2 * dx < self.width and 0 <= y + 2 * dy < self.height
            ]
            for (x, y), roll in zip(points, self.orders().take(len(points)), strict=True)
        }


def between(a: Point, b: Point) -> Point:
    """The tile that parts two neighbouring cells, or joins two neighbouring posts."""
    return (a[0] + b[0]) // 2, (a[1] + b[1]) // 2

"""Sets of tiles as integers, so that one shift moves, grows or tests a whole room.

Tile x,y is bit `y * row_length + x`. Each row ends in two spare bits that belong to no tile,
which keeps a set that is shifted sideways from wrapping onto the next row.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, compress

from meiro.maze import Point

NORTH_SIDE, EAST_SIDE, SOUTH_SIDE, WEST_SIDE = SIDES = range(4)
HEADINGS = ((0, -1), (1, 0), (0, 1), (-1, 0))

_DIGIT_TO_FLAG = bytes.maketrans(b"01", b"\0\1")


def opposite(side: int) -> int:
    return side ^ 2


def shifted(tiles: int, offset: int) -> int:
    return tiles << offset if offset >= 0 else tiles >> -offset


def members(tiles: int) -> Iterator[int]:
    """The number of each tile in a sparse set, in reading order."""
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


def flags(tiles: int) -> bytes:
    """One byte for each bit, lowest first."""
    return f"{tiles:b}".encode()[::-1].translate(_DIGIT_TO_FLAG)


class Board:
    """The geometry of one size of floor. It never changes."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.row_length = row_length = width + 2
        self.steps = (-row_length, 1, row_length, -1)
        self.points = [(x, y) for y in range(height) for x in range(row_length)]
        self._columns = [0, *accumulate(1 << y * row_length for y in range(height))]
        self.everywhere = self.box(0, 0, width, height)
        self.inland = self.shrink(self.everywhere)

    def spot(self, x: int, y: int) -> int:
        """The set of one tile."""
        return 1 << y * self.row_length + x

    def box(self, x: int, y: int, width: int, height: int) -> int:
        column = self._columns[height]
        return (column << width) - column << y * self.row_length + x

    def window(self, left: int, top: int, right: int, bottom: int) -> int:
        """As much as is on the board of a box that stops short of `right` and `bottom`."""
        left, top = max(left, 0), max(top, 0)
        return self.box(left, top, min(right, self.width) - left, min(bottom, self.height) - top)

    def line(self, a: Point, b: Point) -> int:
        """The tiles from `a` to `b`, which share a row or a column."""
        (left, top), (right, bottom) = sorted((a, b))
        return self.box(left, top, right - left + 1, bottom - top + 1)

    def listed(self, tiles: int) -> tuple[Point, ...]:
        """A set that is not empty, as points in reading order."""
        first = (tiles & -tiles).bit_length() - 1
        return tuple(compress(self.points[first : tiles.bit_length()], flags(tiles >> first)))

    def spread(self, tiles: int) -> int:
        """A set and all that is one step from it."""
        return tiles | tiles << 1 | tiles >> 1 | tiles << self.row_length | tiles >> self.row_length

    def grow(self, tiles: int) -> int:
        """A set and all that touches it, corners included."""
        tiles |= tiles << 1 | tiles >> 1
        return tiles | tiles << self.row_length | tiles >> self.row_length

    def shrink(self, tiles: int) -> int:
        """A set without its outermost tiles."""
        tiles &= tiles << 1 & tiles >> 1
        return tiles & tiles << self.row_length & tiles >> self.row_length

    def squares(self, tiles: int) -> int:
        """The top left tile of each 2 by 2 block in a set."""
        tiles &= tiles >> 1
        return tiles & tiles >> self.row_length

    def ripples(self, start: int, ground: int, until: int = 0) -> list[int]:
        """Breadth-first search: the tiles of `ground` that are 0, 1, 2, … steps from `start`."""
        row_length, rings = self.row_length, []
        ground &= ~start
        while start:
            rings.append(start)
            if start & until:
                break
            start = (start << 1 | start >> 1 | start << row_length | start >> row_length) & ground
            ground ^= start
        return rings

    def flood(self, start: int, ground: int) -> int:
        """All of `ground` that can be walked to from `start`."""
        row_length, before = self.row_length, 0
        while start != before:
            before = start
            # Adding carries each reached tile east to the end of its run of ground.
            start |= (ground + start ^ ground) & ground
            start |= (start >> 1 | start << row_length | start >> row_length) & ground
        return start


board_of = lru_cache(maxsize=4)(Board)

"""The maze: a rectangle of tiles, each wall or passage, with a start and its goals.

In a generated maze the odd/odd tiles are cells and the even/even tiles are posts:

    #####      2 columns and 1 row of cells
    #   #      5 wide and 3 high in tiles
    #####

A maze read from a file may be any arrangement of tiles.
"""

import operator
from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple, NoReturn

from meiro.errors import MeiroError, quoted
from meiro.pictured import Pictured

Point = tuple[int, int]  # x, y in tiles, from the top left

DIRECTIONS: dict[str, Point] = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

_TILE_TO_DIGIT = b"0" + b"1" * 255
_DIGIT_TO_TILE = bytes.maketrans(b"01", b"\0\1")
_DIGIT_TO_TEXT = bytes.maketrans(b"01", b" #")


class Recipe(NamedTuple):
    """With the size, everything that decides a generated maze."""

    algorithm: str
    seed: str
    braid: int = 0
    version: int = 1


def pack_rows(tiles: bytes | bytearray, width: int) -> tuple[int, ...]:
    """One byte per tile (0 is passage) as one integer per row, in which bit x is tile x."""
    digits = tiles.translate(_TILE_TO_DIGIT)
    return tuple(int(digits[at : at + width][::-1], 2) for at in range(0, len(digits), width))


def row_digits(row: int, width: int) -> bytes:
    """A row of wall bits as b"1" and b"0", left to right."""
    return f"{row:0{width}b}".encode()[::-1]


def unpack_rows(rows: Iterable[int], width: int) -> bytes:
    """The inverse of `pack_rows`: 1 for wall, 0 for passage, in reading order."""
    return b"".join([row_digits(row, width) for row in rows]).translate(_DIGIT_TO_TILE)


class Maze(Pictured):
    """An unchanging tile map. Get one from `generate_maze` or `read_maze`.

    `str(maze)` draws it, and `numpy.asarray(maze)` gives `uint8` tiles indexed `[y, x]`.
    Two mazes are equal if their tiles and ends are.
    """

    # Not a dataclass: importing that module would take a tenth of the page's start-up.
    width: int
    wall_bits: tuple[int, ...]  # one integer per row of tiles; bit x is set where x is wall
    start: Point
    goals: tuple[Point, ...]
    recipe: Recipe | None
    ends_from: str  # options, marks, openings, or the `ends` that chose them

    def __init__(
        self,
        width: int,
        wall_bits: tuple[int, ...],
        start: Point,
        goals: tuple[Point, ...],
        recipe: Recipe | None = None,
        ends_from: str = "corners",
    ) -> None:
        vars(self).update(width=width, wall_bits=wall_bits, start=start, goals=goals)
        vars(self).update(recipe=recipe, ends_from=ends_from)

    def _replace(self, **changes: Any) -> "Maze":
        fields = {name: value for name, value in vars(self).items() if name != "_stride"}
        return Maze(**fields | changes)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a maze cannot be changed")

    __delattr__ = __setattr__

    def _identity(self) -> tuple[object, ...]:
        return self.width, self.wall_bits, self.start, self.goals

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Maze) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    @property
    def height(self) -> int:
        return len(self.wall_bits)

    @property
    def columns(self) -> int:
        return self.width // 2

    @property
    def rows(self) -> int:
        return self.height // 2

    @property
    def goal(self) -> Point:
        """The first goal; only a maze from a file has more."""
        return self.goals[0]

    @property
    def seed(self) -> str | None:
        """The seed that makes this maze again, if it was generated."""
        return self.recipe.seed if self.recipe else None

    @property
    def fingerprint(self) -> str:
        """The first 16 hex digits of the SHA-256 of the `text` format."""
        return sha256(self._text()).hexdigest()[:16]

    def is_wall(self, x: int, y: int) -> bool:
        """Whether a tile is wall. The outside is."""
        inside = 0 <= x < self.width and 0 <= y < len(self.wall_bits)
        return not inside or bool(self.wall_bits[y] >> int(x) & 1)  # NumPy cannot shift so far

    @cached_property
    def _stride(self) -> int:
        """The tiles from one cell to the next."""
        from meiro.cells import has_cells, is_cell

        return 2 if has_cells(self) and all(map(is_cell, (self.start, *self.goals))) else 1

    @property
    def cells(self) -> list[Point]:
        """Their tiles, in reading order. On a map not made of cells, every passage tile is one."""
        stride, tiles, width = self._stride, self.tiles(), self.width
        return [
            (x, y)
            for y in range(stride - 1, self.height, stride)
            for x in range(stride - 1, width, stride)
            if not tiles[y * width + x]
        ]

    def neighbours(self, cell: Point) -> list[Point]:
        """The cells that are one move from this one."""
        stride = self._stride
        try:
            x, y = map(operator.index, cell)
        except (TypeError, ValueError):
            x = y = -1
        if self.is_wall(x, y) or (stride == 2 and not x & y & 1):
            raise MeiroError(f"{quoted(cell)} is not one of maze.cells, such as {self.start}")
        return [
            to
            for dx, dy in DIRECTIONS.values()
            if not self.is_wall(x + dx, y + dy)
            and not self.is_wall(*(to := (x + dx * stride, y + dy * stride)))
        ]

    def edges(self) -> list[tuple[Point, Point]]:
        """Every passage once, with the cell that is first in reading order first."""
        stride, tiles, width, height = self._stride, self.tiles(), self.width, self.height
        return [
            ((x, y), (x + dx * stride, y + dy * stride))
            for x, y in self.cells
            for dx, dy in ((1, 0), (0, 1))
            if x + dx * stride < width
            and y + dy * stride < height
            and not tiles[(y + dy) * width + x + dx]
        ]

    def tiles(self) -> bytes:
        """1 for wall and 0 for passage, in reading order."""
        return unpack_rows(self.wall_bits, self.width)

    def _text(self) -> bytes:
        lines = [row_digits(row, self.width) for row in self.wall_bits]
        return b"\n".join([*lines, b""]).translate(_DIGIT_TO_TEXT)

    def __str__(self) -> str:
        return self._text().decode()

    def __repr__(self) -> str:
        made = f", {self.recipe.algorithm}, seed {self.seed!r}" if self.recipe else ""
        return f"<Maze of {self.width}x{self.height} tiles{made}>"

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy as np

        if copy is False:
            raise ValueError("a maze holds packed bits, so its array is always a copy")
        tiles = np.frombuffer(self.tiles(), np.uint8).reshape(self.height, self.width)
        return tiles.astype(np.uint8 if dtype is None else dtype)

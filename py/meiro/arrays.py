"""Mazes from NumPy arrays and nested lists: `[y][x]`, with 1 for wall and 0 for passage.

As in a file of digits, a single 2 marks the start and each 3 a goal.
"""

import re
from typing import Any

from meiro.ends import check_map_size, with_ends
from meiro.errors import MeiroError, quoted
from meiro.maze import Maze, Point, pack_rows

_VALUES = {value: value for value in range(4)}  # True and 1.0 are found under 1
_ONLY_WALLS = bytes.maketrans(b"\2\3", b"\0\0")
_EXPECTED = "a maze must be a Maze, a 2-D array or a list of rows"
_HINTS = {"str": "; read_maze reads a file"}


def as_maze(value: Any) -> Maze:
    """A `Maze` as it is, or the maze that an array or a list of rows describes."""
    if isinstance(value, Maze):
        return value
    if hasattr(value, "to_maze"):  # a floor, whose own array holds more than walls
        return as_maze(value.to_maze())
    if isinstance(value, list | tuple):
        width, tiles = _from_rows(value)
    elif hasattr(value, "__array__"):
        width, tiles = _from_array(value)
    else:
        kind = type(value).__name__
        raise MeiroError(f"{_EXPECTED}, not {kind}{_HINTS.get(kind, '')}")

    def marked(mark: bytes) -> list[Point]:
        return [(at.start() % width, at.start() // width) for at in re.finditer(mark, tiles)]

    if tiles.count(2) > 1 or (3 in tiles and 2 not in tiles):
        raise MeiroError(
            f"2 and 3 mark the start and goal only where 2 occurs once, not {tiles.count(2)} times;"
            " pass the walls alone, such as `array == 1`"
        )
    rows = pack_rows(tiles.translate(_ONLY_WALLS), width)
    if 2 not in tiles:
        return with_ends(width, rows)
    return with_ends(width, rows, marked(b"\2")[0], marked(b"\3"))


def _from_rows(rows: list[Any] | tuple[Any, ...]) -> tuple[int, bytes]:
    for y, row in enumerate(rows):
        is_row = hasattr(row, "__len__") and getattr(row, "ndim", 1) == 1
        if not is_row or isinstance(row, str | dict | set):
            raise MeiroError(f"{_EXPECTED} of 0 and 1, but row {y} is {quoted(row)}")
        if len(row) != len(rows[0]):
            raise MeiroError(f"row {y} has {len(row)} tiles, but row 0 has {len(rows[0])}")
    width = len(rows[0]) if rows else 0
    check_map_size(width, len(rows))
    tiles = bytearray()
    for y, row in enumerate(rows):
        try:
            tiles.extend(map(_VALUES.__getitem__, row))
        except (KeyError, TypeError):
            x = next(x for x, tile in enumerate(row) if not _is_tile(tile))
            raise _not_a_tile(row[x], x, y) from None
    return width, bytes(tiles)


def _is_tile(value: Any) -> bool:
    try:
        return value in _VALUES
    except TypeError:
        return False


def _from_array(value: Any) -> tuple[int, bytes]:
    import numpy as np

    array = np.asarray(value)
    if array.ndim != 2:
        raise MeiroError(f"{_EXPECTED}, not a {array.ndim}-D array")
    height, width = array.shape
    check_map_size(width, height)
    if array.dtype.kind not in "biuf":
        return _from_rows(array.tolist())
    with np.errstate(invalid="ignore"):  # NaN is reported below
        tiles = array.astype(np.uint8)
    wrong = (tiles != array) | (tiles > max(_VALUES))
    if wrong.any():
        y, x = divmod(int(wrong.argmax()), width)
        raise _not_a_tile(array[y, x].item(), x, y)
    return width, tiles.tobytes()


def _not_a_tile(value: Any, x: int, y: int) -> MeiroError:
    return MeiroError(
        f"tile {x},{y} is {quoted(value)}, not 0 (passage) or 1 (wall);"
        " pass the walls alone, such as `array == wall`"
    )

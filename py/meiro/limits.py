"""Every limit, and the checks that refuse input beyond one before anything is allocated."""

import operator
from typing import Any

from meiro.errors import MeiroError, quoted

SEED_LENGTH = 200  # characters
LINK_LENGTH = 200_000  # characters

# Mazes, in cells.
MAZE_SIDE = 100_000  # a streamed maze has this limit on its columns, and none on its rows
MAZE_CELLS = 4096 * 4096
PAGE_SIDE = 2048

# Maps that are read from a file, an array or a link. Images and links count once decompressed.
FILE_BYTES = 256 * 1024 * 1024
MAP_TILES = 8193 * 8193
PAGE_MAP_SIDE = 2 * PAGE_SIDE + 1
IMAGE_PIXELS = 80_000_000

PRINT_PAGES = 50

# A recorded run. A step takes a byte or two once decompressed.
RUN_BYTES = 8_000_000
RUN_MILLISECONDS = 1000 * 60 * 60 * 1000


def whole_number(field: str, value: Any, low: int, high: int | None = None) -> int:
    """`value` as an int from `low` to `high`, or an error that names `field`."""
    try:
        number = None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        number = None
    if number is not None and low <= number and (high is None or number <= high):
        return number
    span = f"of at least {low}" if high is None else f"from {low} to {high}"
    raise MeiroError(
        f"{field} must be a whole number {span}, not {quoted(value)}",
        "range",
        field=field,
        value=quoted(value),
        low=low,
        high="∞" if high is None else high,
    )


def known_version(field: str, value: Any, newest: int) -> int:
    """`value` as a version that this release can reproduce."""
    version = whole_number(field, value, 1)
    if version > newest:
        raise MeiroError(
            f"{field}={quoted(version)} needs a newer Meiro: this one goes up to {newest}",
            "newer",
            field=field,
            value=quoted(version),
            newest=newest,
        )
    return version


def maze_size(columns: Any, rows: Any) -> tuple[int, int]:
    """The size of a maze that fits in memory."""
    columns = whole_number("columns", columns, 1, MAZE_SIDE)
    rows = whole_number("rows", rows, 1, MAZE_SIDE)
    if columns * rows > MAZE_CELLS:
        raise MeiroError(
            f"size {columns}x{rows} is past the limit of {MAZE_CELLS:,} cells (4096x4096)",
            "cells",
            value=f"{columns}x{rows}",
            high=MAZE_CELLS,
        )
    return columns, rows

"""Every limit, and the checks that refuse input beyond one before anything is allocated."""

import operator
from collections.abc import Collection
from typing import Any, TypeVar, cast

from meiro.errors import MeiroError, quoted

SEED_LENGTH = 200  # characters
LINK_LENGTH = 200_000  # characters

# Mazes, in cells.
MAZE_SIDE = 100_000  # a streamed maze has this limit on its columns, and none on its rows
MAZE_CELLS = 4096 * 4096
WILSON_SIDE = 20_000  # its walks take the square of the longer side, in steps
PAGE_SIDE = 2048

# Mazes on another grid, or with a shape or chosen ends. The cells are counted before any shape.
GRID_SIDE = 4096
GRID_CELLS = 2048 * 2048
RINGS = 1000
SHAPE_TEXT_LENGTH = 40  # characters
PAGE_GRID_CELLS = 512 * 512

# A maze with a twist, from a file. A position is a cell, with the keys held or the Minotaur's cell.
TWIST_STATES = 1_000_000
KEY_COLOURS = 6

# Dungeon floors, in tiles.
SMALLEST_FLOOR = (40, 20)
LARGEST_FLOOR = (200, 100)
FLOOR_DEPTH = 1_000_000

# Maps that are read from a file, an array or a link. Images and links count once decompressed.
FILE_BYTES = 256 * 1024 * 1024
FILE_LINES = 1_000_000
IMAGE_PIXELS = 80_000_000
IMAGE_SIDE = 500_000
MAP_TILES = 8193 * 8193
ROUTE_TILES = 20_000_000  # as a list of pairs, 1.5 GB
PAGE_FILE_BYTES = 64 * 1024 * 1024
PAGE_IMAGE_PIXELS = 20_000_000
PAGE_MAP_SIDE = 2 * PAGE_SIDE + 1
PAGE_MAP_GOALS = 10_000

# Diffs, for each file. Past a window nothing is refused, but a diff may be longer than it need be.
DIFF_WINDOW_LINES = 2_000_000
DIFF_WINDOW_LINE_BYTES = 64 * 1024 * 1024
DIFF_WINDOW_BYTES = 500_000  # by words or characters
GRAPH_ITEMS = 4_000_000  # an edit graph cannot be drawn a window at a time

# The lab.
BUILD_SIDE = 64  # cells; any more and no step could be made out
CODE_SIDE = 32  # cells, of a maze that a user's program works on
CODE_LENGTH = 20_000  # characters
CODE_STEPS = 50_000  # pairs yielded, or calls of `neighbours`
CODE_OUTPUT = 20_000  # characters; more is not shown
CODE_MEMORY = 256 * 1024 * 1024
CODE_ANSWER = 2 * 1024 * 1024
SEARCHED_GRID_SIDE = 100  # cells, off plain squares
PAGE_DIFF_LENGTH = 2_000_000  # characters of one text
PAGE_DIFF_ITEMS = 300_000

# Printed sheets.
PRINT_PAGES = 50
BOOK_MAZES = 300
PRINT_CELLS = 2_000_000  # in all of the mazes together
TITLE_LENGTH = 80  # characters

# A recorded run. A step takes a byte or two once decompressed.
RUN_BYTES = 8_000_000
RUN_MILLISECONDS = 1000 * 60 * 60 * 1000
SAVED_DEPTH = 100_000  # rows of a saved descent; restoring makes them all again
DEFENCE_MOVES = 200  # between two waves; opening a save or a link makes them all again

# Past these nothing is refused, but less is shown or shared.
SHARED_MAP_LENGTH = 32_000  # characters; longer links stop surviving mail and chat programs
SHARED_DIFF_LENGTH = 16_000  # characters of the whole link
ANIMATED_TILES = 300_000  # in the lab, a larger map gets only its result
TRACED_PLACES = 20_000  # tiles or cells; a search of a larger map is shown without its code
GRAPH_NODES = 300_000  # the search that a picture of an edit graph shows is stopped here
SHOWN_SIDE = 161  # tiles; a larger drawing on the terminal would only scroll the answer away
PAGE_PHOTO_PIXELS = 4_000_000  # the page shrinks a larger JPEG before reading it
SVG_SIDE = 1000  # pixels; a smaller SVG is drawn enlarged, to be read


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


Choice = TypeVar("Choice", bound=str)


def one_of(field: str, value: object, choices: Collection[Choice]) -> Choice:
    """`value` if it is among `choices`, or an error that lists them."""
    if isinstance(value, str) and value in choices:
        return cast(Choice, value)
    listed = ", ".join(choices)
    raise MeiroError(
        f"{field} must be one of {listed}, not {quoted(value)}",
        "choice",
        field=field,
        value=quoted(value),
        choices=listed,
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


def grid_size(columns: Any, rows: Any) -> tuple[int, int]:
    """The size of a maze whose cells each take a few numbers, and not a few bits."""
    columns = whole_number("columns", columns, 1, GRID_SIDE)
    rows = whole_number("rows", rows, 1, GRID_SIDE)
    check_grid_cells(columns, rows, columns * rows, GRID_CELLS)
    return columns, rows


def check_grid_cells(columns: int, rows: int, cells: int, most: int) -> None:
    if cells > most:
        raise MeiroError(
            f"size {columns}x{rows} has {cells:,} cells, and the limit for this kind of maze"
            f" is {most:,}",
            "cells",
            value=f"{columns}x{rows}",
            high=most,
        )


def check_route(tiles: int) -> None:
    if tiles > ROUTE_TILES:
        raise MeiroError(f"the route has {tiles:,} tiles, and the limit is {ROUTE_TILES:,}")

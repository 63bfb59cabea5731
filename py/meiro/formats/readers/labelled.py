"""Kinds of file whose symbols have one fixed meaning: Moving AI maps, dungeons, hex cells."""

import re

from meiro.dungeon import tiles as legend
from meiro.ends import check_map_size, with_ends
from meiro.formats.readers.body import find_body
from meiro.formats.readers.common import Line, Reading, fault
from meiro.formats.readers.shapes import is_framed
from meiro.formats.readers.symbols import Grid
from meiro.grid import Maze, Point

_MOVING_AI_FIELD = re.compile(r"\s*(height|width)\s+([0-9]{1,9})\s*", re.IGNORECASE)
_MOVING_AI_OPEN, _MOVING_AI_WALLS = ".GS", "@OTW"

_DUNGEON_SYMBOLS = "".join(legend.NAMES)
_DUNGEON_OPEN = legend.WALKABLE + legend.LOCKED_DOOR

_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8


def read_moving_ai(lines: list[Line]) -> Reading | None:
    """A benchmark map. Its G and S are kinds of ground, not marks."""
    lines = [line._replace(text=line.text.strip()) for line in lines if line.text.strip()]
    end = next((at for at, line in enumerate(lines[:12]) if line.text.lower() == "map"), 0)
    found = filter(None, (_MOVING_AI_FIELD.fullmatch(line.text) for line in lines[:end]))
    size = {field[1].lower(): int(field[2]) for field in found}
    if len(size) < 2:
        return None
    width, height, rows = size["width"], size["height"], lines[end + 1 :]
    check_map_size(width, height)
    if len(rows) != height:
        message = f"the header promises {height} rows, but the file has {len(rows)}"
        raise fault(lines[end].number, message, "size", promised=height, found=len(rows))
    for row in rows:
        if rest := row.text.lstrip(_MOVING_AI_OPEN + _MOVING_AI_WALLS):
            message = f"{rest[0]!r} is not a tile of a Moving AI map"
            raise fault(row.number, message, "cell", symbol=rest[0])
        if len(row.text) != width:
            message = f"this row has {len(row.text)} tiles, but the header says {width}"
            raise fault(row.number, message, "width", found=len(row.text), usual=width)
    return Reading(with_ends(width, Grid.of(rows).bits(_MOVING_AI_WALLS)), "movingai")


def read_dungeon(lines: list[Line]) -> Reading | None:
    """Our own dungeon text, in which `#` is a corridor and a space is rock."""
    rows = [line for line in lines if not line.text.strip(_DUNGEON_SYMBOLS)]
    needed = legend.WALLS + legend.FLOOR + legend.STAIRS_UP + legend.STAIRS_DOWN
    if not all(any(symbol in row.text for row in rows) for symbol in needed):
        return None
    is_trimmed = len({len(row.text) for row in rows if row.text}) > 1
    drawn = [row.number for row in rows if row.text.strip()]

    def is_blank(line: Line) -> bool:
        # Once trimmed, the rock above the rooms is empty lines, and positions count them.
        return not line.text and not (is_trimmed and line.number < drawn[0])

    def is_note(line: Line) -> bool:
        strange = [symbol for symbol in line.text if symbol not in _DUNGEON_SYMBOLS]
        if strange and any(symbol in line.text for symbol in ("--", "|", "##")):
            message = f"{strange[0]!r} is not a tile of a dungeon"
            raise fault(line.number, message, "cell", symbol=strange[0])
        return bool(strange)

    body = find_body(lines, is_note, is_blank)
    return Reading(dungeon_map(body.rows), "dungeon", skipped=body.skipped())


def dungeon_map(rows: list[Line]) -> Maze:
    """Where one can walk with every door open, from the stairs up to the stairs down."""
    width = max(len(row.text) for row in rows)
    check_map_size(width, len(rows))
    grid = Grid.of([row._replace(text=row.text.ljust(width)) for row in rows])
    starts = grid.places(legend.STAIRS_UP)
    if len(starts) > 1:
        message = "a second way up means a second floor; keep one in the file"
        raise fault(rows[starts[1][1]].number, message, "several")
    walls = "".join(symbol for symbol in grid.counts if symbol not in _DUNGEON_OPEN)
    start = starts[0] if starts else None
    return with_ends(width, grid.bits(walls), start, grid.places(legend.STAIRS_DOWN))


def read_hex_cells(lines: list[Line]) -> Reading | None:
    """A hex digit for each cell, with a bit for each of its walls; then perhaps `x,y` of the ends.

    Every inner wall is stated by two cells, so a file of another kind cannot pass by accident.
    """
    first = lines[0].text.strip()
    if not re.fullmatch("[0-9A-Fa-f]{3,}", first) or set(first) <= set("01234"):
        return None
    cells = []
    for line in lines:
        if not re.fullmatch(f"[0-9A-Fa-f]{{{len(first)}}}", line.text.strip()):
            break
        cells.append([int(digit, 16) for digit in line.text.strip()])
    width = 2 * len(first) + 1
    check_map_size(width, 2 * len(cells) + 1)
    rows = [_level_walls(cells[0], _NORTH)]
    for row in cells:
        west, east = _upright_walls(row, _WEST), _upright_walls(row, _EAST) << 2
        if rows[-1] != _level_walls(row, _NORTH) or (west ^ east) & ~(1 | 1 << width - 1):
            return None
        rows += [west | east, _level_walls(row, _SOUTH)]
    if not is_framed(width, rows):
        return None
    rest = [line for line in lines[len(cells) :] if line.text.strip()]
    ends = [end for line in rest[:2] if (end := _cell_at(line.text, len(first), len(cells)))]
    ends = ends if len(ends) == 2 else []
    maze = with_ends(width, tuple(rows), ends[0] if ends else None, ends[1:])
    return Reading(maze, "hex", skipped=tuple(line.number for line in rest[len(ends) :]))


def _upright_walls(cells: list[int], side: int) -> int:
    return int("".join("01" if cell & side else "00" for cell in reversed(cells)), 2)


def _level_walls(cells: list[int], side: int) -> int:
    return int("1" + "".join("11" if cell & side else "01" for cell in reversed(cells)), 2)


def _cell_at(text: str, columns: int, rows: int) -> Point | None:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)
    if found and int(found[1]) < columns and int(found[2]) < rows:
        return 2 * int(found[1]) + 1, 2 * int(found[2]) + 1
    return None

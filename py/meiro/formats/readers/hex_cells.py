"""Mazes saved as one hex digit for each cell."""

import re

from meiro.ends import check_map_size, with_ends
from meiro.formats.readers.common import Line, Reading
from meiro.formats.readers.likeness import is_framed
from meiro.maze import Point

_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8
_TOP_ROW = re.compile(r" *(?![0-4]+[ ,]*$)[0-9A-Fa-f]{3,}[ ,]*")  # not a matrix of digits


def read_hex_cells(lines: list[Line]) -> Reading | None:
    """A hex digit for each cell, with a bit for each of its walls; then perhaps `x,y` of the ends.

    Every inner wall is stated by two cells, so a file of another kind cannot pass by accident.
    """
    top = next((at for at, line in enumerate(lines[:9]) if _TOP_ROW.fullmatch(line.text)), None)
    if top is None:
        return None
    titles = [line for line in lines[:top] if line.text.strip()]
    lines = [line._replace(text=text) for line in lines[top:] if (text := line.text.strip(" ,"))]
    first = lines[0].text
    cells = []
    for line in lines:
        if not re.fullmatch(f"[0-9A-Fa-f]{{{len(first)}}}", line.text):
            break
        cells.append([int(digit, 16) for digit in line.text])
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
    rest = lines[len(cells) :]
    ends = [end for line in rest[:2] if (end := _cell_at(line.text, len(first), len(cells)))]
    ends = ends if len(ends) == 2 else []
    maze = with_ends(width, tuple(rows), ends[0] if ends else None, ends[1:])
    return Reading(maze, "hex", skipped=tuple(line.number for line in titles + rest[len(ends) :]))


def _upright_walls(cells: list[int], side: int) -> int:
    return int("".join("01" if cell & side else "00" for cell in reversed(cells)), 2)


def _level_walls(cells: list[int], side: int) -> int:
    return int("1" + "".join("11" if cell & side else "01" for cell in reversed(cells)), 2)


def _cell_at(text: str, columns: int, rows: int) -> Point | None:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*", text)
    if found and int(found[1]) < columns and int(found[2]) < rows:
        return 2 * int(found[1]) + 1, 2 * int(found[2]) + 1
    return None

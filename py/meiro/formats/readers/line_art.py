"""Line drawings, in which walls are thin and stand on a lattice of posts.

    +--+--+      o---o---o       _ _       ┌───┐
    |S    |      | S     |      |_  |      ├─╴ │
    +--+  +      o---o   o      |_ _|      └───┘

The last two are first redrawn like the first. A cell may be any number of characters wide and
high, but all must be alike: every stroke has to land on the lattice, or the file is refused.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from math import gcd

from meiro.ends import check_map_size, with_ends
from meiro.errors import MeiroError, quoted
from meiro.formats.readers.body import Body, check_stated_size
from meiro.formats.readers.common import Line, Options, Reading, fault, several_mazes
from meiro.formats.readers.pasted import check_spaces_survived
from meiro.formats.readers.symbols import GOALS, STARTS, WALLS, Grid, find_marks

_OPEN = " .*·" + STARTS + GOALS
_POSTS = "+o.:*'-| "

# Box-drawing characters, by the arms that each has.
_UP = "│└┘├┤┴┼╵╰╯┃┗┛┣┫┻╋╹║╚╝╠╣╩╬"
_DOWN = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬"
_UPRIGHT, _LEVEL, _STUBS = "│┃║", "─━═", "╴╶╸╺"
_BOX = _UP + _DOWN + _LEVEL + _STUBS
_BOX_TO_ASCII = (
    dict.fromkeys(map(ord, _BOX), "+")
    | dict.fromkeys(map(ord, _UPRIGHT), "|")
    | dict.fromkeys(map(ord, _LEVEL), "-")
)


def is_drawing(body: Body) -> bool:
    symbols = set().union(*(row.text[:1000] for row in body.rows[:9]))
    if symbols & set(WALLS):
        return False
    posts = body.rows[0].text.startswith(("+-", "o-", "+ "))
    return bool(symbols & set(_BOX) or ("-" in symbols and posts) or "|" in symbols)


def read_drawing(body: Body, options: Options) -> Reading:
    for row in body.rows:
        if label := re.search("[A-Za-z]{3,}", row.text):
            message = (
                f"the label {quoted(label[0])} hides where the strokes are;"
                " remove it, and give the start and goal with --from and --to"
            )
            raise fault(row.number, message, "label", symbol=quoted(label[0]))
    check_spaces_survived(body.rows)
    width = max(len(row.text) for row in body.rows)
    check_map_size(width // 4 + 1, len(body.rows))
    lines = [row._replace(text=row.text.ljust(width)) for row in body.rows]
    if set(lines[0].text) & set(_BOX):
        lines = _from_box(lines)
    elif "_" in lines[0].text:
        lines = _from_underscores(lines)
    else:
        lines = _with_bare_rows(lines)
    grid = Grid.of(_tile_rows(lines))
    width = len(grid.lines[0].text)
    check_map_size(width, len(grid.lines))
    check_stated_size(body, width, len(grid.lines))
    maze = with_ends(width, grid.bits("#"), *find_marks(grid, "#", options))
    return Reading(maze, "drawing", skipped=body.skipped())


def _with_bare_rows(lines: list[Line]) -> list[Line]:
    """A blank line between rows of posts is a corridor from side to side, or parts two mazes."""
    restored = lines[:1]
    for above, below in pairwise(lines):
        if below.after_gap and above.text[0] == below.text[0] == lines[0].text[0] in "+o":
            are_borders = all(len(row.text.split()) <= 2 for row in (above, below))
            if not are_borders or above is lines[0] or below is lines[-1]:
                restored.append(Line(below.number - 1, " " * len(below.text)))
        restored.append(below)
    return restored


def _from_box(lines: list[Line]) -> list[Line]:
    """Where rows of posts follow one another directly, draw the row of cells between them."""
    corners = set(_BOX) - set(_UPRIGHT)
    plain = [line._replace(text=line.text.translate(_BOX_TO_ASCII)) for line in lines]
    if _pitch(y for y, line in enumerate(lines) if corners & set(line.text)) != 1:
        return plain
    redrawn = plain[:1]
    for above, below, posts in zip(lines, lines[1:], plain[1:], strict=False):
        uprights = [character in _DOWN for character in above.text]
        for x, (upright, character) in enumerate(zip(uprights, below.text, strict=True)):
            if upright != (character in _UP):
                raise _stray(below, x)
        if not any(uprights):
            raise several_mazes(below.number)
        cells = "".join("|" if upright else " " for upright in uprights)
        redrawn += [Line(below.number, cells), posts._replace(text=posts.text.replace("|", "+"))]
    return redrawn


def _from_underscores(lines: list[Line]) -> list[Line]:
    """A line holds both a row of cells and, in its underscores, the floor beneath them."""
    height = _pitch(y for y, line in enumerate(lines) if "_" in line.text)
    redrawn = [lines[0]._replace(text=lines[0].text.replace("_", "-"))]
    for y, line in enumerate(lines[1:], 1):
        redrawn.append(line._replace(text=line.text.replace("_", " ")))
        if y % max(height, 1) == 0:
            redrawn.append(Line(line.number, re.sub("[^_]", " ", line.text).replace("_", "-")))
    return redrawn


def _pitch(places: Iterable[int]) -> int:
    return gcd(*places)


def _tile_rows(lines: list[Line]) -> list[Line]:
    """Rows of one character per tile, with `#` for wall."""
    post = lines[0].text[0] if lines[0].text.startswith(("o", ".-", ":")) else "+"
    levels = [y for y, line in enumerate(lines) if "-" in line.text or post in line.text[:1]]
    last = len(lines[0].text) - 1
    columns = {last, *(x for x, symbol in enumerate(lines[0].text) if symbol == post)}
    for line in lines[:200]:  # any stroke that lies off their lattice is caught below
        columns.update(found.start() for found in re.finditer(r"[|+]", line.text))
    across, down = _pitch(columns), _pitch([*levels, len(lines) - 1])
    if across < 2:
        raise _uneven(_first_stray_upright(lines))
    if down < 2:
        raise _uneven_rows(lines, levels)
    rows = [_post_row(lines[0], across)]
    for y in range(down, len(lines), down):
        rows += [_cell_row(lines[y - down + 1 : y], across), _post_row(lines[y], across)]
    return rows


def _post_row(line: Line, across: int) -> Line:
    _check_symbols(line, 0, across, _POSTS)
    strokes = []
    for offset in range(1, across):
        _check_symbols(line, offset, across, "-" + _OPEN)
        strokes.append(Line(line.number, line.text[offset::across].replace("-", "#")))
    sides = _merged(strokes)
    return Line(line.number, "#" + "#".join(sides) + "#")


def _cell_row(lines: list[Line], across: int) -> Line:
    for line in lines:
        for offset in range(across):
            _check_symbols(line, offset, across, _OPEN if offset else "|" + _OPEN)
    sides = _merged([line._replace(text=line.text[::across].replace("|", "#")) for line in lines])
    cells = _merged(
        [line._replace(text=line.text[x::across]) for line in lines for x in range(1, across)]
    )
    tiles = [""] * (len(sides) + len(cells))
    tiles[::2], tiles[1::2] = sides, cells
    return Line(lines[0].number, "".join(tiles))


def _merged(slices: list[Line]) -> str:
    """The tiles that several slices of characters show. A wall must show in all of them."""
    tiles = slices[0].text
    for other in slices[1:]:
        if other.text == tiles:
            continue
        if any((a == "#") != (b == "#") for a, b in zip(tiles, other.text, strict=True)):
            message = "a wall is drawn only part of the way between two posts; finish or erase it"
            raise fault(other.number, message, "part-wall")
        tiles = "".join(a if a.isalpha() else b for a, b in zip(tiles, other.text, strict=True))
    return tiles


def _check_symbols(line: Line, offset: int, across: int, allowed: str) -> None:
    symbols = line.text[offset::across]
    if rest := symbols.lstrip(allowed):
        raise _stray(line, offset + (len(symbols) - len(rest)) * across)


def _stray(line: Line, x: int) -> MeiroError:
    symbol = line.text[x]
    message = f"{symbol!r} does not fit the line drawing around it; mend or remove it"
    return fault(line.number, message, "stroke", symbol=symbol)


def _first_stray_upright(lines: list[Line]) -> Line:
    pitch = 0
    for line in lines:
        for found in re.finditer(r"[|+o]|\S(?=\s*$)", line.text):
            pitch = gcd(pitch, found.start()) if found[0] not in "-" else pitch
        if pitch == 1:
            return line
    return lines[0]


def _uneven_rows(lines: list[Line], levels: list[int]) -> MeiroError:
    for line in lines:
        if line.after_gap:
            return several_mazes(line.number - 1)
    step = levels[1] if len(levels) > 1 and levels[1] > 1 else 2
    return _uneven(lines[next((y for y in levels if y % step), -1)])


def _uneven(line: Line) -> MeiroError:
    message = (
        "the strokes stop lining up as cells; mend the drawing,"
        " or read each character as a tile with --wall '+-|'"
    )
    return fault(line.number, message, "uneven")

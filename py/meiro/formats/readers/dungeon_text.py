"""A dungeon floor as a map to walk."""

from meiro.ends import check_map_size, with_ends
from meiro.floors import tiles
from meiro.formats.readers.body import find_body
from meiro.formats.readers.common import Line, Reading, fault
from meiro.formats.readers.symbols import Grid
from meiro.maze import Maze

_SYMBOLS = "".join(tiles.NAMES)


def read_dungeon(lines: list[Line]) -> Reading | None:
    """Our own dungeon text, in which `#` is a corridor and a space is rock."""
    lines = [line._replace(text=line.text.removesuffix(",")) for line in lines]
    rows = [line for line in lines if not line.text.strip(_SYMBOLS)]
    needed = tiles.WALLS + tiles.FLOOR + tiles.STAIRS_UP + tiles.STAIRS_DOWN
    if not all(any(symbol in row.text for row in rows) for symbol in needed):
        return None
    is_trimmed = len({len(row.text) for row in rows if row.text}) > 1
    drawn = [row.number for row in rows if row.text.strip()]

    def is_blank(line: Line) -> bool:
        # Once trimmed, the rock above the rooms is empty lines, and positions count them.
        return not line.text and not (is_trimmed and line.number < drawn[0])

    def is_note(line: Line) -> bool:
        strange = [symbol for symbol in line.text if symbol not in _SYMBOLS]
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
    starts = grid.places(tiles.STAIRS_UP)
    if len(starts) > 1:
        message = "a second way up means a second floor; keep one in the file"
        raise fault(rows[starts[1][1]].number, message, "several")
    walls = "".join(symbol for symbol in grid.counts if symbol not in tiles.OPEN_ONCE_UNLOCKED)
    start = starts[0] if starts else None
    return with_ends(width, grid.bits(walls), start, grid.places(tiles.STAIRS_DOWN))

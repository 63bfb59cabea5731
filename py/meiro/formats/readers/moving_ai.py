"""The maps of the Moving AI pathfinding benchmarks."""

import re

from meiro.ends import check_map_size, with_ends
from meiro.formats.readers.body import is_prose
from meiro.formats.readers.common import Line, Reading, fault
from meiro.formats.readers.symbols import Grid

_FIELD = re.compile(r"\s*(height|width)\s+([0-9]{1,9})\s*", re.IGNORECASE)
_OPEN, _WALLS = ".GS", "@OTW"


def read_moving_ai(lines: list[Line]) -> Reading | None:
    """A benchmark map. Its G and S are kinds of ground, not marks."""
    lines = [line._replace(text=line.text.strip(" \t,")) for line in lines if line.text.strip()]
    end = next((at for at, line in enumerate(lines[:12]) if line.text.lower() == "map"), 0)
    found = filter(None, (_FIELD.fullmatch(line.text) for line in lines[:end]))
    size = {field[1].lower(): int(field[2]) for field in found}
    if len(size) < 2:
        return None
    width, height, rows = size["width"], size["height"], lines[end + 1 :]
    check_map_size(width, height)
    while len(rows) > height and is_prose(rows[-1].text, _WALLS):  # a footer
        rows.pop()
    if len(rows) != height:
        message = f"the header promises {height} rows, but the file has {len(rows)}"
        raise fault(lines[end].number, message, "size", promised=height, found=len(rows))
    for row in rows:
        if rest := row.text.lstrip(_OPEN + _WALLS):
            message = f"{rest[0]!r} is not a tile of a Moving AI map"
            raise fault(row.number, message, "cell", symbol=rest[0])
        if len(row.text) != width:
            message = f"this row has {len(row.text)} tiles, but the header says {width}"
            raise fault(row.number, message, "width", found=len(row.text), usual=width)
    return Reading(with_ends(width, Grid.of(rows).bits(_WALLS)), "movingai")

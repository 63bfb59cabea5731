"""The little pictures at a maze's start and goal. They are the drawings that shape mazes."""

from functools import cache

from meiro.formats.colours import INK
from meiro.formats.vector.marks import Area, Group, Line, Mark
from meiro.formats.vector.paths import Box, Spot, through
from meiro.grids.shapes.drawings import DRAWINGS

# Who sets out, and for what.
JOURNEYS = (
    ("rabbit", "flower"),
    ("cat", "fish"),
    ("rocket", "moon"),
    ("car", "house"),
    ("dinosaur", "tree"),
    ("butterfly", "flower"),
    ("bear", "heart"),
    ("ghost", "house"),
    ("duck", "fish"),
    ("turtle", "star"),
    ("elephant", "tree"),
)

_PINK, _RED, _YELLOW = (250, 205, 212), (240, 128, 104), (252, 218, 110)
_GREEN, _BLUE, _TAN = (158, 208, 148), (166, 206, 238), (230, 190, 144)
_COLOURS = {
    _PINK: ("rabbit", "flower"),
    _RED: ("heart", "car", "rocket"),
    _YELLOW: ("star", "moon", "duck", "butterfly"),
    _GREEN: ("tree", "dinosaur", "turtle"),
    _BLUE: ("fish", "elephant", "ghost"),
    _TAN: ("cat", "bear", "house"),
}
_EDGE = 3  # in the drawing's units


def picture(name: str, centre: Spot, size: float) -> Group:
    marks, (left, top, width, height) = _drawn(name)
    scale = size / max(width, height)
    x, y = centre[0] - (left + width / 2) * scale, centre[1] - (top + height / 2) * scale
    return Group(x, y, scale, marks, "picture")


@cache
def _drawn(name: str) -> tuple[list[Mark], Box]:
    """Every part is outlined before any is coloured in, which leaves one line round the whole."""
    parts, holes = DRAWINGS[name].polygons()
    colour = next(colour for colour, names in _COLOURS.items() if name in names)
    paths = [through(*part, part[0]) for part in parts]
    marks: list[Mark] = [Line("".join(paths), 2 * _EDGE, INK)]
    marks += [Area(path, colour) for path in paths]
    marks += [Line("".join(paths), 0.8, colour)]  # over the seams between the parts
    marks += [Area(through(*hole), INK) for hole in holes]
    return marks, DRAWINGS[name].box()

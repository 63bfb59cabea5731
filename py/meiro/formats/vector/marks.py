"""What a picture or a page is made of. Later marks cover earlier ones."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from meiro.formats.vector.paths import Box

Colour = tuple[int, int, int]
Face = Literal["plain", "heading"]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


class Line(NamedTuple):
    """A path, stroked with round ends."""

    path: str
    width: float
    colour: Colour = BLACK
    name: str = ""  # its `data-part` in SVG
    dots: float = 0  # how far apart they are, if it is dotted


class Area(NamedTuple):
    """A path, filled. An outline inside another is a hole."""

    path: str
    colour: Colour = BLACK
    name: str = ""


class Text(NamedTuple):
    """One line of it."""

    x: float
    y: float  # of the baseline
    text: str
    size: float
    face: Face = "plain"
    anchor: Literal["start", "middle", "end"] = "start"
    colour: Colour = BLACK
    name: str = ""


class Group(NamedTuple):
    """Marks in units of their own, which are `scale` long and count from x, y."""

    x: float
    y: float
    scale: float
    marks: Sequence["Mark"]
    name: str = ""
    turned: bool = False  # a quarter anticlockwise, to be read from the bottom up


class Hotspot(NamedTuple):
    """A box that opens an address when it is pressed. It shows nothing."""

    box: Box
    address: str
    label: str


Mark = Line | Area | Text | Group | Hotspot

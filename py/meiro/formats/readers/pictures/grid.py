"""Tiles that were read from a picture, and where in the picture they lie."""

from collections.abc import Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from meiro.ends import border_ring
from meiro.formats.readers.pictures.views import View
from meiro.maze import Maze, Point
from meiro.search.checking import check


class Grid(NamedTuple):
    rows: tuple[int, ...]  # wall bits
    xs: Sequence[float]  # the middle of each column of tiles, in the view
    ys: Sequence[float]
    view: View
    wall: str
    blots: Sequence[Point] = ()  # open tiles with something in the walls' own ink on them
    route: Sequence[Point] = ()  # the two ends of a route that is already drawn
    weight: float = 0.5  # a wall's thickness, as a share of a wall's and a passage's
    colour_is_wall: bool = False
    has_deep_frame: bool = False  # whether the frame is much thicker than the walls

    @property
    def width(self) -> int:
        return len(self.xs)

    def doors(self, inset: int = 0) -> int:
        """The gaps in the border; or, one tile in, the walls that cross the outermost passage."""
        width, rows = self.width - 2 * inset, self.rows[inset : len(self.rows) - inset]
        ring = border_ring(width, [row >> inset & ~(-1 << width) for row in rows])
        return (ring + ring[:1]).count(b"10")

    def is_perfect(self) -> bool:
        return check(Maze(self.width, self.rows, (1, 1), ((1, 1),))).perfect

    def has_moat(self) -> bool:
        """Whether open ground runs right round, as between a maze and a plot's axes."""
        full = ~(-1 << self.width)
        rows = [row for row in self.rows if 4 * (full ^ row).bit_count() > self.width]
        inside = full & ~reduce(and_, rows, full) & ~(1 | 1 << self.width - 1)
        clear_columns = inside & ~reduce(or_, rows, 0)
        return sum(not row & inside for row in rows) > 1 and clear_columns.bit_count() > 1

    def may_be_negative(self) -> bool:
        """Take a maze's walls for passages, and its frame becomes a corridor inside the margin."""
        if min(self.width, len(self.rows)) < 5 or self.doors(inset=1) > 4:
            return False
        return self.weight > 0.6 or (
            not self.doors() and (self.has_deep_frame or not self.is_perfect())
        )

    def is_negative(self) -> bool:
        """Whether that is so likely that no reading would be better than this one."""
        if not self.may_be_negative() or self.is_perfect():
            return False
        is_ringed = min(self.width, len(self.rows)) > 20 and self.doors(inset=1) <= 2
        return self.weight > 0.6 or self.has_deep_frame or (is_ringed and self.weight > 0.35)


def likelier(dark: Grid | None, light: Grid | None) -> Grid | None:
    """Of the readings with dark walls and with light, the one with the better frame."""
    if not dark or not light:
        return dark or light
    if len(light.rows) * light.width >= len(dark.rows) * dark.width or light.weight > 0.6:
        return light if light.doors() < dark.doors() > 2 and light.is_perfect() else dark
    is_doubtful = dark.may_be_negative() or dark.weight > 0.6 or not dark.is_perfect()
    return light if is_doubtful and light.doors() <= 2 else dark

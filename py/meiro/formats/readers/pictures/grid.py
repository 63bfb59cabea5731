"""Tiles that were read from a picture, and where in the picture they lie."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import product
from operator import and_, or_
from typing import NamedTuple

from meiro.cells import is_lattice
from meiro.ends import border_ring
from meiro.formats.readers.pictures.views import View
from meiro.maze import Maze, Point, row_digits
from meiro.search.checking import Report, check


class Grid(NamedTuple):
    rows: tuple[int, ...]  # wall bits
    xs: Sequence[float]  # the middle of each column of tiles, in the view
    ys: Sequence[float]
    view: View
    wall: str
    blots: Sequence[Point] = ()  # open tiles with something in the walls' own ink on them
    route: Sequence[Point] = ()  # the tiles of a route that is already drawn, in order
    weight: float = 0.5  # a wall's thickness, as a share of a wall's and a passage's
    colour_is_wall: bool = False
    has_deep_frame: bool = False  # whether the frame is much thicker than the walls

    @property
    def width(self) -> int:
        return len(self.xs)

    @property
    def step(self) -> float:
        """The pixels from one tile to the next."""
        return (self.xs[-1] - self.xs[0]) / max(1, self.width - 1)

    def doors(self, inset: int = 0) -> int:
        """The gaps in the border; or, one tile in, the walls that cross the outermost passage."""
        width, rows = self.width - 2 * inset, self.rows[inset : len(self.rows) - inset]
        ring = border_ring(width, [row >> inset & ~(-1 << width) for row in rows])
        return (ring + ring[:1]).count(b"10")

    def inside(self) -> list[bytes]:
        """The tiles within the frame."""
        return [row_digits(row, self.width)[1:-1] for row in self.rows[1:-1]]

    def solid_cells(self) -> list[Point]:
        cells = product(range(1, self.width, 2), range(1, len(self.rows), 2))
        return [(x, y) for x, y in cells if self.rows[y] >> x & 1]

    def trimmed(self) -> "Grid":
        """Without lines of solid cells round a maze: its page, if that has the walls' tone."""
        solid = set(self.solid_cells())
        cells = product(range(1, self.width, 2), range(1, len(self.rows), 2))
        opened = [cell for cell in cells if cell not in solid]
        if not solid or not opened:
            return self
        (left, right), (top, bottom) = map(_busy_span, zip(*opened, strict=True))
        if any(left < x < right and top < y < bottom for x, y in solid):
            return self  # a shaped maze

        def moved(tiles: Sequence[Point]) -> list[Point]:
            return [
                (x - left, y - top) for x, y in tiles if left <= x < right and top <= y < bottom
            ]

        return self._replace(
            rows=tuple(row >> left & ~(-1 << right - left) for row in self.rows[top:bottom]),
            xs=self.xs[left:right],
            ys=self.ys[top:bottom],
            blots=moved(self.blots),
            route=moved(self.route),
        )

    def report(self) -> Report:
        return _checked(self.width, self.rows)

    def is_perfect(self) -> bool:
        return self.report().perfect

    def has_moat(self) -> bool:
        """Whether open ground runs right round a maze, as it does inside a plot's axes."""
        full = ~(-1 << self.width)
        airy = [y for y, row in enumerate(self.rows) if 4 * (full ^ row).bit_count() > self.width]
        rows = self.rows[airy[0] : airy[-1] + 1] if airy else ()  # less any border or title bar
        inside = full & ~reduce(and_, rows, full) & ~(1 | 1 << self.width - 1)
        down = bytes(b"01"[bool(row & inside)] for row in rows)
        across = row_digits(reduce(or_, rows, 0) | full ^ inside, self.width)
        (top, bottom), (left, right) = _longest_run(down), _longest_run(across)
        sides = down[:top], down[bottom:], across[:left], across[right:]
        if not all(b"0" in side for side in sides) or min(right - left, bottom - top) < 3:
            return False
        block = [row >> left & ~(-1 << right - left) for row in rows[top:bottom]]
        ring = border_ring(right - left, block)
        return 5 * ring.count(b"0") < len(ring) or all(b"000" in side for side in sides)

    def may_be_negative(self) -> bool:
        """Take a maze's walls for passages, and its frame becomes a corridor inside the margin."""
        if min(self.width, len(self.rows)) < 5 or self.doors(inset=1) > 4:
            return False
        return self.weight > 0.6 or (
            not self.doors() and (self.has_deep_frame or not self.is_perfect())
        )

    def is_sure(self) -> bool:
        """Whether no reading with the other tone for wall could be likelier."""
        if self.doors() > 2 or self.weight > 0.6 or self.may_be_negative():
            return False
        return self.weight < 0.4 or self.is_perfect()

    def is_negative(self) -> bool:
        """Whether that is so likely that no reading would be better than this one."""
        if self.weight > 0.6 and self.report().passage_regions > 2:
            return True  # each island of thin wall has become a sealed passage
        if self.weight > 0.8 and min(self.width, len(self.rows)) > 9 and self.doors(inset=1) <= 2:
            return True  # a hairline that runs right round is the frame
        if min(self.width, len(self.rows)) < 5 or self.doors(inset=1) > 4 or self.is_perfect():
            return False
        if not self.may_be_negative():
            return self.weight > 0.35 and self.report().passage_regions > 2
        side, crossings = min(self.width, len(self.rows)), self.doors(inset=1)
        is_cut = self.report().passage_regions > 1  # as the frame is, by the true maze's doors
        is_plain = side > 7 and is_lattice(self.width, self.rows) and (is_cut or not crossings)
        is_ringed = crossings <= 2 and (side > 20 or is_plain)
        return self.weight > 0.6 or self.has_deep_frame or (is_ringed and self.weight > 0.35)


@lru_cache(maxsize=2)
def _checked(width: int, rows: tuple[int, ...]) -> Report:
    return check(Maze(width, rows, (1, 1), ((1, 1),)))


def _busy_span(places: Sequence[int]) -> tuple[int, int]:
    """From wall to wall round the lines with many open cells. A tick or a letter opens a few."""
    counts = Counter(places)
    busy = [place for place, count in counts.items() if 2 * count > max(counts.values())]
    return min(busy) - 1, max(busy) + 2


def _longest_run(digits: bytes) -> tuple[int, int]:
    """Of the runs of 1 that touch neither end."""
    runs = (run.span() for run in re.finditer(rb"(?<=0)1+(?=0)", digits))
    return max(runs, key=lambda span: span[1] - span[0], default=(0, 0))


def likelier(dark: Grid | None, light: Grid | None) -> Grid | None:
    """Of the readings with dark walls and with light, the one with the better frame."""
    if not dark or not light:
        return dark or light
    if len(light.rows) * light.width >= len(dark.rows) * dark.width or light.weight > 0.6:
        is_whole = light.report().passage_regions == 1 < dark.report().passage_regions
        is_better = is_whole or (light.doors() < dark.doors() > 2 and light.is_perfect())
        return light if is_better and not light.has_deep_frame and light.weight <= 0.6 else dark
    is_doubtful = dark.has_deep_frame or dark.weight > 0.6 or dark.doors() > 2
    is_doubtful = is_doubtful or dark.report().passage_regions > 1 or light.is_perfect()
    return light if is_doubtful and light.doors() <= 2 else dark

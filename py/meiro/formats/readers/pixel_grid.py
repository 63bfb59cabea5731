"""Where the tiles of a picture are, judged from the lines along which its walls begin and end."""

import re
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from math import gcd
from operator import or_
from typing import NamedTuple

from meiro.errors import MeiroError
from meiro.maze import row_digits


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def crop(self, rows: Sequence[int]) -> list[int]:
        mask = ~(-1 << self.right - self.left)
        return [row >> self.left & mask for row in rows[self.top : self.bottom]]


def tile_centres(
    pixels: Sequence[int], box: Box, size: int | None, *, smooth: bool
) -> tuple[Sequence[int], Sequence[int]]:
    """The x of each column's middle pixel, and the y of each row's."""
    if size is None:
        xs, ys = _edges(pixels, box)
        bands = [[after - before for before, after in pairwise(edges)] for edges in (xs, ys)]
        size = gcd(*bands[0], *bands[1])
        # Otherwise equal rows of square tiles, or a single room, would be taken for one cell.
        may_be_thin = {size} not in map(set, bands) and not len(xs) == len(ys) == 4
        if may_be_thin and all(map(_alternates, bands)) and _cells_are_open(pixels, xs, ys):
            return _middles(xs, [1] * len(xs)), _middles(ys, [1] * len(ys))
        if size == 1 and (unit := _common_unit(bands[0] + bands[1])):
            across, down = ([round(band / unit) for band in axis] for axis in bands)
            return _middles(xs, across), _middles(ys, down)
        if size == 1 and (smooth or _is_thick(box.crop(pixels))):
            raise MeiroError(
                "the image's walls do not lie on an even grid; give the pixels across one tile"
                " with --tile-size (1 takes each pixel as a tile)",
                "file-grid",
            )
    middle = size // 2
    return range(box.left + middle, box.right, size), range(box.top + middle, box.bottom, size)


def _edges(pixels: Sequence[int], box: Box) -> tuple[list[int], list[int]]:
    """Each x, and each y, at which some wall begins or ends; and the sides of the box."""
    rows, width = box.crop(pixels), box.right - box.left
    changes = reduce(or_, (row ^ row << 1 for row in set(rows)), 1 | 1 << width)
    xs = [box.left + at.start() for at in re.finditer(b"1", row_digits(changes, width + 1))]
    ys = [box.top + y for y in range(1, len(rows)) if rows[y] != rows[y - 1]]
    return xs, [box.top, *ys, box.bottom]


def _alternates(bands: list[int]) -> bool:
    """Wall, cell, wall … wall, each kind of one thickness, give or take a rounded pixel."""
    if len(bands) < 3 or len(bands) % 2 == 0:
        return False
    slack = 1 if min(bands[1::2]) > 2 else 0
    return all(max(kind) - min(kind) <= slack for kind in (bands[::2], bands[1::2]))


def _cells_are_open(pixels: Sequence[int], xs: list[int], ys: list[int]) -> bool:
    cells = sum(1 << x for x in xs[1:-1:2])
    return not any(pixels[y] & cells for y in ys[1:-1:2])


def _common_unit(bands: list[int]) -> float | None:
    """The tile size of a picture that was scaled by a fraction, if every band fits one."""
    thinnest = min(bands)
    if thinnest < 3:
        return None
    singles = [band for band in bands if band <= thinnest + 1]
    unit = sum(singles) / len(singles)
    return unit if all(abs(band - round(band / unit) * unit) <= 1 for band in bands) else None


def _is_thick(rows: list[int]) -> bool:
    """Whether hardly anything is one pixel wide, as much would be if pixels were tiles."""
    changes = [row ^ row >> 1 for row in set(rows)]
    lone = sum((change & change >> 1).bit_count() for change in changes)
    return len(rows) > 64 and 50 * lone < sum(change.bit_count() for change in changes)


def _middles(edges: list[int], tiles: list[int]) -> list[int]:
    return [
        before + (after - before) * (2 * at + 1) // (2 * count)
        for (before, after), count in zip(pairwise(edges), tiles, strict=False)
        for at in range(count)
    ]

"""Pictures in which every pixel is exactly a tile's colour, down to one pixel for a tile.

No fitting could read those, and none is needed: the tiles redraw the picture exactly. It is done
on rows of bits, so the largest map takes seconds.
"""

import re
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from math import gcd
from operator import or_
from typing import NamedTuple

from meiro.cells import is_lattice
from meiro.ends import border_ring, check_map_size
from meiro.formats.readers.likeness import is_framed
from meiro.formats.readers.pictures.grid import Grid
from meiro.formats.readers.pictures.marks import Mark, hue_of
from meiro.formats.readers.pictures.planes import Box, added, table
from meiro.formats.readers.pictures.views import View
from meiro.maze import pack_rows, row_digits

_LEVELS = 6  # of each channel, so that a colour fits one byte
_CHANNELS = [
    bytes((value * (_LEVELS - 1) + 127) // 255 * weight for value in range(256))
    for weight in (_LEVELS**2, _LEVELS, 1)
]
_COLOURS = [(at // _LEVELS**2, at // _LEVELS % _LEVELS, at % _LEVELS) for at in range(_LEVELS**3)]
_MOST_COLOURS = 5  # a smoothed edge alone passes through all six greys
_MOST_MARKS = 4  # tiles of one hue; more are a route


def _tone(colour: tuple[int, int, int]) -> str:
    if max(colour) - min(colour) >= 2 and max(colour) >= 3:
        return hue_of(*colour)
    return "dark" if sum(colour) <= 7 else "light"


_TONES = [*map(_tone, _COLOURS), *[""] * (256 - len(_COLOURS))]


class Palette(NamedTuple):
    rows: list[bytes]  # a colour's number for each pixel
    used: set[int]

    @property
    def tones(self) -> list[str]:
        return [_TONES[colour] for colour in self.used]

    def commonest_hue(self) -> str:
        hues = [colour for colour in sorted(self.used) if _TONES[colour] not in ("dark", "light")]
        counts = {colour: sum(row.count(colour) for row in self.rows) for colour in hues}
        return _TONES[max(counts, key=counts.__getitem__)] if counts else ""


class Exact(NamedTuple):
    grid: Grid
    marks: list[Mark]  # on tiles
    tile_size: float


def palette_of(pixel_rows: Iterable[bytes], *, any_colours: bool) -> Palette | None:
    """None as soon as there are too many colours for a picture of plain tiles."""
    rows: list[bytes] = []
    used: set[int] = set()
    previous = None
    for row in pixel_rows:
        if row != previous:
            parts = (row[at::4].translate(_CHANNELS[at]) for at in range(3))
            previous, colours = row, added(parts, len(row) // 4)
            used.update(colours.translate(None, bytes(used)))
            if len(used) > _MOST_COLOURS and not any_colours:
                return None
        rows.append(colours)
    return Palette(rows, used)


def read_exact(
    palette: Palette, tone: str, size: int | None, *, is_own: bool = False
) -> Exact | None:
    """The tiles, with `tone` for wall. They are `size` pixels across, if that is known."""
    width, is_wall = len(palette.rows[0]), table(lambda colour: _TONES[colour] == tone)
    bits = {row: pack_rows(row.translate(is_wall), width)[0] for row in set(palette.rows)}
    pixels = [bits[row] for row in palette.rows]
    whole = Box(0, 0, width, len(pixels))
    box = whole if is_own else _without_margin(whole, pixels)
    pixels = _cropped(pixels, box)
    if size:
        xs, ys = (range(size // 2, length, size) for length in (box.width, box.height))
        middles: tuple[Sequence[int], Sequence[int]] = xs, ys
    else:
        middles = _middles(pixels, box.width)
    if not all(middles):
        return None
    check_map_size(*map(len, middles))
    tiles = [_sampled(palette.rows[box.top + y][box.left :], middles[0]) for y in middles[1]]
    across = len(middles[0])
    rows = tuple(pack_rows(row.translate(is_wall), across)[0] for row in tiles)
    if size and size > 1 and not _redraws(rows, across, pixels, size):
        return None
    is_fittable = not size and max(box.width, box.height) >= 3 * max(map(len, middles))
    if tone not in ("dark", "light") and palette.tones.count(tone) > 1 and is_fittable:
        return None  # a second shade of the walls' hue may be a mark
    joined, marks = b"".join(tiles), []
    for hue in set(palette.tones) - {"dark", "light", tone}:
        own = joined.translate(table(lambda colour, hue=hue: _TONES[colour] == hue))  # type: ignore[misc]
        if 1 not in own and not size:
            return None  # a spot that is smaller than a tile
        if own.count(1) > 1 and is_fittable:
            return None  # a wide mark, a route, or more walls: fitting can tell which
        if own.count(1) <= _MOST_MARKS or (is_own and hue == "blue"):
            marks += [Mark(divmod(at.start(), across)[::-1], hue) for at in re.finditer(b"\1", own)]
    centres = [[at + 0.5 for at in axis] for axis in middles]
    wall = tone if tone in ("dark", "light") else "colour"
    weight = sum(map(int.bit_count, pixels)) / (box.width * box.height)  # as good, in a maze
    grid = Grid(rows, centres[0], centres[1], View.of(box), wall, weight=weight)
    return Exact(grid, marks, box.width / across)


def _cropped(rows: Sequence[int], box: Box) -> list[int]:
    mask = ~(-1 << box.width)
    return [row >> box.left & mask for row in rows[box.top : box.bottom]]


def _without_margin(whole: Box, pixels: list[int]) -> Box:
    """Paper round a walled maze is no part of it. Round anything else, it is open ground."""
    inked = [y for y, row in enumerate(pixels) if row]
    if not inked:
        return whole
    columns = reduce(or_, pixels)
    box = Box((columns & -columns).bit_length() - 1, inked[0], columns.bit_length(), inked[-1] + 1)
    return box if is_framed(box.width, _cropped(pixels, box)) else whole


def _middles(pixels: list[int], width: int) -> tuple[Sequence[int], Sequence[int]]:
    """The middle pixel of each column of tiles, and of each row."""
    changes = reduce(or_, (row ^ row << 1 for row in set(pixels)), 1 | 1 << width)
    xs = [at.start() for at in re.finditer(b"1", row_digits(changes, width + 1))]
    ys = [0, *(y for y in range(1, len(pixels)) if pixels[y] != pixels[y - 1]), len(pixels)]
    bands = [[after - before for before, after in pairwise(edges)] for edges in (xs, ys)]
    size = gcd(*bands[0], *bands[1])
    # Otherwise equal rows of square tiles, or a single room, would be taken for one cell.
    may_be_thin = {size} not in map(set, bands) and not len(xs) == len(ys) == 4
    cells = sum(1 << x for x in xs[1:-1:2]) if may_be_thin else 0
    if cells and all(map(_alternates, bands)) and not any(pixels[y] & cells for y in ys[1:-1:2]):
        return _spaced(xs, None), _spaced(ys, None)
    if size == 1 and (unit := _common_unit(bands[0] + bands[1])):
        return _spaced(xs, unit), _spaced(ys, unit)
    return range(size // 2, width, size), range(size // 2, len(pixels), size)


def _alternates(bands: list[int]) -> bool:
    """Wall, cell, wall … wall, each kind of one thickness, give or take a rounded pixel."""
    if len(bands) < 3 or len(bands) % 2 == 0:
        return False
    slack = 1 if min(bands[1::2]) > 2 else 0
    return all(max(kind) - min(kind) <= slack for kind in (bands[::2], bands[1::2]))


def _common_unit(bands: list[int]) -> float | None:
    """The tile size of a picture that was scaled by a fraction, if every band fits one."""
    thinnest = min(bands)
    singles = [band for band in bands if band <= thinnest + 1]
    unit = sum(singles) / len(singles)
    errors = [abs(band - round(band / unit) * unit) for band in bands]
    fits = thinnest >= 3 and max(errors) <= 1 and 4 * len(singles) > len(bands)
    fits = fits and sum(band > 4 * unit for band in bands) < len(singles) / 2
    return unit if fits else None


def _spaced(edges: list[int], unit: float | None) -> list[int]:
    """The middles of the tiles in each band: one, or as many as `unit` goes into it."""
    return [
        before + (after - before) * (2 * at + 1) // (2 * count)
        for before, after in pairwise(edges)
        for count in [round((after - before) / unit) if unit else 1]
        for at in range(count)
    ]


def _sampled(row: bytes, xs: Sequence[int]) -> bytes:
    if isinstance(xs, range):
        return row[xs.start : xs.stop : xs.step]
    return bytes(map(row.__getitem__, xs))


def _redraws(rows: Sequence[int], across: int, pixels: Sequence[int], size: int) -> bool:
    """Whether tiles of a size that we were told account for the picture, bar a blemish."""
    wrong = 0
    for y, row in enumerate(rows):
        digits = f"{row:0{across}b}".replace("0", "0" * size).replace("1", "1" * size)
        drawn = int(digits, 2)
        wrong += sum((drawn ^ seen).bit_count() for seen in pixels[y * size : (y + 1) * size])
    return 8 * wrong <= sum(map(int.bit_count, pixels))


def is_maze(grid: Grid) -> bool:
    """Cells and posts inside a frame: nothing else looks like that."""
    ring = border_ring(grid.width, grid.rows)
    return (
        is_lattice(grid.width, grid.rows)
        and 4 * ring.count(b"0") <= len(ring)
        and (grid.doors() <= 2)
    )


def is_ruled_paper(grid: Grid) -> bool:
    """Cells with hardly a way between them."""
    cells = (grid.width // 2) * (len(grid.rows) // 2)
    opened = grid.width * len(grid.rows) - sum(map(int.bit_count, grid.rows)) - cells
    return 10 * opened < cells - 10 and is_lattice(grid.width, grid.rows)


def has_narrow_passages(grid: Grid) -> bool:
    """Whether many passages are one tile wide. If not, the tiles may be a drawing's pixels."""
    rows = set(grid.rows)
    lone = sum((row << 1 & ~row & row >> 1).bit_count() for row in rows)
    return 8 * lone >= sum((row << 1 & ~row).bit_count() for row in rows)


def is_qr_code(grid: Grid) -> bool:
    """Three corners hold a square inside a square."""
    box = _without_margin(Box(0, 0, grid.width, len(grid.rows)), list(grid.rows))
    rows = [row for row in _cropped(grid.rows, box) if row]
    if len(rows) < 21:
        return False
    left, right = (reduce(or_, rows) & -reduce(or_, rows)).bit_length() - 1, max(rows).bit_length()
    eye = [0x7F, 0x41, 0x5D, 0x5D, 0x5D, 0x41, 0x7F]
    corners = [(part, x) for part in (rows[:7], rows[-7:]) for x in (left, max(0, right - 7))]
    return sum([row >> x & 0x7F for row in part] == eye for part, x in corners) >= 3

"""Spots of colour, and which of them are a maze's start and goal."""

from collections.abc import Sequence
from typing import NamedTuple

from meiro.formats.readers.pictures.ink import Ink
from meiro.formats.readers.pictures.pieces import Piece, count_runs, pieces_of
from meiro.formats.readers.pictures.planes import Plane, Span, Spot, quantile
from meiro.formats.readers.pictures.raster import Channels
from meiro.formats.readers.pictures.sight import Sight
from meiro.maze import DIRECTIONS, Point

HUES = "green", "red", "yellow", "blue"  # of two marks, the earlier is the start

_MOST_RUNS = 40_000  # any more are no marks, but a colourful picture
# Of a tile. A dotted line colours very little of one, and a broad line runs into those beside it.
_LINE_SHARES = 0.005, 0.02, 0.2


class Mark(NamedTuple):
    at: Spot
    hue: str  # one of HUES; empty for a mark in the walls' own ink
    size: float = 1
    is_ring: bool = False
    is_weak: bool = False  # so small and dull that it may be a flaw of compression
    area: int = 1


def hue_of(red: float, green: float, blue: float) -> str:
    low, high = min(red, green, blue), max(red, green, blue)
    if blue == low and min(red, green) - low > 0.6 * (high - low):
        return "yellow"
    return "red" if red == high else "green" if green > blue else "blue"


def marks_in(ink: Ink, channels: Channels) -> list[tuple[Mark, Piece]]:
    """Every patch of colour. Where patches of different hues touch, each is a mark."""
    if 1 not in ink.tinted.data or count_runs(ink.tinted) > _MOST_RUNS:
        return []
    red, green, blue = channels
    not_red = green.greater(blue).less(red).above(10)
    bluer = blue.less(green).above(0)
    codes = ink.tinted.plus(not_red.mapped(lambda on: 2 * on), bluer.mapped(lambda on: 4 * on))
    masks = (codes.mapped(own.__contains__) for own in ((1, 5), (3,), (7,)))
    pieces = [piece for mask in masks for piece in pieces_of(mask) if piece.area > 2]
    return [(_mark(piece, ink, channels), piece) for piece in pieces]


def _is_meant(piece: Piece, vivid: Plane) -> bool:
    """Compression leaves slivers of weak colour along coloured walls."""
    if piece.area > max(40, 5 * max(piece.box.width, piece.box.height)):
        return True
    starts = ((y * vivid.width, left, right) for y, left, right in piece.runs)
    return sum(vivid.data.count(1, row + left, row + right) for row, left, right in starts) > 2


def _mark(piece: Piece, ink: Ink, channels: Channels) -> Mark:
    tinted, size = ink.tinted, max(piece.box.width, piece.box.height)
    places = [y * tinted.width + (left + right) // 2 for y, left, right in piece.runs]
    hue = hue_of(*(sum(plane.data[at] for at in places) for plane in channels))
    x, y = piece.box.middle
    is_ring = not tinted.data[int(y) * tinted.width + int(x)]
    if not is_ring and 4 * piece.area < size**2:  # a spot with the stub of a route on it
        x = sum((right**2 - left**2) / 2 for _, left, right in piece.runs) / piece.area
        y = sum((y + 0.5) * (right - left) for y, left, right in piece.runs) / piece.area
    return Mark((x, y), hue, size, is_ring, not _is_meant(piece, ink.vivid), piece.area)


def ends_among(marks: Sequence[Mark]) -> tuple[Mark | None, list[Mark]]:
    """The start and the goals, as far as the marks make them plain."""
    hues = [*HUES, ""]
    ranked = sorted(marks, key=lambda mark: (hues.index(mark.hue), mark.is_ring, mark.at[::-1]))
    firm = [mark for mark in ranked if not mark.is_weak or mark.hue == "green"]
    ranked = firm if len(firm) == 2 else ranked  # the rest are scraps of a thin route
    if len(ranked) == 2:
        return ranked[0], ranked[1:]
    if ranked[1:] and not ranked[0].is_ring and all(m.is_ring and m in firm for m in ranked[1:]):
        return ranked[0], ranked[1:]  # as Meiro draws several goals
    greens, reds, blues = (
        [mark for mark in ranked if mark.hue == hue] for hue in ("green", "red", "blue")
    )
    if len(greens) != 1:
        return None, []
    return greens[0], next((own for own in (reds, blues) if len(own) == 1), [])


def drawn_route(
    walls: Sequence[bytearray],
    tints: Sequence[Sequence[float]],
    sight: Sight,
    xs: Sequence[Span],
    ys: Sequence[Span],
) -> list[Point]:
    """The tiles of a line of colour along the passages, in order. It runs towards a ring."""
    opened = {
        (x, y): tint
        for y, row in enumerate(tints)
        for x, tint in enumerate(row)
        if tint and not walls[y][x]
    }
    lines = (_line({tile for tile in opened if opened[tile] > least}) for least in _LINE_SHARES)
    coloured = sum(tint > _LINE_SHARES[0] for tint in opened.values())
    route = next((line for line in lines if 4 * len(line) > coloured), [])

    def is_ring(tile: Point) -> bool:
        x, y = sum(xs[tile[0]]) / 2, sum(ys[tile[1]]) / 2
        return sight.tints([(x - 0.5, x + 0.5)], [(y - 0.5, y + 0.5)])[0][0] < 0.5

    return route and min(route, route[::-1], key=lambda way: (is_ring(way[0]), way[0][::-1]))


def cell_to_cell(
    route: list[Point], tints: Sequence[Sequence[float]], slots: set[Point]
) -> list[Point]:
    """A route that stops between two cells lacks its last dash, or a mark at its end spilt over."""
    tint = {(x, y): tints[y][x] for x, y in route}
    for _ in "either", "end":
        if route and route[-1] in slots:
            (u, v), (x, y) = route[-2:]
            in_slots = quantile((tint[tile] for tile in tint if tile in slots), 0.5)
            in_cells = quantile((tint[tile] for tile in tint if tile not in slots), 0.5)
            is_dash = route[7:] and tint[x, y] > in_slots / 3 and tint[u, v] < 1.5 * in_cells
            route = [*route, (2 * x - u, 2 * y - v)] if is_dash else route[:-1]
        route = route[::-1]
    return route


def _line(tiles: set[Point]) -> list[Point]:
    """The tiles from one end to the other; none, unless they make one line with no fork."""
    beside = {(x, y): tiles & {(x + u, y + v) for u, v in DIRECTIONS.values()} for x, y in tiles}
    ends = [tile for tile, others in beside.items() if len(others) == 1]
    if len(ends) != 2 or len(tiles) < 3 or max(map(len, beside.values())) > 2:
        return []
    line = ends[:1]
    while onward := beside[line[-1]].difference(line[-2:]):
        line += onward
    return line

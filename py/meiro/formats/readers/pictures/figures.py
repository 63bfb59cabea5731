"""Where in a picture a maze might be, apart from captions, title bars and margins."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from meiro.formats.readers.pictures.pieces import Piece, bounds, count_runs, pieces_of
from meiro.formats.readers.pictures.planes import Box, Plane, quantile

_MOST_RUNS = 250_000  # more take seconds to join up, and are a huge maze or mere noise
_MOST_FIGURES = 3
_SMALLEST = 5  # pixels a side


class Figure(NamedTuple):
    box: Box
    pieces: list[Piece]  # none, if the ink was not taken apart

    @property
    def intricacy(self) -> int:
        return sum(len(piece.runs) for piece in self.pieces)


def figures_in(mask: Plane) -> list[Figure]:
    """Groups of ink that belong together, from the most intricate piece down."""
    if count_runs(mask) > _MOST_RUNS:
        return all_ink(mask)
    pieces = sorted(pieces_of(mask), key=lambda piece: (is_box(piece), -len(piece.runs)))
    for _ in "table", "border":
        if pieces and _may_be_surround(pieces[0], mask) and (inner := _surrounded(pieces)):
            pieces.sort(key=lambda piece: piece is not inner)
    found: list[Figure] = []
    for figure in _groups(pieces):
        if len(found) == _MOST_FIGURES or (found and 8 * figure.intricacy < found[0].intricacy):
            break
        found.append(figure)
    return [figure for figure in found if min(figure.box.width, figure.box.height) >= _SMALLEST]


def outermost_first(figures: list[Figure], gap: float) -> list[Figure]:
    """A wall that runs close round a figure is its outer wall, though the two never touch."""
    if len(figures) == 2:
        inner, outer = figures
        is_close = outer.box.holds(inner.box) and inner.box.grown(round(gap)).holds(outer.box)
        if is_close and not any(is_box(own) for own in outer.pieces if own.box == outer.box):
            return [outer, inner]
    return figures


def all_ink(mask: Plane) -> list[Figure]:
    box = bounds(mask)
    return [Figure(box, [])] if box and min(box.width, box.height) >= _SMALLEST else []


def is_box(piece: Piece) -> bool:
    """Whether it is a plain rectangle round something else: a border, a margin or axes."""
    box = piece.box
    bars = [y for y, left, right in piece.runs if right - left >= 0.9 * box.width]
    if not bars or bars[-1] - bars[0] < 0.85 * box.height or len(bars) > 0.9 * box.height:
        return False
    between = sum(bars[0] < y < bars[-1] for y, _, _ in piece.runs) - len(bars)
    return 1.9 <= between / max(1, bars[-1] - bars[0] - len(bars)) <= 2.1


def _may_be_surround(piece: Piece, mask: Plane) -> bool:
    """Whether it reaches the picture's edge, or is a plain ring at any angle."""
    return not mask.box.grown(-2).holds(piece.box) or len(piece.runs) < 2.2 * piece.box.height


def _surrounded(pieces: list[Piece]) -> Piece | None:
    """A large piece that the first only lies round, as a grainy table does round a page."""
    outer = pieces[0]
    for piece in pieces[1:20]:
        box = piece.box
        is_large = 25 * box.width * box.height > outer.box.width * outer.box.height
        if is_large and outer.box.holds(box.grown(2)) and not is_box(piece):
            core = box.grown(-min(box.width, box.height) // 5)
            rows = range(core.top, core.bottom)
            if not any(y in rows and a < core.right and b > core.left for y, a, b in outer.runs):
                return piece
    return None


def _groups(every: list[Piece]) -> Iterator[Figure]:
    pieces = every
    while pieces:
        box, rest = pieces[0].box, pieces[1:]
        passage = _passage(pieces[0])
        while joining := [piece for piece in rest if _belongs(piece, box, passage)]:
            taken = set(map(id, joining))
            rest = [piece for piece in rest if id(piece) not in taken]
            for piece in joining:
                box = box.joined(piece.box)
        yield Figure(box, [piece for piece in every if box.holds(piece.box)])
        pieces = [piece for piece in pieces if not box.holds(piece.box)]


def _passage(piece: Piece) -> float:
    """How far apart a piece's walls usually are."""
    pairs = pairwise(piece.runs)
    return quantile((after[1] - before[2] for before, after in pairs if before[0] == after[0]), 0.3)


def _belongs(piece: Piece, group: Box, passage: float) -> bool:
    """Two doors cut a maze's walls in two. The parts overlap, or else lie flush side by side."""
    box = piece.box
    if 5 * max(box.width, box.height) < min(group.width, group.height):
        return False  # an arrow or a word at a door
    if group.holds(box) or box.holds(group.grown(2)):
        return False
    slack = 3 + passage / 4
    beside = abs(box.top - group.top) + abs(box.bottom - group.bottom) <= slack
    above = abs(box.left - group.left) + abs(box.right - group.right) <= slack
    return box.meets(group.grown(round(1.3 * passage) + 1) if beside or above else group)

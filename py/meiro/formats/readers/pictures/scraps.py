"""Colour that is no mark: the dashes of a route, and what compression breaks off or smears."""

from collections import Counter
from collections.abc import Collection, Sequence

from meiro.formats.readers.pictures.doubts import MOST_SPOTS
from meiro.formats.readers.pictures.marks import Mark
from meiro.maze import Point

_THINNEST = 3.2  # pixels; where a route is drawn, a patch no thicker than this has broken off it


def scraps_among(marks: Sequence[Mark], step: float) -> set[Mark]:
    """The pieces of a line: thin beside a long one, or small and one of many alike."""
    has_line = step >= 8 and any(mark.size > 4 * step and not mark.is_weak for mark in marks)
    shapes = Counter(_shape(mark) for mark in marks if not mark.is_ring)
    small = {_shape(mark) for mark in marks if mark.area < step**2 / 5}
    dashes = {shape for shape in small if _count_like(*shape, shapes) > MOST_SPOTS}
    return {
        mark
        for mark in marks
        if _shape(mark) in dashes
        or (has_line and mark.hue != "green" and mark.area <= _THINNEST * mark.size)
    }


def is_part_of(mark: Mark, neighbour: Mark) -> bool:
    """Whether it is more of the same mark, its fringe, or the stub of a route that leaves it."""
    return mark.hue == neighbour.hue or 2 * mark.area < neighbour.area


def standing_out(marks: list[Mark], route: Sequence[Point], scraps: Collection[Mark]) -> list[Mark]:
    """Of marks on tiles, those not on a route, nor like its pieces, nor far less than others."""
    along = set(route[2:-2] or route[1:-1])
    dashes = [mark for mark in marks if mark.at in along]
    hues, largest = {dash.hue for dash in dashes}, max((dash.area for dash in dashes), default=0)
    marks = [
        mark
        for mark in marks
        if mark not in dashes
        and not (dashes[2:] and mark.hue in hues and mark.area < 1.5 * largest)
    ]
    least = max((mark.size for mark in marks), default=0) / 3
    faintest = max((mark.area for mark in marks), default=0) / 6
    marks = [
        mark for mark in marks if mark.size >= least and (mark.area >= faintest or not mark.is_weak)
    ]
    areas = sorted((mark.area for mark in marks), reverse=True)
    if len(marks) > 2 and areas[1] > 2 * areas[2]:
        return [mark for mark in marks if mark.area >= areas[1]]
    line_hues = {scrap.hue for scrap in scraps if not scrap.is_weak}
    unlike = [mark for mark in marks if mark.hue not in line_hues and not mark.is_weak]
    return unlike if len(unlike) == 2 else marks


def _shape(mark: Mark) -> tuple[str, float, int]:
    return "red" if mark.hue == "yellow" else mark.hue, mark.size, mark.area  # orange is either


def _count_like(hue: str, size: float, area: int, shapes: Counter[tuple[str, float, int]]) -> int:
    return sum(
        count
        for (own_hue, own_size, own_area), count in shapes.items()
        if own_hue == hue and 0.55 < own_size / size < 2.5 and 0.55 < own_area / area < 3
    )

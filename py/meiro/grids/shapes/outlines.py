"""Outlines, and how they are inked. It is all in integers, since it decides which cells exist."""

from itertools import pairwise
from typing import NamedTuple

from meiro.grids.shapes.stencil import Stencil

_FINE = 1000  # points are worked out in these parts of a unit
_CURVE_STEPS = 8
_PAGE = 120  # units across and down, with x = 0 in the middle

Spot = tuple[int, int]
Corner = tuple[float, float]


class Drawing(NamedTuple):
    """Closed outlines of points "x,y". One written "~x,y" only pulls the line into a curve.

    An outline of four numbers, "x y across down", is the oval with that centre and those radii.
    """

    least: int  # the fewest cells along its longer side at which it is still itself
    ink: tuple[str, ...]
    holes: tuple[str, ...] = ()
    mirrored: bool = False  # the outlines give the right half

    def stencil(self, zoom: int) -> Stencil:
        """At `zoom` pixels to a unit."""
        rows = [bytearray(_PAGE * zoom) for _ in range(_PAGE * zoom)]
        for outlines, value in (self.ink, b"\1"), (self.holes, b"\0"):
            for outline in outlines:
                _fill(rows, _polygon(outline), zoom, value)
        if self.mirrored:
            half = _PAGE * zoom // 2
            rows = [row[half:][::-1] + row[half:] for row in rows]
        return Stencil.of_rows(rows).cropped()

    def polygons(self) -> tuple[list[list[Corner]], list[list[Corner]]]:
        """Those of the ink and those of the holes, in units, to be drawn as a picture."""
        sides = (1, -1) if self.mirrored else (1,)
        ink, holes = (
            [
                [(side * x / _FINE, y / _FINE) for x, y in _polygon(outline)]
                for outline in outlines
                for side in sides
            ]
            for outlines in (self.ink, self.holes)
        )
        return ink, holes

    def box(self) -> tuple[float, float, float, float]:
        """The left, top, width and height of those polygons."""
        xs, ys = zip(*(corner for polygon in self.polygons()[0] for corner in polygon), strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _points(outline: str) -> list[tuple[Spot, bool]]:
    """Each point, and whether it only pulls."""
    if "," not in outline:
        x, y, across, down = map(int, outline.split())
        octagon = [(1000, 414), (414, 1000), (-414, 1000), (-1000, 414)]
        octagon += [(-dx, -dy) for dx, dy in octagon]
        return [((x * _FINE + dx * across, y * _FINE + dy * down), True) for dx, dy in octagon]
    pairs = [(word.lstrip("~").split(","), word[0] == "~") for word in outline.split()]
    return [((int(x) * _FINE, int(y) * _FINE), pulls) for (x, y), pulls in pairs]


def _polygon(outline: str) -> list[Spot]:
    """Between two points that pull, the line passes through their midpoint."""
    points, corners = _points(outline), []
    for index, ((x, y), pulls) in enumerate(points):
        if not pulls:
            corners.append((x, y))
            continue
        (x0, y0), (x1, y1) = (
            ((x + ox) // 2, (y + oy) // 2) if also else (ox, oy)
            for (ox, oy), also in (points[index - 1], points[(index + 1) % len(points)])
        )
        for t in range(_CURVE_STEPS + 1):
            s, whole = _CURVE_STEPS - t, _CURVE_STEPS**2
            a, b, c = s * s, 2 * s * t, t * t
            corners.append(((a * x0 + b * x + c * x1) // whole, (a * y0 + b * y + c * y1) // whole))
    return corners


def _fill(rows: list[bytearray], polygon: list[Spot], zoom: int, value: bytes) -> None:
    """Set the pixels whose middles are inside."""
    scaled = [((x + _PAGE // 2 * _FINE) * zoom, y * zoom) for x, y in polygon]
    crossings: dict[int, list[int]] = {}
    for edge in pairwise([*scaled, scaled[0]]):
        (x0, y0), (x1, y1) = sorted(edge, key=lambda spot: spot[1])
        for row in range(max(0, _pixel(y0)), _pixel(y1)):
            x = x0 + (x1 - x0) * (row * _FINE + _FINE // 2 - y0) // (y1 - y0)
            crossings.setdefault(row, []).append(_pixel(x))
    for row, xs in crossings.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            rows[row][left:right] = value * (right - left)


def _pixel(at: int) -> int:
    """The first pixel whose middle is at or past a place."""
    return (at + _FINE // 2 - 1) // _FINE

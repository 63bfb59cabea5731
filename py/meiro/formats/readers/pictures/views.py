"""Looking squarely at a figure that was turned, or photographed from one side."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist, hypot
from operator import mul
from typing import NamedTuple

from meiro.formats.readers.pictures.figures import Figure
from meiro.formats.readers.pictures.planes import Box, Plane, Spot, Sums

_RIM = 1.5  # pixels
_STRIPS = 8
_STEEPEST = 0.08  # of the slopes that are searched where the outline shows none


class View(NamedTuple):
    """A rectangle of pixels, and the projection that lays it on the picture."""

    width: int
    height: int
    matrix: tuple[float, ...]  # 3 by 3, row after row

    @staticmethod
    def of(box: Box) -> "View":
        return View(box.width, box.height, (1, 0, box.left, 0, 1, box.top, 0, 0, 1))

    def in_picture(self, x: float, y: float) -> Spot:
        a, b, c, d, e, f, g, h, i = self.matrix
        depth = g * x + h * y + i
        return (a * x + b * y + c) / depth, (d * x + e * y + f) / depth

    def in_view(self, x: float, y: float) -> Spot:
        a, b, c, d, e, f, g, h, i = self.matrix
        a, b, c, d, e, f = a - g * x, b - h * x, i * x - c, d - g * y, e - h * y, i * y - f
        return (c * e - b * f) / (a * e - b * d), (a * f - c * d) / (a * e - b * d)

    def enlarged(self, scale: float, left: float, top: float) -> "View":
        """The same view, of a picture that is `scale` times as large and begins at `left, top`."""
        across, down, depth = self.matrix[:3], self.matrix[3:6], self.matrix[6:]
        moved = [
            scale * part + shift * deep
            for row, shift in ((across, left), (down, top))
            for part, deep in zip(row, depth, strict=True)
        ]
        return self._replace(matrix=(*moved, *depth))

    def seen(self, plane: Plane) -> Plane:
        left, top = int(self.matrix[2]), int(self.matrix[5])
        box = Box(left, top, left + self.width, top + self.height)
        if self == View.of(box):
            return plane.crop(box)
        stretches = _stretches(self, plane.width, plane.height)
        return Plane(self.width, b"".join(map(plane.data.__getitem__, stretches)))


@lru_cache(maxsize=4)
def _stretches(view: View, width: int, height: int) -> list[slice]:
    """The view as stretches of the picture's rows, each too short to stray by half a pixel."""
    a, b, c, d, e, f, g, h, i = view.matrix
    found = []
    for y in range(view.height):
        stray = 1 / 64
        for x in 0, view.width:
            (u, v), (next_u, next_v) = view.in_picture(x, y), view.in_picture(x + 1, y)
            stray = max(stray, abs(next_u - u - 1), abs(next_v - v))
        step = max(1, int(1 / stray))
        row_u, row_v, row_depth = b * (y + 0.5) + c, e * (y + 0.5) + f, h * (y + 0.5) + i
        for x in range(0, view.width, step):
            length = step if x + step <= view.width else view.width - x
            middle = x + length / 2
            depth = g * middle + row_depth
            left = int((a * middle + row_u) / depth - length / 2 + 0.5)
            top = int((d * middle + row_v) / depth)
            if 0 <= left <= width - length and 0 <= top < height:
                found.append(slice(top * width + left, top * width + left + length))
            else:  # the picture's edge is drawn out, to mend a frame that it clips
                row = min(max(top, 0), height - 1) * width
                places = (row + min(max(left + at, 0), width - 1) for at in range(length))
                found += (slice(place, place + 1) for place in places)
    return found


def views_of(figure: Figure, tone: Plane) -> Iterator[View]:
    """As it lies; by the four sides of its outline; by the slope of its lines."""
    yield View.of(figure.box)
    if not figure.pieces:
        return
    corners = _corners(_hull(figure))
    if corners is None:
        return
    left, top, right, bottom = figure.box
    square: list[Spot] = [(left, top), (right, top), (right, bottom), (left, bottom)]
    if max(map(dist, corners, square)) > 1.5:
        yield _with_rim(_onto(corners))
    part = tone.crop(figure.box)
    lean, tilt = _slope(part), _slope(part.transposed())
    if max(abs(lean) * part.height, abs(tilt) * part.width) > 1.5:
        x, y = figure.box.middle
        yield _onto([(u + lean * (v - y), v + tilt * (u - x)) for u, v in square])


def _turn(a: Spot, b: Spot, c: Spot) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _hull(figure: Figure) -> list[Spot]:
    """Clockwise on the screen. Small pieces, such as a word in a corner, are left out."""
    lefts: dict[int, int] = {}
    rights: dict[int, int] = {}
    for piece in figure.pieces:
        if 5 * max(piece.box.width, piece.box.height) >= min(figure.box.width, figure.box.height):
            for y, left, right in piece.runs:
                lefts[y], rights[y] = min(lefts.get(y, left), left), max(rights.get(y, 0), right)
    hull: list[Spot] = []
    for side, upward in (rights, False), (lefts, True):
        chain: list[Spot] = []
        for y in sorted(side, reverse=upward):
            point = side[y], y + 0.5
            while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain
    return hull


def _corners(hull: list[Spot]) -> list[Spot] | None:
    """Where the longest straight stretches of the top, right, bottom and left meet."""
    if len(hull) < 4:
        return None
    sides: dict[int, tuple[Spot, Spot]] = {}
    for first, start in enumerate(hull):
        ahead = hull[first + 1 :] + hull[:first]
        for count, end in enumerate(ahead):
            length = dist(start, end)
            bulge = max((abs(_turn(start, end, at)) for at in ahead[:count]), default=0)
            if bulge > length * (1 + length / 150):
                break
            dx, dy = end[0] - start[0], end[1] - start[1]
            side = (0 if dx > 0 else 2) if abs(dx) > abs(dy) else (1 if dy > 0 else 3)
            if side not in sides or length > dist(*sides[side]):
                sides[side] = start, end
    if len(sides) < 4:
        return None
    corners = []
    for side in range(4):
        (a, b), (c, d) = sides[(side - 1) % 4], sides[side]
        near, far = _turn(c, d, a), _turn(c, d, b)
        if near == far:
            return None
        share = near / (near - far)
        corners.append((a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])))
    is_convex = all(_turn(corners[at - 2], corners[at - 1], corners[at]) > 0 for at in range(4))
    return corners if is_convex and 0.9 < _area(corners) / _area(hull) < 1.1 else None


def _area(outline: Sequence[Spot]) -> float:
    return sum(_turn(outline[0], a, b) for a, b in pairwise(outline)) / 2


def _onto(corners: Sequence[Spot]) -> View:
    """The view whose corners are these, clockwise from the top left."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    width = max(2, round(max(hypot(x1 - x0, y1 - y0), hypot(x2 - x3, y2 - y3))))
    height = max(2, round(max(hypot(x3 - x0, y3 - y0), hypot(x2 - x1, y2 - y1))))
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    across = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    g = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / across
    h = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / across
    matrix = (
        *((x1 - x0 + g * x1) / width, (x3 - x0 + h * x3) / height, x0),
        *((y1 - y0 + g * y1) / width, (y3 - y0 + h * y3) / height, y0),
        *(g / width, h / height, 1),
    )
    return View(width, height, matrix)


def _with_rim(view: View) -> View:
    """A little wider, since straight sides would shave a frame that is not quite straight."""
    left, top, right, bottom = -_RIM, -_RIM, view.width + _RIM, view.height + _RIM
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return _onto([view.in_picture(*corner) for corner in corners])


def _slope(tone: Plane) -> float:
    """How far upright lines move right for each pixel down: the slope that best stacks them."""
    sums, step = Sums(tone), tone.height / _STRIPS
    strips = [sums.across((at * step, (at + 1) * step)) for at in range(_STRIPS)]
    most = min(int(_STEEPEST * tone.height), tone.width // 4)

    def sharpness(drift: int) -> float:
        starts = [most + round(drift * (at + 0.5 - _STRIPS / 2) / _STRIPS) for at in range(_STRIPS)]
        shifted = (
            strip[at : at + tone.width - 2 * most] for strip, at in zip(strips, starts, strict=True)
        )
        stacked = list(map(sum, zip(*shifted, strict=False)))
        return float(sum(map(mul, stacked, stacked)))

    return max(sorted(range(-most, most + 1, 1 + most // 30), key=abs), key=sharpness) / tone.height

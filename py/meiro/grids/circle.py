"""Rings round a hub. Slots are numbered from the hub outward, and clockwise from the top.

The hub is the first ring, and has a side for each of the six cells of the second. Any other
cell's sides are outward, clockwise, inward and anticlockwise. Where the next ring has twice as
many cells, the outward side is in two halves: side 4, and then side 0.
"""

from array import array
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from math import atan2, cos, dist, hypot, sin, tau

from meiro import limits
from meiro.grids.tiling import OUTSIDE, Column, Stroke, Tiling
from meiro.passages import Position

_OUT, _CLOCKWISE, _IN, _ANTICLOCKWISE, _OTHER_OUT = range(5)
_SPOKES = 6


class Circle(Tiling):
    name = "circle"

    def __init__(self, columns: int, rows: int) -> None:
        """The smaller of the two is the number of rings."""
        columns, rows = (
            limits.whole_number("columns", columns, 1),
            limits.whole_number("rows", rows, 1),
        )
        rings = limits.whole_number("rings", min(columns, rows), 1, limits.RINGS)
        self.columns = self.rows = rings
        self.width = self.height = 2 * rings
        self._lengths = [1, _SPOKES][:rings]
        for ring in range(2, rings):
            length = self._lengths[-1]
            too_wide = 44 * ring * 5 >= 7 * length * 8  # 2πr / length has reached 8/5
            self._lengths.append(2 * length if too_wide else length)
        self._firsts = [0, *accumulate(self._lengths)]
        self.count = self._firsts.pop()

    def _locate(self, slot: int) -> tuple[int, int, int]:
        """A slot's ring, its place in the ring, and the ring's length."""
        ring = bisect(self._firsts, slot) - 1
        return ring, slot - self._firsts[ring], self._lengths[ring]

    def _splits(self, ring: int) -> bool:
        return ring + 1 < self.rows and self._lengths[ring + 1] > self._lengths[ring]

    @cached_property
    def beyond(self) -> list[Column]:
        numbers = array("i", range(self.count))
        beyond = [array("i", [OUTSIDE]) * self.count for _ in range(_SPOKES)]
        for ring in range(1, self.rows):
            first, inner_first = self._firsts[ring], self._firsts[ring - 1]
            end = first + self._lengths[ring]
            own, inner = numbers[first:end], numbers[inner_first:first]
            beyond[_CLOCKWISE][first:end] = own[1:] + own[:1]
            beyond[_ANTICLOCKWISE][first:end] = own[-1:] + own[:-1]
            outward = self._outward_sides(ring - 1)
            for share, side in enumerate(outward):
                beyond[side][inner_first:first] = own[share :: len(outward)]
                beyond[_IN][first + share : end : len(outward)] = inner
        return beyond

    def _outward_sides(self, ring: int) -> Sequence[int]:
        """In clockwise order."""
        if ring == 0:
            return range(_SPOKES)
        return (_OTHER_OUT, _OUT) if self._splits(ring) else (_OUT,)

    def facing(self) -> list[bytes]:
        facing = [bytes([_IN]) * self.count] * _SPOKES
        facing[_CLOCKWISE] = bytes([_IN]) + bytes([_ANTICLOCKWISE]) * (self.count - 1)
        facing[_ANTICLOCKWISE] = bytes([_IN]) + bytes([_CLOCKWISE]) * (self.count - 1)
        facing[_IN] = bytes([_IN]) + b"".join(
            bytes(self._outward_sides(ring)) * length
            for ring, length in enumerate(self._lengths[:-1])
        )
        return facing

    def _at(self, radius: float, turn: float) -> Position:
        x, y = self.rows + radius * sin(tau * turn), self.rows - radius * cos(tau * turn)
        return round(x, 4), round(y, 4)

    def centre(self, slot: int) -> Position:
        ring, place, length = self._locate(slot)
        return self._at(ring and ring + 0.5, (place + 0.5) / length)

    def sides(self, slot: int) -> list[Stroke]:
        ring, place, length = self._locate(slot)
        if ring == 0:
            corners = [(1, spoke / _SPOKES, 1) for spoke in range(_SPOKES)]
        else:  # each has its radius and turn, and the radius of the side that begins there
            outer, left, right = ring + 1, place / length, (place + 1) / length
            corners = [(outer, right, 0), (ring, right, -ring), (ring, left, 0)]
            corners.append((outer, left, outer))
            half = (outer, (left + right) / 2, outer)
            corners.insert(0, half if self._splits(ring) else corners.pop())
        points = [self._at(radius, turn) for radius, turn, _ in corners]
        ends = zip(points, points[1:] + points[:1], corners, strict=True)
        return [Stroke(*a, *b, bend) for a, b, (_, _, bend) in ends]

    def bearings(self, slot: int) -> Sequence[float]:
        ring, place, length = self._locate(slot)
        if ring == 0:
            return 30, 90, 150, 210, 270, 330
        turns = (30, 90, 180, 270, 330) if self._splits(ring) else (0, 90, 180, 270)
        return [(360 * (place + 0.5) / length + turn) % 360 for turn in turns]

    def slot_near(self, x: float, y: float) -> int:
        dx, dy = x - self.rows, self.rows - y
        ring = int(min(hypot(dx, dy), self.rows - 1))
        length = self._lengths[ring]
        return self._firsts[ring] + int(atan2(dx, dy) / tau % 1 * length) % length

    def apart(self, a: int, b: int) -> int:
        """In to the inner one's ring and along it, unless it is shorter to go through the hub."""
        (ring, place, length), (far_ring, far_place, far_length) = sorted(map(self._locate, (a, b)))
        along = abs(place - far_place * length // far_length)
        return min(far_ring - ring + min(along, length - along), ring + far_ring)

    def at_least(self, a: int, b: int) -> float:
        rings = abs(self._locate(a)[0] - self._locate(b)[0])
        return max(rings, dist(self.centre(a), self.centre(b)) / 2)  # no cell is 2 wide

    def size_across(self, length: int) -> tuple[int, int]:
        return length // 2, length // 2

    def edge(self) -> Iterable[int]:
        return range(self._firsts[-1], self.count)

    def corners(self, slots: Sequence[int]) -> tuple[int, int]:
        return self._firsts[-1], self._firsts[-1] + self._lengths[-1] // 2

    def middle(self, slots: Sequence[int]) -> int:
        return 0

"""One byte for each pixel, and arithmetic on all of them at once."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from math import isqrt
from typing import NamedTuple

Spot = tuple[float, float]  # x, y; the pixel 0,0 covers the square from 0,0 to 1,1
Span = tuple[float, float]

_SAMPLES = 20_000
_STEPS = 16  # to a pixel, where a window ends inside one


class Box(NamedTuple):
    """A rectangle of pixels, without its right and bottom edges."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def middle(self) -> Spot:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def joined(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def within(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def meets(self, other: "Box") -> bool:
        shared = self.within(other)
        return shared.width > 0 and shared.height > 0

    def holds(self, other: "Box") -> bool:
        return self.joined(other) == self


def table(function: Callable[[int], float]) -> bytes:
    """A function as `translate` takes it, with its values held between 0 and 255."""
    return bytes(min(255, max(0, round(function(value)))) for value in range(256))


_EVEN = table(lambda value: value & ~1)
_HALF = table(lambda value: value // 2)
_HALF_NEGATED = table(lambda value: 128 - value // 2)
_DOUBLE_EXCESS = table(lambda value: 2 * (value - 128))


def added(parts: Iterable[bytes], length: int) -> bytes:
    """Byte by byte sums, which must stay under 256: then one long addition never carries."""
    return sum(map(int.from_bytes, parts)).to_bytes(length)


class Plane(NamedTuple):
    width: int
    data: bytes

    @property
    def height(self) -> int:
        return len(self.data) // self.width

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def rows(self) -> Iterator[bytes]:
        return (self.data[at : at + self.width] for at in range(0, len(self.data), self.width))

    def crop(self, box: Box) -> "Plane":
        starts = range(box.top * self.width + box.left, box.bottom * self.width, self.width)
        return Plane(box.width, b"".join([self.data[at : at + box.width] for at in starts]))

    def transposed(self) -> "Plane":
        return Plane(self.height, b"".join([self.data[x :: self.width] for x in range(self.width)]))

    def translated(self, through: bytes) -> "Plane":
        return Plane(self.width, self.data.translate(through))

    def mapped(self, function: Callable[[int], float]) -> "Plane":
        return self.translated(table(function))

    def above(self, level: float) -> "Plane":
        """1 where the value is greater, and 0 elsewhere."""
        return self.mapped(lambda value: value > level)

    def plus(self, *others: "Plane") -> "Plane":
        return Plane(self.width, added((each.data for each in (self, *others)), len(self.data)))

    def less(self, other: "Plane") -> "Plane":
        """How far each value is above the other plane's, or 0; to within 2."""
        halves = self.data.translate(_HALF), other.data.translate(_HALF_NEGATED)
        return Plane(self.width, added(halves, len(self.data)).translate(_DOUBLE_EXCESS))

    def greater(self, other: "Plane") -> "Plane":
        return self.translated(_EVEN).plus(other.less(self))

    def sample(self) -> bytes:
        """Pixels from all over. The step shares no small factor with any ruling of the picture."""
        step = len(self.data) // _SAMPLES | 1
        while step > 1 and (
            self.width % step == 0 or any(step % n == 0 for n in range(3, isqrt(step) + 1))
        ):
            step += 2
        return self.data[::step]


def otsu(values: bytes) -> float:
    """The level that best parts the values into a low class and a high one."""
    counts = sorted(Counter(values).items())
    total, below, below_sum = sum(values), 0, 0
    best, level = -1.0, float(counts[0][0])
    for (value, count), (following, _) in pairwise(counts):
        below, below_sum = below + count, below_sum + value * count
        above = len(values) - below
        spread = below * above * ((total - below_sum) / above - below_sum / below) ** 2
        if spread > best:
            best, level = spread, (value + following) / 2
    return level


def quantile(values: Iterable[float], share: float) -> float:
    ranked = sorted(values)
    return ranked[min(len(ranked) - 1, int(share * len(ranked)))] if ranked else 0


class Sums:
    """The mean of a plane over any window, even one that cuts through pixels.

    Each row is spread into one integer with 32 bits for a pixel, so one addition sums two rows.
    """

    def __init__(self, plane: Plane) -> None:
        self.width, self.height = plane.width, plane.height
        lanes = bytearray(4 * plane.width)

        def spread(row: bytes) -> int:
            lanes[::4] = row
            return int.from_bytes(lanes, "little")

        self._above = list(accumulate(map(spread, plane.rows()), initial=0))

    def across(self, span: Span) -> list[float]:
        """The mean of each column between two heights."""
        totals, steps = self._totals(span)
        return [total / steps for total in totals]

    def means(self, xs: Sequence[Span], ys: Sequence[Span]) -> list[list[float]]:
        """A row for each span of `ys`, with the mean in each span of `xs`."""
        windows = []
        for span in xs:
            low, high = _in_steps(span, self.width)
            windows.append((*divmod(low, _STEPS), *divmod(high, _STEPS), high - low))
        found = []
        for span in ys:
            column, steps = self._totals(span)
            before = list(accumulate(column, initial=0))
            column.append(0)
            found.append(
                [
                    ((before[b] - before[a]) * _STEPS + column[b] * end - column[a] * start)
                    / (length * steps)
                    for a, start, b, end, length in windows
                ]
            )
        return found

    def _totals(self, span: Span) -> tuple["array[int]", int]:
        def down_to(step: int) -> int:
            y, part = divmod(step, _STEPS)
            return self._above[y] * (_STEPS - part) + (self._above[y + 1] * part if part else 0)

        low, high = _in_steps(span, self.height)
        lanes = (down_to(high) - down_to(low)).to_bytes(4 * self.width, "little")
        return array("I", lanes), high - low


def _in_steps(span: Span, length: int) -> tuple[int, int]:
    low = min(max(round(span[0] * _STEPS), 0), length * _STEPS - 1)
    return low, min(max(round(span[1] * _STEPS), low + 1), length * _STEPS)

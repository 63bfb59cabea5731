"""Lines, areas and texts as a PNG. With no Pillow, the page and the command save the same file."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import png

from meiro.formats.vector.marks import Area, Colour, Line, Mark, Text
from meiro.formats.vector.paths import Box, Spot, flattened, trails_of
from meiro.formats.vector.pen_font import written

Span = tuple[int, int, int]  # y, the first x, and the x after the last

_SMOOTH_PIXELS = 4_000_000  # a picture with no more is drawn at twice its size, and shrunk
_STEPS_PER_BREAK = 2000
_HIGH, _LOW = bytes(value >> 2 for value in range(256)), bytes(value & 3 for value in range(256))


def write_png(box: Box, marks: Sequence[Mark], zoom: float) -> Iterator[bytes]:
    """At `zoom` pixels to a unit. Pieces are empty while it draws, so that a caller can pause."""
    width, height = round(box[2] * zoom), round(box[3] * zoom)
    times = 2 if width * height <= _SMOOTH_PIXELS else 1
    rows = [bytearray(width * times) for _ in range(height * times)]
    palette: list[Colour] = []
    for mark in (written(mark) if isinstance(mark, Text) else mark for mark in marks):
        if isinstance(mark, Line | Area):
            if mark.colour not in palette:
                palette.append(mark.colour)
            yield from _paint(rows, mark, box, zoom * times, bytes([palette.index(mark.colour)]))
    output = io.BytesIO()
    if times == 1:
        png.Writer(width, height, palette=palette, compression=4).write_packed(output, rows)
    else:
        png.Writer(width, height, greyscale=False).write_packed(output, _halved(rows, palette))
    yield output.getvalue()


def _paint(
    rows: list[bytearray], mark: Line | Area, box: Box, zoom: float, index: bytes
) -> Iterator[bytes]:
    trails = (
        [(round((x - box[0]) * zoom), round((y - box[1]) * zoom)) for x, y in flattened(trail)]
        for trail in trails_of(mark.path)
    )
    if isinstance(mark, Area):
        for y, left, right in _spans(trails):
            if y < len(rows):
                right = min(right, len(rows[y]))
                rows[y][left:right] = index * (right - left)
        return
    steps = (step for trail in trails for step in pairwise(trail))
    for done, ((x0, y0), (x1, y1)) in enumerate(steps):
        for y, left, right in _stroke(x1 - x0, y1 - y0, mark.width * zoom / 2):
            rows[y0 + y][x0 + left : x0 + right] = index * (right - left)
        if not done % _STEPS_PER_BREAK:
            yield b""


@lru_cache(maxsize=4096)  # a grid's walls run in few directions
def _stroke(dx: int, dy: int, radius: float) -> list[Span]:
    """A line from 0, 0 with round ends."""
    angles = [math.atan2(dy, dx) + math.pi * (step / 8 - 0.5) for step in range(9)]
    cap = [(round(radius * math.cos(a), 6), round(radius * math.sin(a), 6)) for a in angles]
    return list(_spans([[(dx + x, dy + y) for x, y in cap] + [(-x, -y) for x, y in cap]]))


def _spans(polygons: Iterable[Sequence[Spot]]) -> Iterator[Span]:
    """The pixels whose middles are inside."""
    crossings: dict[int, list[int]] = {}
    for polygon in polygons:
        for (x0, y0), (x1, y1) in pairwise([*polygon, polygon[0]]):
            for y in range(math.ceil(min(y0, y1) - 0.5), math.ceil(max(y0, y1) - 0.5)):
                x = x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
                crossings.setdefault(y, []).append(math.ceil(x - 0.5))
    for y, xs in crossings.items():
        xs.sort()
        yield from ((y, left, right) for left, right in zip(xs[::2], xs[1::2], strict=True))


def _halved(rows: list[bytearray], palette: list[Colour]) -> Iterator[bytearray]:
    """Rows of RGB, in which each pixel is the mean of four."""
    channels = [bytes(values).ljust(256) for values in zip(*palette, strict=True)]
    width = len(rows[0]) // 2

    def total(quarters: Iterable[bytes | bytearray], part: bytes) -> int:
        """A row is added as one integer. Parts of bytes are small enough not to carry."""
        return sum(int.from_bytes(quarter.translate(part)) for quarter in quarters)

    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        pixels = bytearray(3 * width)
        for offset, channel in enumerate(channels):
            quarters = [row[x::2].translate(channel) for row in (upper, lower) for x in (0, 1)]
            rest = total([total(quarters, _LOW).to_bytes(width)], _HIGH)
            pixels[offset::3] = (total(quarters, _HIGH) + rest).to_bytes(width)
        yield pixels

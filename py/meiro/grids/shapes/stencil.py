"""A stencil: a black-and-white picture, on its way to becoming a maze's cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from meiro.maze import pack_rows, unpack_rows

Run = tuple[int, int, int]  # y, the first x, and the x after the last

_INK = re.compile(b"\1+")
_GAP = re.compile(b"(?<=\1)\0+(?=\1)")


class Stencil(NamedTuple):
    width: int
    pixels: bytes  # 1 for ink, in reading order

    @property
    def height(self) -> int:
        return len(self.pixels) // self.width

    def rows(self) -> list[bytes]:
        return [self.pixels[at : at + self.width] for at in range(0, len(self.pixels), self.width)]

    def columns(self) -> list[bytes]:
        return [self.pixels[x :: self.width] for x in range(self.width)]

    @classmethod
    def of_rows(cls, rows: Sequence[bytes | bytearray]) -> "Stencil":
        return cls(len(rows[0]), b"".join(rows))

    def cropped(self) -> "Stencil":
        """Without its blank margins. It must have some ink."""
        rows = self.rows()[
            self.pixels.find(1) // self.width : self.pixels.rfind(1) // self.width + 1
        ]
        left = min(row.find(1) for row in rows if 1 in row)
        right = max(row.rfind(1) for row in rows) + 1
        return Stencil.of_rows([row[left:right] for row in rows])

    def thickened(self, by: int) -> "Stencil":
        """Every stroke grown by so many pixels on each side."""
        blank = [0] * by
        rows = blank + [row << by for row in pack_rows(self.pixels, self.width)] + blank
        for _ in range(by):
            wider = [0, *(row << 1 | row | row >> 1 for row in rows), 0]
            rows = [wider[y] | wider[y + 1] | wider[y + 2] for y in range(len(rows))]
        return Stencil(self.width + 2 * by, unpack_rows(rows, self.width + 2 * by))

    def spaced(self, gap: int, dot_gap: int) -> "Stencil":
        """Letters moved apart, and their dots and accents moved off them, by at least so much."""
        columns, _ = _parted(self.columns(), gap)
        letters = []
        for strip in re.finditer(b"\0*\1+", bytes(1 in column for column in columns)):
            letter = Stencil.of_rows(columns[strip.start() : strip.end()])
            letters.append(_parted(letter.columns(), dot_gap))
        top = max(above for _, above in letters)
        height = max(top - above + len(rows) for rows, above in letters)
        columns = [
            (bytes(top - above) + column).ljust(height, b"\0")
            for rows, above in letters
            for column in Stencil.of_rows(rows).columns()
        ]
        return Stencil.of_rows(Stencil.of_rows(columns).columns()).cropped()

    def stroke(self) -> int:
        """How thick its strokes are, in pixels: a long strip's is twice its area over its edge."""
        edge = sum(2 * len(_INK.findall(line)) for line in self.rows() + self.columns())
        return max(1, 2 * self.pixels.count(1) // edge)

    def narrow_gap(self) -> int | None:
        """The width that a fifth of the gaps between its strokes do not exceed, if it has any."""
        lines = self.rows() + self.columns()
        gaps = sorted(len(gap) for line in lines for gap in _GAP.findall(line))
        return gaps[len(gaps) // 5] if gaps else None

    def pieces(self) -> list[list[Run]]:
        """Its separate pieces of ink. Pixels that touch at a corner are of one piece."""
        rows = [
            [(y, *run.span()) for run in _INK.finditer(row)] for y, row in enumerate(self.rows())
        ]
        touching: dict[Run, list[Run]] = {run: [] for row in rows for run in row}
        for upper, lower in pairwise(rows):
            for a, b in _overlaps(upper, lower):
                touching[a].append(b)
                touching[b].append(a)
        pieces = []
        while touching:
            first, frontier = touching.popitem()
            pieces.append([first])
            for run in frontier:
                if run in touching:
                    pieces[-1].append(run)
                    frontier += touching.pop(run)
        return pieces

    def without(self, runs: Sequence[Run]) -> "Stencil":
        pixels = bytearray(self.pixels)
        for y, left, right in runs:
            pixels[y * self.width + left : y * self.width + right] = bytes(right - left)
        return Stencil(self.width, bytes(pixels))


def _parted(lines: list[bytes], gap: int) -> tuple[list[bytes], int]:
    """Each inner run of blank lines made `gap` long, and how many came in before the main part."""
    inked = bytes(1 in line for line in lines)
    main, before = max(_INK.finditer(inked), key=lambda run: len(run[0])).start(), 0
    for run in reversed(list(_GAP.finditer(inked))):
        blanks = [bytes(len(lines[0]))] * (gap - len(run[0]))
        lines[run.start() : run.start()] = blanks
        before += len(blanks) * (run.start() < main)
    return lines, before


def _overlaps(upper: list[Run], lower: list[Run]) -> Iterator[tuple[Run, Run]]:
    i = j = 0
    while i < len(upper) and j < len(lower):
        a, b = upper[i], lower[j]
        if a[1] <= b[2] and b[1] <= a[2]:
            yield a, b
        i, j = (i + 1, j) if a[2] < b[2] else (i, j + 1)

"""The connected pieces of a plane of 0 and 1."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from meiro.formats.readers.pictures.planes import Box, Plane, quantile

Run = tuple[int, int, int]  # y, the first x, and the x after the last

_RUN = re.compile(b"\1+")


class Piece(NamedTuple):
    box: Box
    area: int
    runs: list[Run]


def count_runs(mask: Plane) -> int:
    return mask.data.count(b"\0\1")


def run_length(mask: Plane, value: int) -> float:
    """How wide the stretches of `value` are, between the others. A slant only adds to that."""
    pattern = re.compile(b"(?<=%c)%c+(?=%c)" % (1 - value, value, 1 - value))
    lines = [mask.data[x :: mask.width] for x in range(0, mask.width, 1 + mask.width // 60)]
    lines += list(mask.rows())[:: 1 + mask.height // 60]
    return quantile((len(run) for line in lines for run in pattern.findall(line)), 0.35)


def pieces_of(mask: Plane, *, corners_join: bool = True) -> list[Piece]:
    """Each run of a row is joined to those that it touches in the row above."""
    runs: list[Run] = []
    parent: list[int] = []

    def root(run: int) -> int:
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    reach, above = int(corners_join), 0
    for y, row in enumerate(mask.rows()):
        first = len(runs)
        for match in _RUN.finditer(row):
            left, right = match.span()
            own = len(runs)
            runs.append((y, left, right))
            parent.append(own)
            while above < first and runs[above][2] + reach <= left:
                above += 1
            other = above
            while other < first and runs[other][1] - reach < right:
                parent[own] = root(other)
                own = parent[own]
                other += 1
        above = first
    groups = defaultdict(list)
    for number, run in enumerate(runs):
        groups[root(number)].append(run)
    return [_piece(group) for group in groups.values()]


def _piece(runs: list[Run]) -> Piece:
    ys, lefts, rights = zip(*runs, strict=True)
    return Piece(Box(min(lefts), ys[0], max(rights), ys[-1] + 1), sum(rights) - sum(lefts), runs)


def painted(plane: Plane, pieces: Iterable[Piece], value: int) -> Plane:
    data, fill = bytearray(plane.data), bytes([value])
    for piece in pieces:
        for y, left, right in piece.runs:
            data[y * plane.width + left : y * plane.width + right] = fill * (right - left)
    return Plane(plane.width, bytes(data))


def bounds(mask: Plane) -> Box | None:
    """The smallest box that holds every 1."""
    rows = [(y, row) for y, row in enumerate(mask.rows()) if 1 in row]
    if not rows:
        return None
    left, right = min(row.find(1) for _, row in rows), max(row.rfind(1) for _, row in rows)
    return Box(left, rows[0][0], right + 1, rows[-1][0] + 1)

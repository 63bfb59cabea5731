"""Evening out the light in a photograph."""

from collections.abc import Callable, Iterable
from functools import cache

from meiro.formats.readers.pictures.planes import Plane, quantile

_BLOCKS = 60  # along the longer side
_REACH = 4  # in blocks; ink that is over twice as thick is taken for shadow
_DEEPEST_SHADOW = 0.3

Grid = list[list[int]]


def evenly_lit(plane: Plane) -> Plane:
    """Each pixel as a share of the paper near it.

    The paper is the lightest tone of each block. Spreading that and then drawing it back wipes
    out the walls, and leaves the edge of a shadow where it was.
    """
    side = max(4, max(plane.width, plane.height) // _BLOCKS)
    rows, lefts = list(plane.rows()), range(0, plane.width, side)
    bands = [rows[top : top + side] for top in range(0, plane.height, side)]
    lightest = [
        [max(b"".join([row[x : x + side : 2] for row in band[::3]])) for x in lefts]
        for band in bands
    ]
    floor = max(1, int(_DEEPEST_SHADOW * quantile((max(row) for row in lightest), 0.5)))
    lit: list[bytes] = []
    for band, papers in zip(bands, _nearby(_nearby(lightest, max), min), strict=True):
        gains = [(x, _gain(max(paper, floor))) for x, paper in zip(lefts, papers, strict=True)]
        lit += [row[x : x + side].translate(gain) for row in band for x, gain in gains]
    return Plane(plane.width, b"".join(lit))


def _nearby(grid: Grid, pick: Callable[[Iterable[int]], int]) -> Grid:
    for _ in "xy":
        grid = [
            [pick(line[max(0, at - _REACH) : at + _REACH + 1]) for at in range(len(line))]
            for line in zip(*grid, strict=True)
        ]
    return grid


@cache
def _gain(paper: int) -> bytes:
    return bytes(min(255, value * 255 // paper) for value in range(256))

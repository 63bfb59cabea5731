"""Evening out the light in a photograph."""

from collections.abc import Sequence
from math import exp, log

from meiro.formats.readers.pictures.pieces import run_length
from meiro.formats.readers.pictures.planes import Plane, quantile, table

_SAMPLES = 200  # of the paper, along the longer side
_REACH = 13  # in samples; ink that is over twice as thick is taken for shadow
_DEEPEST_SHADOW, _DEEPEST_EDGE = 0.3, 0.7  # shares of the light beside them

# To divide two planes, add their logarithms. The two ranges share one byte.
_SCALE, _PAPER_RANGE = 56, 85
_DEPTH = table(lambda value: min(_SCALE * log(255 / max(value, 1)), 255 - _PAPER_RANGE))
_HEIGHT = table(lambda value: _PAPER_RANGE - _DEPTH[value])
_SHARE = table(lambda depth: 255 * exp((_PAPER_RANGE - depth) / _SCALE))
_NEGATED = table(lambda value: 254 - value)


def evenly_lit(planes: Sequence[Plane]) -> list[Plane]:
    """Each pixel as a share of the paper near it.

    The paper is found twice. From afar it shows how thick the walls are. Then it is sought only
    just past them, which follows the curved edge of a shadow closely.
    """
    step = max(2, max(planes[0].width, planes[0].height) // _SAMPLES)
    samples = [_sampled(plane, step) for plane in planes]
    distant = [_closed(each, _REACH) for each in samples]
    walls = (
        paper.mapped(lambda value: 0.8 * value).less(each).above(0)
        for paper, each in zip(distant, samples, strict=True)
    )
    reach = min(_REACH, 2 * int(max(run_length(mask, 1) for mask in walls)) + 1)
    lit = []
    for plane, each, far in zip(planes, samples, distant, strict=True):
        floor = _DEEPEST_SHADOW * quantile(far.data[::7], 0.5)
        least = far.mapped(lambda value, floor=floor: max(_DEEPEST_EDGE * value, floor))  # type: ignore[misc]
        lit.append(_divided(plane, _closed(each, reach).greater(least), step))
    return lit


def _sampled(plane: Plane, step: int) -> Plane:
    rows = [row[::step] for row in list(plane.rows())[::step]]
    return Plane(len(rows[0]), b"".join(rows))


def _closed(plane: Plane, reach: int) -> Plane:
    """Spreading the light and drawing it back wipes out walls, and leaves a shadow where it was."""
    for _ in "out", "back":
        for _ in "xy":
            plane = _lightest_above_or_below(plane, reach).transposed()
        plane = plane.translated(_NEGATED)
    return plane


def _lightest_above_or_below(plane: Plane, reach: int) -> Plane:
    width, reached = plane.width, 0
    while reached < reach:
        by, data = min(2 * reached + 1, reach - reached), plane.data
        below, above = (data + data[-width:] * by)[by * width :], data[:width] * by + data
        plane = plane.greater(Plane(width, below)).greater(Plane(width, above[: len(data)]))
        reached += by
    return plane


def _divided(plane: Plane, paper: Plane, step: int) -> Plane:
    """`paper` has one value for each square of `step` pixels, taken at its top left corner."""
    wide, heights = bytearray(len(paper.data) * step), paper.data.translate(_HEIGHT)
    for x in range(step):
        wide[x::step] = heights
    rows = (row[: plane.width] * step for row in Plane(paper.width * step, bytes(wide)).rows())
    light = Plane(plane.width, b"".join(rows)[: len(plane.data)])
    return plane.translated(_DEPTH).plus(light).translated(_SHARE)

"""Evenly spaced lines, found as the peaks of a picture's ink summed along one axis."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from meiro.formats.readers.pictures.planes import Span, quantile

_FINEST = 1.9  # pixels from one line to the next


class Ruling(NamedTuple):
    lines: list[float]  # the middle of each
    thickness: float

    @property
    def pitch(self) -> float:
        return (self.lines[-1] - self.lines[0]) / (len(self.lines) - 1)


def peaks(profile: Sequence[float], share: float) -> list[Span]:
    """Where each peak rises and falls through half its height. It is at least `share` of all."""
    floor = min(profile)
    values = [floor, *profile, floor]
    swing = share * (max(profile) - floor)
    turns, rising, extreme = [0], True, 0  # valley, peak, valley …
    for at, value in enumerate(values):
        beyond = value - values[extreme] if rising else values[extreme] - value
        if beyond > 0:
            extreme = at
        elif -beyond > swing:
            turns.append(extreme)
            rising, extreme = not rising, at
    turns.append(extreme)

    def crossing(peak: int, valley: int) -> float:
        half, step = (values[peak] + values[valley]) / 2, 1 if valley > peak else -1
        at = peak
        while values[at + step] > half:
            at += step
        return at - 0.5 + step * (values[at] - half) / (values[at] - values[at + step])

    return [
        (crossing(peak, before), crossing(peak, after))
        for before, peak, after in zip(turns[::2], turns[1::2], turns[2::2], strict=False)
        if values[before] < values[peak] > values[after]
    ]


def ruling(spans: Sequence[Span], pitch: float | None = None, play: float = 0.1) -> Ruling | None:
    """The longest even series among the peaks, with any lines that are missing filled in."""
    if len(spans) < 2:
        return None
    thickness = quantile((high - low for low, high in spans[1:-1] or spans), 0.45)
    middles = [(low + high) / 2 for low, high in spans]
    # A frame may be thicker than the walls, or be clipped: only its inner edge is in step.
    as_first = [high - thickness / 2 for _, high in spans]
    as_last = [low + thickness / 2 for low, _ in spans]
    middles[0], middles[-1] = as_first[0], as_last[-1]
    gaps = [after - before for before, after in pairwise(middles)]
    usual = pitch or quantile(gaps, 0.3)
    near = min(1.5 * play * usual + 1, 0.45 * usual)
    usual_gaps = [gap for gap in gaps if abs(gap - usual) <= near] or [usual]
    pitch = sum(usual_gaps) / len(usual_gaps)
    if pitch < _FINEST:
        return None
    slack = min(play * pitch + 0.7, 0.3 * pitch)
    best: list[float] = []
    used: set[int] = set()
    for first in range(len(spans) - 1):
        if first in used:
            continue
        lines = [as_first[first]]
        for at in range(first + 1, len(spans)):
            gap = middles[at] - lines[-1]
            steps = round(gap / pitch)
            if steps > 8:
                break
            if steps and abs(gap - steps * pitch) <= slack:
                lines += [lines[-1] + gap * step / steps for step in range(1, steps + 1)]
                used.add(at)
        best = max(best, lines, key=len)
    return Ruling(best, min(thickness, pitch - 0.5)) if len(best) > 1 else None


def parting(values: Sequence[float], least_below: float) -> tuple[float, float]:
    """The level between paper (near 0) and wall (near 1), and the width of the gap that it is in.

    Walls may be of several strengths, so the lowest clear gap is taken, and not the widest. But
    `least_below` of the values must lie under it: that passes over faint lines between all cells.
    """
    ranked = sorted(min(max(value, 0), 1) for value in values)
    ranked = [0, *ranked, 1][int(least_below * (len(ranked) + 1)) :]
    gaps = [((low + high) / 2, high - low) for low, high in pairwise(ranked) if low < 0.7]
    widest = max(gaps, key=lambda gap: gap[1], default=(0.5, 0))
    return next((gap for gap in gaps if gap[1] >= 0.25), widest)

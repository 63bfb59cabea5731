"""Every generator at a million cells: its time against C, how that scales, and its memory."""

from collections.abc import Iterator
from itertools import count
from math import inf

from bench.harness import Row, Timing, at_most, figure, peak_memory, race, time_ratio
from bench.mazes import SIDE, c_eller, ours
from meiro.generate import ALGORITHMS

SEEDS = 10


def _total(timing: Timing) -> Timing:
    """The runs as one. Some generators are much slower on some seeds, which a best would hide."""
    seconds = [sum(timing.seconds)] if timing.seconds else []
    return Timing(f"{timing.name}, {SEEDS} seeds", seconds, timing.problem)


def rows() -> Iterator[Row]:
    half, against_c = SIDE // 2, []
    for name in ALGORITHMS:
        large, small, c = race(
            ours(name, SIDE, SIDE, count().__next__),
            ours(name, half, half, count().__next__),
            c_eller(),
            rounds=(SEEDS, SEEDS),
        )
        totals = _total(large), _total(c)
        row = time_ratio(f"{name} against C Eller", *totals, must=at_most(250), aim=at_most(50))
        against_c.append(row)
        yield row
        totals = _total(large), _total(small)
        yield time_ratio(f"{name} against itself at {half}x{half}", *totals, must=at_most(8))
        code = f"import meiro; meiro.generate_maze({SIDE}, {SIDE}, algorithm={name!r}, seed=0)"
        yield figure(f"{name}, peak memory", peak_memory(code), "MB", must=at_most(300))
    slowest = max(against_c, key=lambda row: row.value or inf)  # an unmeasured one may be it
    yield slowest._replace(work="the slowest generator against C Eller", aim=at_most(100))

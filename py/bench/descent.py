"""The Descent: how long its bots last, and whether depth costs memory."""

from collections.abc import Iterator
from statistics import median

from bench.descent_bots import HUMAN_PACE, play, random_walker, reader
from bench.harness import Bound, Row, at_most, figure, peak_memory


def _seeds(count: int) -> list[str]:
    """Seeds that the flood was not tuned on."""
    return [f"report{number}" for number in range(count)]


def _peak_after(rows: int) -> float:
    return peak_memory(f"from bench.descent_bots import dive; dive({rows})")


def rows() -> Iterator[Row]:
    for pace, count, must in (1, 100, None), (HUMAN_PACE, 100, Bound(60, 180)), (4, 30, None):
        runs = [play(reader, seed, pace) for seed in _seeds(count)]
        yield figure(
            f"Descent, median run of a bot at {pace} keys/s",
            median(run.elapsed for run in runs) / 1000,
            "s",
            must=must,
            note=f"{count} seeds; median depth {median(run.depth for run in runs):.0f}",
        )

    for pace, must in (HUMAN_PACE, at_most(30)), (4, None):
        lives = [play(random_walker, seed, pace).elapsed / 1000 for seed in _seeds(1000)]
        work = f"Descent, longest random walk at {pace} keys/s"
        note = f"1,000 seeds; median {median(lives):.1f} s"
        yield figure(work, max(lives), "s", must=must, note=note)

    growth = _peak_after(100_000) - _peak_after(1000)
    yield figure("Descent, peak memory of 100,000 rows over 1,000", growth, "MB", must=at_most(1))

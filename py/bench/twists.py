"""Making an expert puzzle, on its slowest seed, against making a very large plain maze."""

import time
from collections.abc import Iterator
from functools import partial

import meiro
from bench.harness import Row, at_most, call, race, time_ratio
from meiro.games.maze.twists import TWISTS

SEEDS = 200
SUSPECTS = 3  # the slowest seeds of one pass are raced again, as noise may have put any there


def _seconds(twist: str, seed: int) -> float:
    began = time.process_time()
    meiro.generate_puzzle(twist, level="expert", seed=seed)
    return time.process_time() - began


def rows() -> Iterator[Row]:
    plain = call(
        "backtracker 1024x1024",
        lambda: meiro.generate_maze(1024, 1024, algorithm="backtracker", seed=0),
        lambda maze: maze.columns == 1024,
    )
    for twist in TWISTS:
        make = partial(meiro.generate_puzzle, twist, level="expert")
        slowest = sorted(range(SEEDS), key=partial(_seconds, twist))[-SUSPECTS:]
        suspects = (
            call(f"seed {seed}", partial(make, seed=seed), lambda maze: meiro.solve(maze).length)
            for seed in slowest
        )
        peer, *timings = race(plain, *suspects, seconds=1.5)
        ours = max(timings, key=lambda timing: timing.best if timing.seconds else float("inf"))
        yield time_ratio(f"expert {twist}, slowest of {SEEDS} seeds", ours, peer, must=at_most(1))

"""Every grid against the square fast form, and how each generator's time grows on it."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import meiro
from bench.harness import Contender, Row, at_most, call, figure, peak_memory, race, time_ratio
from meiro.grids import GRIDS, tiling_of

SIDE = 500
CELLS = SIDE * SIDE
SCALING_CELLS = 2_500, 25_000
SEEDS = 10  # Wilson's time varies severalfold with the seed, so a run makes this many mazes


def _size(grid: str, cells: int) -> tuple[int, int]:
    """The first with as many columns as rows that has so many cells."""
    return next((side, side) for side in count(2) if tiling_of(grid, side, side).count >= cells)


def _ours(grid: str, algorithm: str, cells: int, seeds: int = 1, repeats: int = 1) -> Contender:
    """Squares get a mask that keeps every cell, since a plain square is the peer."""
    columns, rows = _size(grid, cells)
    shape = b"\1" * (columns * rows) if grid == "square" else None

    def make() -> Any:
        for seed in range(seeds):
            maze = meiro.generate_maze(
                columns, rows, algorithm=algorithm, seed=seed, shape=shape, grid=grid
            )
        return maze

    return call(f"{grid} {columns}x{rows}", make, _is_perfect, repeats)


def _is_perfect(maze: Any) -> bool:
    return meiro.check(maze).perfect


def rows() -> Iterator[Row]:
    plain = call(
        "plain squares",
        lambda: meiro.generate_maze(SIDE, SIDE, algorithm="backtracker", seed=0),
        _is_perfect,
    )
    peer, *timings = race(plain, *(_ours(grid, "backtracker", CELLS) for grid in GRIDS))
    for grid, timing in zip(GRIDS, timings, strict=True):
        name = f"{'masked ' * (grid == 'square')}{grid}, {CELLS:,} cells"
        yield time_ratio(name, timing, peer, must=at_most(10), aim=at_most(4))
        shape = f"b'\\1' * {CELLS}" if grid == "square" else None
        arguments = f"*{_size(grid, CELLS)}, algorithm='backtracker', grid={grid!r}, shape={shape}"
        memory = peak_memory(f"import meiro; meiro.generate_maze({arguments})")
        yield figure(f"{name}, peak memory", memory, "MB", must=at_most(300))
    for grid in GRIDS:
        for algorithm in meiro.algorithms(grid, "heart"):
            seeds = SEEDS if algorithm == "wilson" else 1
            small, large = race(
                _ours(grid, algorithm, SCALING_CELLS[0], seeds, repeats=10),  # as long, as noisy
                _ours(grid, algorithm, SCALING_CELLS[1], seeds),
                seconds=0.6,
                rounds=(2, 5),
            )
            name = f"{algorithm} on {grid}, ten times the cells"
            yield time_ratio(name, large, small, must=at_most(15), aim=at_most(11))

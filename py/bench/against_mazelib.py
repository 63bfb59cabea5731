"""Each generator that mazelib also has, at 64 by 64."""

import statistics
from collections.abc import Iterator
from importlib import import_module
from itertools import count
from typing import Any

from bench.harness import Contender, Row, at_least, call, figure, race, speed_up
from bench.mazes import is_perfect, ours

SIDE = 64
MAZELIB_NAMES = {
    "eller": "Ellers",
    "backtracker": "BacktrackingGenerator",
    "hunt-and-kill": "HuntAndKill",
    "kruskal": "Kruskal",
    "prim": "Prims",
    "wilson": "Wilsons",
    "sidewinder": "Sidewinder",
    "binary-tree": "BinaryTree",
    "division": "Division",
}


def _mazelib(name: str) -> Contender:
    seeds = count()

    def make() -> Any:
        return getattr(import_module(f"mazelib.generate.{name}"), name)(SIDE, SIDE).generate()

    def run() -> tuple[float, Any]:
        import_module(f"mazelib.generate.{name}")
        import_module("mazelib").Maze.set_seed(next(seeds))
        return call(name, make, bool).run()

    return Contender(f"mazelib {name}", run, lambda grid: is_perfect(grid, SIDE, SIDE))


def rows() -> Iterator[Row]:
    gains = []
    for algorithm, name in MAZELIB_NAMES.items():
        timings = race(ours(algorithm, SIDE, SIDE, count().__next__), _mazelib(name), seconds=4)
        # A peer that cannot make this maze leaves nothing to be faster than.
        peer_failed = timings[1].problem.startswith(("crashed", "wrong"))
        row = speed_up(f"{algorithm} 64x64", *timings, must=None if peer_failed else at_least(1))
        gains += [row.value] if row.value else []
        yield row
    mean = statistics.geometric_mean(gains) if gains else None
    work = f"geometric mean of {len(gains)} generators"
    yield figure(work, mean, "x as fast", must=at_least(10), aim=at_least(50))

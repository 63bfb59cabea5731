"""The maze generators: one file for each, and the table that lists them.

Every generator has a plain form, `steps(plan)`, which defines it and which the lab animates.
A fast form makes the same maze: `tile_rows(plan)` if it streams, and otherwise `build(plan)`.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import NamedTuple

from meiro import limits
from meiro.generate.plan import CELLS_PER_SLICE, Building, Plan, Step
from meiro.limits import one_of
from meiro.maze import Maze, Recipe, pack_rows
from meiro.randomness import normal_seed
from meiro.slices import Work, finish, part

NEWEST_VERSION = 1


class Algorithm(NamedTuple):
    module: str
    streams: bool = False  # it needs only one row in memory

    def load(self) -> ModuleType:
        return import_module(f"{__name__}.{self.module}")


ALGORITHMS = {
    "eller": Algorithm("eller", streams=True),
    "stick-topple": Algorithm("stick_topple", streams=True),
    "wall-extend": Algorithm("wall_extend"),
    "dig": Algorithm("dig"),
    "backtracker": Algorithm("backtracker"),
    "hunt-and-kill": Algorithm("hunt_and_kill"),
    "kruskal": Algorithm("kruskal"),
    "prim": Algorithm("prim"),
    "wilson": Algorithm("wilson"),
    "sidewinder": Algorithm("sidewinder", streams=True),
    "binary-tree": Algorithm("binary_tree", streams=True),
    "division": Algorithm("division"),
}


def generate_maze(
    columns: int,
    rows: int,
    *,
    algorithm: str = "eller",
    seed: str | int | None = None,
    braid: int = 0,
    version: int = 1,
) -> Maze:
    """A maze of `columns` by `rows` cells, from the top-left cell to the bottom-right one.

    The same arguments give the same maze on every platform and in every release. Without a
    `seed` one is drawn, and `maze.seed` tells which. The maze is perfect unless `braid`, the
    percentage of dead ends to open, is above 0.
    """
    return finish(
        generate_in_slices(
            columns, rows, algorithm=algorithm, seed=seed, braid=braid, version=version
        )
    )


def generate_in_slices(
    columns: int,
    rows: int,
    *,
    algorithm: str = "eller",
    seed: str | int | None = None,
    braid: int = 0,
    version: int = 1,
) -> Work[Maze]:
    """`generate_maze`, yielding its progress from 0 to 1. Bad arguments are refused at the call."""
    plan = _plan(*limits.maze_size(columns, rows), algorithm, seed, version)
    return _generate(plan, limits.whole_number("braid", braid, 0, 100))


def stream_rows(
    columns: int, rows: int, *, algorithm: str, seed: str | int | None, version: int = 1
) -> Iterator[int]:
    """The rows of `Maze.wall_bits`, any number of them, in memory that grows with width alone."""
    one_of("a streaming algorithm", algorithm, [n for n, a in ALGORITHMS.items() if a.streams])
    columns = limits.whole_number("columns", columns, 1, limits.MAZE_SIDE)
    plan = _plan(columns, limits.whole_number("rows", rows, 1), algorithm, seed, version)
    tile_rows: Iterator[int] = ALGORITHMS[algorithm].load().tile_rows(plan)
    return tile_rows


def generate_steps(
    columns: int, rows: int, *, algorithm: str, seed: str | int | None, version: int = 1
) -> Iterator[Step]:
    """The steps that turn solid wall into the maze that `generate_maze` gives."""
    plan = _plan(*limits.maze_size(columns, rows), algorithm, seed, version)
    steps: Iterator[Step] = ALGORITHMS[algorithm].load().steps(plan)
    return steps


def _plan(columns: int, rows: int, algorithm: str, seed: str | int | None, version: int) -> Plan:
    version = limits.known_version("version", version, NEWEST_VERSION)
    algorithm = one_of("algorithm", algorithm, ALGORITHMS)
    return Plan(columns, rows, algorithm, normal_seed(seed), version)


def _generate(plan: Plan, braid: int) -> Work[Maze]:
    building = _fastest_form(plan)
    if braid:
        from meiro.generate.braid import open_dead_ends

        wall_bits = yield from part(building, 0, 0.5)
        building = part(open_dead_ends(plan, wall_bits, braid), 0.5, 1)
    wall_bits = yield from building
    goal = plan.width - 2, plan.height - 2
    recipe = Recipe(plan.algorithm, plan.seed, braid, plan.version)
    return Maze(plan.width, tuple(wall_bits), (1, 1), (goal,), recipe)


def _fastest_form(plan: Plan) -> Building:
    algorithm = ALGORITHMS[plan.algorithm]
    module = algorithm.load()
    if algorithm.streams:
        return _gather(module.tile_rows(plan), plan)
    return module.build(plan) if hasattr(module, "build") else _follow(module.steps(plan), plan)


def _follow(steps: Iterator[Step], plan: Plan) -> Building:
    tiles = bytearray([1]) * (plan.width * plan.height)
    for done, step in enumerate(steps):
        if done % CELLS_PER_SLICE == 0:
            yield done / (done + len(tiles))  # how many there will be is not known
        for changed, tile in (step.opened, 0), (step.walled, 1):
            for x, y in changed:
                tiles[y * plan.width + x] = tile
    return list(pack_rows(tiles, plan.width))


def _gather(tile_rows: Iterator[int], plan: Plan) -> Building:
    wall_bits: list[int] = []
    while len(wall_bits) < plan.height:
        yield len(wall_bits) / plan.height
        wall_bits += islice(tile_rows, 2 + 4 * CELLS_PER_SLICE // (plan.columns + 64))
    return wall_bits

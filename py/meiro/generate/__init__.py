"""The maze generators: one file for each, and the table that lists them.

Every generator has a plain form, `steps(plan)`, which defines it and which the lab animates.
A fast form makes the same maze: `tile_rows(plan)` if it streams, and otherwise `build(plan)`.
The files here make plain squares. `order.py` takes any other maze through its stages.
"""

from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, overload

from meiro import limits
from meiro.errors import MeiroError
from meiro.generate.plan import CELLS_PER_SLICE, Building, Plan, Step
from meiro.grids import ENDS, GRIDS
from meiro.limits import one_of
from meiro.maze import Maze, Recipe, pack_rows
from meiro.randomness import normal_seed
from meiro.slices import Work, finish, part

if TYPE_CHECKING:
    from meiro.generate.custom import Function
    from meiro.grids.maze import AnyMaze

NEWEST_VERSION = 1  # of the generators, which is part of every seed's key
NEWEST_LINK = 2  # it adds fields, and without them means the same maze as version 1


class Algorithm(NamedTuple):
    module: str
    streams: bool = False  # it needs only one row in memory
    any_grid: bool = False  # `graph/` has it too

    def load(self) -> ModuleType:
        return import_module(f"{__name__}.{self.module}")


ALGORITHMS = {
    "eller": Algorithm("eller", streams=True),
    "stick-topple": Algorithm("stick_topple", streams=True),
    "wall-extend": Algorithm("wall_extend"),
    "dig": Algorithm("dig", any_grid=True),
    "backtracker": Algorithm("backtracker", any_grid=True),
    "hunt-and-kill": Algorithm("hunt_and_kill", any_grid=True),
    "kruskal": Algorithm("kruskal", any_grid=True),
    "prim": Algorithm("prim", any_grid=True),
    "wilson": Algorithm("wilson", any_grid=True),
    "sidewinder": Algorithm("sidewinder", streams=True),
    "binary-tree": Algorithm("binary_tree", streams=True),
    "division": Algorithm("division"),
}


def algorithms(grid: str = "square", shape: object = None) -> list[str]:
    """The names of the algorithms that can make a maze on that grid, with or without a shape."""
    plain = one_of("grid", grid, GRIDS) == "square" and shape is None
    return [name for name, row in ALGORITHMS.items() if plain or row.any_grid]


def suited_algorithm(algorithm: object, grid: str, shaped: bool) -> str:
    """The name if it can serve, the usual one for None, or an error that lists those that can."""
    serving = algorithms(grid, shaped or None)
    if algorithm is None:
        return "eller" if "eller" in serving else GRIDS[grid].algorithm
    if isinstance(algorithm, str) and algorithm in ALGORITHMS and algorithm not in serving:
        listed, kind = ", ".join(serving), "a shape" if grid == "square" else f"grid {grid}"
        message = f"algorithm {algorithm} makes only rectangles of squares: for {kind} use {listed}"
        raise MeiroError(message, "algorithm-grid", value=algorithm, choices=listed)
    return one_of("algorithm", algorithm, serving)


def suited_ends(ends: object, grid: str, shaped: bool) -> str:
    if ends is None:
        return "farthest" if shaped else GRIDS[grid].ends
    return one_of("ends", ends, ENDS)


@overload
def generate_maze(
    columns: int,
    rows: int,
    *,
    algorithm: "str | Function | None" = None,
    seed: str | int | None = None,
    braid: int = 0,
    version: int = 1,
    grid: Literal["square"] = "square",
    shape: None = None,
    ends: str | None = None,
) -> Maze: ...


@overload
def generate_maze(
    columns: int,
    rows: int,
    *,
    algorithm: "str | Function | None" = None,
    seed: str | int | None = None,
    braid: int = 0,
    version: int = 1,
    grid: str = "square",
    shape: Any = None,
    ends: str | None = None,
) -> "AnyMaze": ...


def generate_maze(
    columns: int,
    rows: int,
    *,
    algorithm: "str | Function | None" = None,
    seed: str | int | None = None,
    braid: int = 0,
    version: int = 1,
    grid: str = "square",
    shape: Any = None,
    ends: str | None = None,
) -> "AnyMaze":
    """A maze of `columns` by `rows` cells. A circle has as many rings as the smaller of the two.

    The same arguments give the same maze on every platform and in every release. Without a
    `seed` one is drawn, and `maze.seed` tells which. The maze is perfect unless `braid`, the
    percentage of dead ends to open, is above 0.

    `grid` is square, hex, triangle, circle or weave. `shape` is a name such as "heart", or a 2-D
    array that is true inside. `ends` is corners, farthest, random or centre.

    `algorithm` is one of `algorithms(grid, shape)`, or a `function(grid, dice)` that yields pairs
    of cells to join. Its grid has `cells` and `neighbours(cell)`, and its dice have `choice` and
    `shuffle`. Plain squares default to eller, from the top-left cell to the bottom-right one.
    """
    limits.known_version("version", version, NEWEST_LINK)
    options: dict[str, Any] = {"algorithm": algorithm, "seed": seed, "braid": braid}
    return finish(any_in_slices(columns, rows, grid=grid, shape=shape, ends=ends, **options))


def any_in_slices(
    columns: int,
    rows: int,
    *,
    algorithm: "str | Function | None",
    grid: str,
    shape: Any,
    ends: str | None,
    **options: Any,
) -> "Work[AnyMaze]":
    """`generate_maze`, yielding its progress. The released kind of maze needs no `Grid`."""
    plain = one_of("grid", grid, GRIDS) == "square" and shape is None
    if plain and suited_ends(ends, grid, False) == "corners" and not callable(algorithm):
        name = "eller" if algorithm is None else algorithm
        return generate_in_slices(columns, rows, algorithm=name, **options)
    from meiro.generate.order import Order

    options |= {"algorithm": algorithm, "grid": grid, "shape": shape, "ends": ends}
    return Order.checked(columns, rows, **options).build()


def generate_in_slices(
    columns: int,
    rows: int,
    *,
    algorithm: str = "eller",
    seed: str | int | None = None,
    braid: int = 0,
    version: int = 1,
) -> Work[Maze]:
    """A plain square from corner to corner, in slices. Bad arguments are refused at the call."""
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

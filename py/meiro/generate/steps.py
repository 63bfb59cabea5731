"""A generator's own steps, told in cells, whatever the grid."""

from collections.abc import Iterable, Iterator
from typing import Any

from meiro import generate, limits
from meiro.generate.custom import Function
from meiro.generate.graph import crossings
from meiro.generate.graph.braid import open_dead_ends
from meiro.generate.graph.plan import Step
from meiro.generate.order import Order
from meiro.grids.grid import Grid
from meiro.grids.maze import set_join
from meiro.grids.plain import tile_of
from meiro.maze import Point
from meiro.slices import finish


def generate_steps(
    columns: int,
    rows: int,
    *,
    algorithm: str | Function | None = None,
    seed: str | int | None = None,
    braid: int = 0,
    version: int = 1,
    grid: str = "square",
    shape: Any = None,
    ends: str | None = None,
) -> Iterator[Step]:
    """The steps that make the maze that `generate_maze` gives for the same arguments.

    Each has an `event`, the `cell` at work (or None), and the pairs of cells `joined` and
    `parted`. Begin with no passages, and follow them all, to have `maze.edges()`.
    """
    limits.known_version("version", version, generate.NEWEST_LINK)
    order = Order.checked(
        columns,
        rows,
        algorithm=algorithm,
        seed=seed,
        braid=braid,
        grid=grid,
        shape=shape,
        ends=ends,
    )
    if order.is_plain and not order.function:
        return _on_tiles(order)
    cells = finish(order.grid())
    steps = _on_grid(order, cells)
    return (_as_tiles(cells, step) for step in steps) if order.is_plain else steps


def _on_grid(order: Order, grid: Grid) -> Iterator[Step]:
    plan, joins = finish(order.plan(grid)), bytearray(len(grid.cells))
    for step in order.digging(plan):
        for a, b in step.joined:
            set_join(plan.grid, joins, a, b)
        yield step
    if order.tiling.has_crossings:
        yield from crossings.settle(plan.grid, joins)
        plan = plan._replace(grid=crossings.settled(grid, plan.grid, joins))
    if order.recipe.braid:
        yield from open_dead_ends(plan, joins, order.recipe.braid)


def _as_tiles(grid: Grid, step: Step) -> Step:
    joined = [(tile_of(grid, a), tile_of(grid, b)) for a, b in step.joined]
    return step._replace(cell=tile_of(grid, step.cell), joined=joined)


def _on_tiles(order: Order) -> Iterator[Step]:
    """A plain square's generators open and wall tiles, of which only some part two cells."""
    size, (algorithm, seed, braid, _) = (order.tiling.columns, order.tiling.rows), order.recipe
    joined: set[tuple[Point, Point]] = set()
    for step in generate.generate_steps(*size, algorithm=algorithm, seed=seed):
        parted = _pairs(step.walled)
        shut = set(parted)
        opened = [pair for pair in _pairs(step.opened) if pair not in joined and pair not in shut]
        parted = [pair for pair in parted if pair in joined]
        joined.update(opened)
        joined.difference_update(parted)
        marks = {(x, y): mark for (x, y), mark in step.marks.items() if x & y & 1}
        cell = step.at and (max(step.at[0] - 1, 0) | 1, max(step.at[1] - 1, 0) | 1)
        yield Step(step.event, cell, opened, parted, step.size, marks)
    if braid:
        maze = finish(generate.generate_in_slices(*size, **order.recipe._asdict()))
        yield from (Step("braid", pair[0], [pair]) for pair in maze.edges() if pair not in joined)


def _pairs(tiles: Iterable[Point]) -> list[tuple[Point, Point]]:
    return [
        ((x - 1, y), (x + 1, y)) if y % 2 else ((x, y - 1), (x, y + 1))
        for x, y in dict.fromkeys(tiles)
        if (x + y) % 2
    ]

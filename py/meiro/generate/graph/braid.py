"""Braiding on a grid: open dead ends into loops, so that there is more than one way through."""

from collections.abc import Iterator

from meiro.generate.graph.plan import GridPlan, Step
from meiro.grids.grid import Grid
from meiro.grids.maze import SIDES_IN, set_join


def open_dead_ends(plan: GridPlan, joins: bytearray, percent: int) -> Iterator[Step]:
    """Open `percent` of the dead ends that have a wall to spare, changing `joins` at each step."""
    grid, picks = plan.grid, plan.picks("braid")

    def can_open(cell: int) -> bool:
        return joins[cell].bit_count() == 1 and len(grid.neighbours(cell)) > 1

    dead_ends = list(filter(can_open, grid.cells))
    left = (len(dead_ends) * percent + 50) // 100
    for done in range(len(dead_ends)):
        pick = done + next(picks) % (len(dead_ends) - done)
        cell, dead_ends[pick] = dead_ends[pick], dead_ends[done]
        if left > 0 and can_open(cell):
            near = _round_a_post(grid, joins, cell)
            # Worst is to open one too many. Next is a loop round nothing, which is only a hall.
            _, _, there = min(
                (2 * (left == 1 and can_open(there)) + (there in near), next(picks), there)
                for there in grid.neighbours(cell)
                if there != near[1]
            )
            left -= 1 + can_open(there)
            set_join(grid, joins, cell, there)
            yield Step("braid", cell, [(cell, there)], size=max(left, 0))


def _round_a_post(grid: Grid, joins: bytearray, cell: int) -> list[int]:
    """The cells, nearest first, to which a new passage would close the shortest kind of loop."""
    near = ring = [cell]
    for _ in range(grid.tiling.shortest_loop - 1):
        onward = (grid.beyond[side][here] for here in ring for side in SIDES_IN[joins[here]])
        ring = [there for there in onward if there not in near]
        near = near + ring
    return near

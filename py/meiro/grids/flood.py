"""Flood fill on a grid: how many moves each cell is from the nearest of some sources."""

from collections.abc import Iterable
from itertools import islice

from meiro.grids.grid import Grid
from meiro.grids.maze import SIDES_IN
from meiro.slices import Work

DRY = -1

_CELLS_PER_SLICE = 1 << 15


def flood(grid: Grid, joins: bytes | bytearray | None, sources: Iterable[int]) -> Work[list[int]]:
    """The moves to each cell, or `DRY`. With no `joins` the water passes through every wall."""
    count, sides = len(grid.cells), len(grid.beyond)
    if joins is None:
        joins = bytes([(1 << sides) - 1]) * count
    ways = [[grid.beyond[side] for side in open_sides] for open_sides in SIDES_IN[: 1 << sides]]
    moves = [DRY] * count + [0, 0]
    wet = list(sources)
    for cell in wet:
        moves[cell] = 0
    waiting, done = iter(wet), 0  # it grows as it is read
    while done < len(wet):
        yield done / count
        done += _CELLS_PER_SLICE
        for here in islice(waiting, _CELLS_PER_SLICE):
            further = moves[here] + 1
            for beyond in ways[joins[here]]:
                if moves[there := beyond[here]] < 0:
                    moves[there] = further
                    wet.append(there)
    del moves[count:]
    return moves

"""Where a maze starts and ends. No end lies on a crossing."""

from collections.abc import Sequence

from meiro.grids.flood import flood
from meiro.grids.grid import Grid
from meiro.grids.maze import Pair
from meiro.randomness import Dice
from meiro.slices import Work, part

_MOST_FLOODED = 1_000_000  # cells in all, in looking for the farthest pair among loops


def choose_ends(grid: Grid, joins: bytes, ends: str, seed: str) -> Work[Pair]:
    tiling = grid.tiling
    if ends == "farthest":
        return (yield from _farthest(grid, joins))
    if ends == "corners":
        start, goal = map(grid.slots.index, tiling.corners(grid.slots))
        return start, goal
    cells: Sequence[int] = grid.cells
    if grid.crossings:
        cells = [cell for cell in cells if cell not in grid.crossings]
    if ends == "centre":
        slots = grid.slots if cells is grid.cells else [grid.slots[cell] for cell in cells]
        goal = grid.slots.index(tiling.middle(slots))
        moves = yield from flood(grid, joins, [goal])
        return max(grid.rim, key=moves.__getitem__), goal
    # Any start, and any goal that is at least half as far from it as the farthest cell.
    dice = Dice(f"{grid.name}/ends", seed, tiling.columns, tiling.rows)
    moves = yield from flood(grid, joins, [start := dice.choice(cells)])
    far = max(moves[cell] for cell in cells)
    return start, dice.choice([cell for cell in cells if 2 * moves[cell] >= far])


def _farthest(grid: Grid, joins: bytes) -> Work[Pair]:
    """The two cells of the rim with the longest route between them, the earlier first.

    In a perfect maze, the farthest from any cell is one of them, so two floods find both. With
    loops, each cell is tried that the floods so far cannot rule out, up to a fixed count.
    """
    count = len(grid.cells)
    perfect = int.from_bytes(joins).bit_count() == 2 * (count - 1)
    floods = 2 if perfect else max(2, _MOST_FLOODED // count)
    at_most = dict.fromkeys(grid.rim, 2 * count)  # how far the farthest can be from each
    longest, pair = -1, (0, 0)
    for done in range(floods):
        source = max(at_most, key=at_most.__getitem__)
        if at_most[source] <= longest:
            break
        moves = yield from part(flood(grid, joins, [source]), done / floods, (done + 1) / floods)
        far = max(grid.rim, key=moves.__getitem__)
        if moves[far] > longest:
            longest, pair = moves[far], (min(source, far), max(source, far))
        at_most = {cell: min(most, moves[cell] + moves[far]) for cell, most in at_most.items()}
    return pair

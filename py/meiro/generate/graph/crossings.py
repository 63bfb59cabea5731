"""A weave's crossings: laid before the generator runs, and settled after it.

    . N .        On the laid grid W and E are neighbours, by a tunnel, and c has only N and S.
    W c E        No other crossing lies among the eight cells round c, so they stay connected,
    . S .        and the grid with them.

A generator favours the three passages of a crossing, but it is free to leave one out. Settling
takes such a crossing away again, and keeps a perfect maze perfect.
"""

from collections.abc import Iterator
from itertools import compress

from meiro.generate.flat import slices
from meiro.generate.graph.plan import GridPlan, Step
from meiro.grids.grid import Grid, Tunnel
from meiro.grids.maze import set_join
from meiro.slices import Work

_CHANCE = 112  # in 256, for a cell that has room
_IS_LUCKY = bytes(roll < _CHANCE for roll in range(256))
_TUNNELS: tuple[Tunnel, Tunnel] = (0, 2), (1, 3)
_BRIDGE = (0b1010, 0b0101) * 2  # by side: the joins of a cell that lies across a tunnel through it


def lay(plan: GridPlan) -> Work[Grid]:
    north, east, south, west = plan.grid.beyond
    rolls, crossings = plan.source("crossings").block(0, len(north)), {}
    taken = bytearray(len(north) + 1)
    taken[-1] = True  # the outside
    lucky = rolls.translate(_IS_LUCKY)
    for progress, cells in slices(len(north)):
        yield progress
        for cell in compress(cells, lucky[cells.start : cells.stop]):
            if not (taken[west[cell]] or taken[above := north[cell]]):
                if taken[west[above]] or taken[east[above]] or (below := south[cell]) < 0:
                    continue
                if east[cell] >= 0 and west[below] >= 0 and east[below] >= 0:
                    crossings[cell], taken[cell] = _TUNNELS[rolls[cell] % 2], True
    return plan.grid.with_crossings(crossings)


def settle(laid: Grid, joins: bytearray) -> Iterator[Step]:
    """The steps that take away each unfinished crossing, on the grid as it was before any.

    A tunnel that has no whole bridge over it becomes a plain passage through that cell.
    """
    for cell, (under, other) in laid.crossings.items():
        if joins[cell] == _BRIDGE[under]:
            continue
        one, another = laid.tunnel_ends(cell)
        if joins[one] >> other & 1:
            arms = [laid.beyond[side][cell] for side in range(4) if joins[cell] >> side & 1]
            parted = [(one, another), *((cell, arm) for arm in arms)]
            yield Step("surface", cell, [(one, cell), (cell, another)], parted)


def settled(plain: Grid, laid: Grid, joins: bytearray) -> Grid:
    """Make those steps on `joins`, and give the grid with the crossings that are left."""
    for step in settle(laid, joins):
        for _, arm in step.parted[1:]:
            set_join(laid, joins, step.cell, arm, joined=False)
        joins[step.cell] = _BRIDGE[laid.crossings[step.cell][0]] ^ 0b1111
    kept = {
        cell: tunnel
        for cell, tunnel in laid.crossings.items()
        if joins[cell] == _BRIDGE[tunnel[0]] and joins[laid.tunnel_ends(cell)[0]] >> tunnel[1] & 1
    }
    return laid if len(kept) == len(laid.crossings) else plain.with_crossings(kept)

"""What every generator on a grid starts from, and the steps that its plain form yields."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, permutations
from typing import Any, NamedTuple

from meiro.generate.plan import picks_from
from meiro.grids.grid import Grid
from meiro.randomness import Source
from meiro.slices import Work

Joining = Work[bytearray]  # its result is `GraphMaze.joins`


class Step(NamedTuple):
    """One thing that a generator does to a maze that began with no passages.

    `cell` is the one at work, if any. `joined` and `parted` are pairs of cells. `size` is that
    of the working state, such as the depth of a stack, and `marks` are the changes to it: 1 for a
    cell that is held, 2 for one of lesser interest, 0 for one let go, or the number of its set.
    """

    event: str
    cell: Any
    joined: Sequence[tuple[Any, Any]] = ()
    parted: Sequence[tuple[Any, Any]] = ()
    size: int = 0
    marks: Mapping[Any, int] = {}


class GridPlan(NamedTuple):
    """A checked request for a maze on a grid."""

    grid: Grid
    algorithm: str
    seed: str

    def source(self, use: str) -> Source:
        tiling = self.grid.tiling
        purpose = f"{tiling.name}/{self.algorithm}/{use}"
        return Source(purpose, self.seed, tiling.columns, tiling.rows)

    def picks(self, use: str = "picks") -> Iterator[int]:
        return picks_from(self.source(use))

    def flags(self) -> list[bool]:
        """True for every cell, and False for what lies beyond a side that has none."""
        return [True] * len(self.grid.cells) + [False, False]

    def ties(self) -> Iterator[tuple[int, int]]:
        """Each cell and side that must be open for a crossing to be one. Generators favour them."""
        beyond = self.grid.beyond
        for cell, (under, other) in self.grid.crossings.items():
            one, another = self.grid.tunnel_ends(cell)
            over, back = under ^ 1, other ^ 1
            yield one, other
            yield another, under
            yield cell, over
            yield cell, back
            yield beyond[over][cell], back
            yield beyond[back][cell], over

    def orders(self) -> list[tuple[int, ...]]:
        """For each cell, its sides in an order of its own.

        The first of them to pass some test is a fair pick among all that pass it.
        """
        every = list(permutations(range(len(self.grid.beyond))))
        kinds, picks = len(every), islice(self.picks("orders"), len(self.grid.cells))
        orders = [every[pick % kinds] for pick in picks]
        if self.grid.crossings:
            led_by = [
                {order: (side, *(other for other in order if other != side)) for order in every}
                for side in every[0]
            ]
            for cell, side in self.ties():
                orders[cell] = led_by[side][orders[cell]]
        return orders

    def shuffled_neighbours(self) -> "Neighbours":
        return Neighbours(self.grid, self.orders())


class Neighbours:
    """`neighbours[cell]` lists them in the cell's own order."""

    def __init__(self, grid: Grid, orders: list[tuple[int, ...]]) -> None:
        self._beyond, self._orders = grid.beyond, orders

    def __getitem__(self, cell: int) -> list[int]:
        beyond = self._beyond
        return [there for side in self._orders[cell] if (there := beyond[side][cell]) >= 0]

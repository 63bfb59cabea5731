"""A generator's steps on any grid, told as steps on tiles, so that one tape can hold either.

The tiles are a table with a column for each cell:

    row 0   wall until the cell is dug, and marked as the generator marks the cell
    row 1   marked with the cell's joins
    row 2   marked with 1 more than the held cell that its thread comes from, if there is one
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from meiro.bridge.lab.tracing import Tracer
from meiro.generate.graph import crossings, plan
from meiro.generate.order import Order
from meiro.generate.plan import HELD, Step
from meiro.grids.grid import Grid
from meiro.maze import Point
from meiro.slices import finish

__all__: list[str] = []  # The page may call nothing here by name.

ROWS = 3


def cell_steps(order: Order, tracer: Tracer) -> Iterator[Step]:
    grid = finish(order.grid())
    laid, table = finish(order.plan(grid)), _Table(grid)
    digging = order.digging(laid)
    settling = crossings.settle(laid.grid, table.joins)
    return map(table.follow, chain(tracer.follow(digging, digging), settling))


class _Table:
    def __init__(self, grid: Grid) -> None:
        self._grid, self.joins = grid, bytearray(len(grid.cells))
        self._held: set[int] = set()
        self._last = -1  # the cell of the step before

    def follow(self, step: plan.Step) -> Step:
        self._set(step.parted, joined=False)
        self._set(step.joined, joined=True)
        changed = [*chain(*step.parted, *step.joined)]
        marks: dict[Point, int] = {(cell, 1): self.joins[cell] for cell in changed}
        before = step.joined[0][0] if step.joined else self._last
        for cell, mark in step.marks.items():
            follows_on = mark == HELD and before in self._held
            marks[cell, 0], marks[cell, 2] = mark, before + 1 if follows_on else 0
            (self._held.add if mark == HELD else self._held.discard)(cell)
        self._last = -1 if step.cell is None else step.cell
        if step.event == "start":
            changed = [step.cell] if step.cell is not None else [*self._grid.cells]
        at = None if step.cell is None else (step.cell, 0)
        return Step(step.event, at, step.size, [(cell, 0) for cell in changed], marks=marks)

    def _set(self, pairs: Iterable[tuple[int, int]], joined: bool) -> None:
        for pair in pairs:
            for cell, there in pair, pair[::-1]:
                bit = 1 << self._side(cell, there)
                self.joins[cell] = self.joins[cell] | bit if joined else self.joins[cell] & ~bit

    def _side(self, cell: int, there: int) -> int:
        """The far end of a weave's tunnel lies two cells away, in a straight line."""
        if (side := self._grid.side_to(cell, there)) is not None:
            return side
        ways = enumerate(self._grid.beyond)
        return next(side for side, on in ways if on[cell] >= 0 and on[on[cell]] == there)

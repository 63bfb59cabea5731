"""A user's own function as a generator: `function(grid, dice)` yields pairs of cells to join.

What it yields is checked. What it makes is not: a loop or a sealed region is for `check` to find.
"""

from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from typing import Any, TypeVar

from meiro.errors import MeiroError, quoted
from meiro.generate.graph.plan import GridPlan, Step
from meiro.grids.grid import Grid
from meiro.randomness import Dice

T = TypeVar("T")

NAME = "custom"  # in a recipe

_MOST_PAIRS = 100  # for each cell; a function that yields more will never stop


class CellGrid:
    """What the function knows of the grid. Every list that it is given is its own to change."""

    def __init__(self, grid: Grid, names: Sequence[Any]) -> None:
        self._grid, self._names = grid, names
        self._numbers = {name: number for number, name in enumerate(names)}
        self.cells = list(names)

    def neighbours(self, cell: Any) -> list[Any]:
        """The cells that this one could be joined to."""
        return [self._names[there] for there in self._grid.neighbours(self._number(cell))]

    def _number(self, cell: Any) -> int:
        try:
            return self._numbers[tuple(cell) if isinstance(cell, list) else cell]
        except (KeyError, TypeError):
            message = f"{quoted(cell)} is not one of grid.cells, such as {self._names[0]}"
            raise MeiroError(message, "not-a-cell", value=quoted(cell)) from None


class SeededDice:
    """Choices that follow from the maze's seed."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def choice(self, items: Sequence[T]) -> T:
        if isinstance(items, set | frozenset | dict) or not hasattr(items, "__getitem__"):
            kind = type(items).__name__
            raise MeiroError(f"dice.choice needs a list, not a {kind}: try sorted(…)")
        if not len(items):
            raise MeiroError("dice.choice was given an empty list")
        return self._dice.choice(items)

    def shuffle(self, items: MutableSequence[Any]) -> None:
        """In place, as `random.shuffle` does."""
        if isinstance(items, dict) or not hasattr(items, "__setitem__"):
            kind = type(items).__name__
            raise MeiroError(f"dice.shuffle needs a list, not a {kind}: try list(…)")
        self._dice.shuffle(items)


Function = Callable[[CellGrid, SeededDice], Iterable[Any]]


def steps(plan: GridPlan, function: Function, names: Sequence[Any]) -> Iterator[Step]:
    """`names` has each cell as the function knows it. The steps have their numbers."""
    tiling, grid = plan.grid.tiling, CellGrid(plan.grid, names)
    dice = SeededDice(Dice(f"{tiling.name}/{NAME}", plan.seed, tiling.columns, tiling.rows))
    pairs = function(grid, dice)
    if not isinstance(pairs, Iterable):
        raise _fault(f"must yield pairs of cells, but it returned {quoted(pairs)}")
    for done, pair in enumerate(pairs):
        if done > _MOST_PAIRS * len(names):
            raise _fault(f"yielded {done:,} pairs for {len(names):,} cells, and may never stop")
        try:
            a, b = pair
        except (TypeError, ValueError):
            raise _fault(f"must yield pairs of cells, not {quoted(pair)}") from None
        try:
            here, there = grid._number(a), grid._number(b)
        except MeiroError as error:
            raise _fault(f"yielded {quoted(pair)}, and {error}") from None
        if plan.grid.side_to(here, there) is None:
            raise _fault(f"yielded {quoted(pair)}, but those cells are not neighbours")
        yield Step("join", there, [(here, there)], size=done + 1)


def _fault(what: str) -> MeiroError:
    return MeiroError(f"algorithm {what}", "algorithm-fault")

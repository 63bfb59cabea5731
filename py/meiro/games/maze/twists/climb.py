"""How puzzles are found. Random ones are dull or cannot be won, so one is improved bit by bit.

Change a wall or a piece, solve, and keep the change unless the puzzle is now further from what
its level asks. The work is bounded by count, never by time, and so is the same on any machine.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from meiro.games.maze.twists import ALGORITHM
from meiro.grids.grid import Grid
from meiro.grids.maze import GraphMaze
from meiro.maze import Recipe
from meiro.randomness import Dice
from meiro.slices import Work

Aim = TypeVar("Aim")
Layout = TypeVar("Layout")

HOPELESS = 1_000_000  # the shortfall of what is no puzzle at all
_MOST_CLIMBS = 200


class Maker(ABC, Generic[Aim, Layout]):
    """One climb."""

    aims: Mapping[str, Aim]  # by level
    patience: ClassVar[int]  # changes in a row that gain nothing, after which a climb is given up

    def __init__(self, grid: Grid, level: str, dice: Dice) -> None:
        self.grid, self.aim, self.dice = grid, self.aims[level], dice

    @classmethod
    @abstractmethod
    def size(cls, level: str, grid: str, shape: str | None) -> tuple[int, int]: ...

    @abstractmethod
    def first(self) -> Layout | None:
        """Where the climb begins, or None if these dice gave nothing to work on."""

    @abstractmethod
    def changed(self, layout: Layout) -> Layout:
        """The layout with one change made. The same one again means that the change did not fit."""

    @abstractmethod
    def shortfall(self, layout: Layout) -> int:
        """How far it is from the aim, which 0 meets in full."""

    @abstractmethod
    def maze(self, layout: Layout) -> GraphMaze: ...

    def climb(self) -> GraphMaze | None:
        if (layout := self.first()) is None:
            return None
        short, idle = self.shortfall(layout), 0
        while short and idle < self.patience:
            idle += 1
            if (trial := self.changed(layout)) != layout and (
                now := self.shortfall(trial)
            ) <= short:
                layout, short, idle = trial, now, idle if now == short else 0
        return None if short else self.maze(layout)

    @classmethod
    def puzzle(cls, twist: str, grid: Grid, level: str, seed: str) -> Work[GraphMaze | None]:
        """The first climb that meets the aim. None if the grid is too poor for any to."""
        for number in range(_MOST_CLIMBS):
            dice = Dice(f"twist/{twist}/{grid.name}/{level}/{number}", seed, len(grid.cells))
            if maze := cls(grid, level, dice).climb():
                return maze._replace(recipe=Recipe(ALGORITHM, seed), level=level)
            yield number / (number + 2)
        return None


def lack(wanted: int, got: int) -> int:
    return wanted - got if got < wanted else 0

"""The climb on a rectangle of squares, where the walls change as well as the pieces."""

from abc import abstractmethod
from typing import NamedTuple

from meiro.games.maze.twists.climb import Maker, lack
from meiro.games.maze.twists.twisted import Pieces
from meiro.grids.grid import Grid
from meiro.grids.maze import SIDES_IN, GraphMaze
from meiro.randomness import Dice

NORTH, EAST, SOUTH, WEST = range(4)


class Aim(NamedTuple):
    side: int  # in cells
    pieces: int
    walls: int  # percent of those there could be, to begin with
    shortest: int  # par
    longest: int
    surprises: int  # times that the best move must not be the obvious one
    decoys: int  # positions off the best route that the player can get to

    def shortfall(self, par: int, surprises: int, decoys: int) -> int:
        off_band = lack(self.shortest, par) + lack(par, self.longest)
        return 4 * off_band + 12 * lack(self.surprises, surprises) + lack(self.decoys, decoys)


class Layout(NamedTuple):
    joins: bytes
    spots: tuple[int, ...]  # the cells of the start, the goal, and then each piece


class OnSquares(Maker[Aim, Layout]):
    def __init__(self, grid: Grid, level: str, dice: Dice) -> None:
        super().__init__(grid, level, dice)
        self.strides = -self.aim.side, 1, self.aim.side, -1  # from a cell to the next, by side
        self.ways = [[self.strides[side] for side in sides] for sides in SIDES_IN[:16]]  # by joins

    @classmethod
    def size(cls, level: str, grid: str, shape: str | None) -> tuple[int, int]:
        return cls.aims[level].side, cls.aims[level].side

    @abstractmethod
    def pieces(self, cells: list[int]) -> Pieces: ...

    def first(self) -> Layout:
        cells, beyond = list(self.grid.cells), self.grid.beyond
        joins = bytes(sum(1 << s for s in range(4) if beyond[s][cell] >= 0) for cell in cells)
        for _ in range(2 * len(cells) * self.aim.walls // 100):
            cell, side = self.dice.choice(cells), self.dice.below(4)
            if joins[cell] >> side & 1:
                joins = self.toggled(joins, cell, side)
        self.dice.shuffle(cells)
        return Layout(joins, tuple(cells[: 2 + self.aim.pieces]))

    def changed(self, layout: Layout) -> Layout:
        (joins, spots), dice = layout, self.dice
        cell = dice.below(len(joins))
        if dice.chance(80):
            return Layout(self.toggled(joins, cell, dice.below(4)), spots)
        moved = dice.below(len(spots))
        return (
            layout if cell in spots else Layout(joins, (*spots[:moved], cell, *spots[moved + 1 :]))
        )

    def toggled(self, joins: bytes, cell: int, side: int) -> bytes:
        """With one wall put up or taken down, unless it is an outer one or would seal cells off."""
        if (there := self.grid.beyond[side][cell]) < 0:
            return joins
        changed = bytearray(joins)
        changed[cell] ^= 1 << side
        changed[there] ^= 1 << (side ^ 2)
        wet, seen = [cell], {cell}
        for here in wet:
            for stride in self.ways[changed[here]]:
                if (step := here + stride) == there:
                    return bytes(changed)
                if step not in seen:
                    seen.add(step)
                    wet.append(step)
        return joins

    def maze(self, layout: Layout) -> GraphMaze:
        start, goal, *cells = layout.spots
        return GraphMaze(
            self.grid, layout.joins, start, (goal,), ends_from="random", twist=self.pieces(cells)
        )

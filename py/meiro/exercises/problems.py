"""What a program works on: a bare grid for a generator, and a muddy maze for the others."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from meiro import limits
from meiro.editing import MUD_COST
from meiro.generate import generate_maze
from meiro.grids import tiling_of
from meiro.grids.grid import Grid
from meiro.maze import Point
from meiro.randomness import Dice
from meiro.search.any_graph import astar
from meiro.search.best_first import Search


class Trial(NamedTuple):
    """All that decides a problem."""

    size: tuple[int, int]
    seed: str
    grid: str = "square"
    mud: int = 0  # percent of the cells

    def lay_grid(self) -> Grid:
        return Grid(tiling_of(self.grid, *self.size))


class Terrain:
    """A square maze with many ways through. A program knows a cell as its (column, row)."""

    def __init__(self, trial: Trial) -> None:
        columns, rows = trial.size
        self._maze = generate_maze(columns, rows, algorithm="kruskal", seed=trial.seed, braid=100)
        self.cells = [(x, y) for y in range(rows) for x in range(columns)]
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        # Away from the corners, so that a search has somewhere to go wrong.
        x, y = columns // 4, rows // 3
        self.start, self.goal = (x, y), (columns - 1 - x, rows - 1 - y)
        dice = Dice("exercise-mud", trial.seed, columns, rows)
        self.mud = {cell for cell in self.cells if dice.chance(trial.mud)} - {self.start, self.goal}

    def numbers_of(self, cells: Iterable[Point]) -> list[int]:
        """As the trial's grid knows them."""
        return [self.numbers[cell] for cell in cells]

    def cost(self, cell: Point) -> int:
        """Of stepping into it."""
        return MUD_COST if cell in self.mud else 1

    def neighbours(self, cell: Point) -> list[tuple[Point, int]]:
        x, y = cell
        return [
            ((x + dx, y + dy), self.cost((x + dx, y + dy)))
            for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
            if not self._maze.is_wall(2 * x + 1 + dx, 2 * y + 1 + dy)
        ]

    def cost_of(self, route: list[Point]) -> int:
        return sum(map(self.cost, route[1:]))

    def astar(self, estimate: Callable[[Point], float]) -> tuple[list[Point], list[Point]]:
        """The route that A* finds, and each cell whose neighbours it asks for.

        An erratic estimate can send it round and round. It is then cut short, with no route.
        """
        looks: list[Point] = []

        def neighbours(cell: Point) -> list[tuple[Point, int]]:
            if len(looks) == limits.CODE_STEPS:
                return []
            looks.append(cell)
            return self.neighbours(cell)

        return astar(self.start, self.goal, neighbours, estimate).path, looks

    def city_blocks(self, cell: Point) -> int:
        return abs(cell[0] - self.goal[0]) + abs(cell[1] - self.goal[1])

    @cached_property
    def remaining(self) -> dict[Point, float]:
        """The true cost from each cell to the goal."""

        def backward(cell: Point) -> list[tuple[Point, int]]:
            return [(before, self.cost(cell)) for before, _ in self.neighbours(cell)]

        search = Search(self.goal, lambda cell: False, backward)
        search.run()
        return search.cost_so_far

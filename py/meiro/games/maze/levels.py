"""The levels of version 2 links. On any grid and shape, each has more decisions than the last.

A link names a level and a seed, so nothing here can change without raising its `v`.
"""

from typing import TYPE_CHECKING, Any, NamedTuple

from meiro import limits
from meiro.maze import Maze
from meiro.slices import Work, part

if TYPE_CHECKING:
    from meiro.generate.order import Order
    from meiro.grids.maze import AnyMaze

_MOST_TRIES = 60
_MOST_CELLS = 80_000  # in all of the tries together


class Grade(NamedTuple):
    algorithm: str
    cells: int  # about so many, unless a size is given
    fewest: int  # decisions
    most: int
    rivals: int = 3  # so many mazes within that band are found, and the most misleading is kept


GRADES = {
    "first": Grade("backtracker", 25, 1, 2, rivals=1),
    "easy": Grade("hunt-and-kill", 100, 3, 5),
    "medium": Grade("dig", 256, 7, 10),
    "hard": Grade("kruskal", 576, 13, 18),
    "expert": Grade("wilson", 1100, 22, limits.GRID_CELLS),
}


def graded(order: "Order", level: str) -> "Work[AnyMaze]":
    """The best of some mazes like this order's. Its own seed is the order's, and a number.

    If a size or a shape allows none within the level's band, it is the one that comes nearest.
    """
    from meiro.games.maze.difficulty import decisions, estimate  # menus need only the table
    from meiro.games.maze.graph import PlainGraph
    from meiro.games.maze.square import PlainSquare

    grade, grid = GRADES[level], (yield from part(order.grid(), 0, 0))
    tries = max(1, min(_MOST_TRIES, _MOST_CELLS // len(grid.cells)))
    found: list[tuple[int, int, AnyMaze]] = []
    for number in range(tries):
        seed = f"{order.recipe.seed[: limits.SEED_LENGTH - 3]}-{number}"
        trial = order._replace(recipe=order.recipe._replace(seed=seed))
        maze = yield from part(trial.build(grid), number / tries, (number + 1) / tries)
        if tries == 1:
            return maze
        rule: Any = PlainSquare(maze) if isinstance(maze, Maze) else PlainGraph(maze)
        count = decisions(rule)
        miss = max(0, grade.fewest - count, count - grade.most)
        found.append((miss, 0 if miss else -estimate(rule), maze))
        if sum(not miss for miss, _, _ in found) == grade.rivals:
            break
    return min(found, key=lambda entry: entry[:2])[-1]

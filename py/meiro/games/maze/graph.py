"""A maze on any grid as a course. A place is the number of a cell."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import dist
from typing import Any

from meiro.games.maze.rule import Plain, Rule
from meiro.games.maze.run import Course, best_route
from meiro.games.walking import keys_for
from meiro.grids.maze import GraphMaze
from meiro.passages import Passages, Position, compass_point
from meiro.search.graph_solving import shortest_route
from meiro.slices import Work

LANTERN_MOVES = 3
_DIRECTNESS = 0.72  # lets light along a zigzag, and a little way round one corner


class Cells(Passages[int]):
    def __init__(self, maze: GraphMaze) -> None:
        self._maze, self._grid = maze, maze.grid
        self.leeway = maze.grid.tiling.leeway

    def exits(self, place: int) -> Mapping[int, int]:
        return self._maze.exits(place)

    def bearings(self, place: int) -> Sequence[float]:
        return self._grid.bearings(place)

    def position(self, place: int) -> Position:
        return self._grid.centre(place)

    def nearest(self, x: float, y: float) -> int | None:
        return self._grid.nearest(x, y)

    def apart(self, a: int, b: int) -> int:
        return self._grid.apart(a, b)

    def way(self, place: int, side: int) -> str:
        """Named after the key that takes it, so that no two exits sound alike."""
        return compass_point(keys_for(self, place)[side])


class PlainGraph(Plain[int]):
    """The plain rule, solved by a flood."""

    def __init__(self, maze: GraphMaze) -> None:
        super().__init__(Cells(maze), maze.start, maze.goals)
        self._maze = maze

    def solve(self, state: int) -> Work[list[int]]:
        path, _ = yield from shortest_route(self._maze, state, self._maze.goals)
        return path


def lay_course(maze: GraphMaze) -> Work[Course[Any, int]]:
    rule: Rule[Any, int] = maze.rule() if maze.twist else PlainGraph(maze)
    route = yield from best_route(rule)
    return Course(rule, route, maze.fingerprint, "", partial(centres_in_sight, maze))


def centres_in_sight(maze: GraphMaze, place: int) -> set[Position]:
    """Light spreads along the passages, for as long as its way is nearly straight."""
    lamp = maze.grid.centre(place)
    lit, ring = {lamp}, [place]
    for moves in range(1, LANTERN_MOVES + 1):
        onward = {maze.grid.centre(to): to for cell in ring for to in maze.exits(cell).values()}
        reached = [at for at in onward if moves <= 2 or dist(at, lamp) >= _DIRECTNESS * moves]
        ring = [onward[at] for at in reached if at not in lit]
        lit.update(reached)
    return lit

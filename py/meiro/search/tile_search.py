"""The named searches, a tile at a time.

The lab animates `search`, which is the one search. `solve` calls `run`, which takes the same steps
in less memory.
"""

from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from meiro.maze import Maze, Point
from meiro.search.best_first import Search
from meiro.search.fast import patterns
from meiro.search.fast.lean import LeanSearch
from meiro.search.tile_graph import TileGraph
from meiro.slices import Work

_SLICE = 2000  # tiles between yields


class Policy(NamedTuple):
    """How one search differs from Dijkstra's."""

    guided: bool = False  # it estimates the distance that is left
    greedy: bool = False  # and ranks by that alone, so its route may not be the shortest
    counts_moves: bool = False  # a diagonal is one move like any other
    fills: bool = False  # it fills in every dead end first


POLICIES = {
    "astar": Policy(guided=True),
    "dijkstra": Policy(),
    "bfs": Policy(counts_moves=True),
    "greedy": Policy(guided=True, greedy=True),
    "dead-end-fill": Policy(fills=True),
}


class TileSearch:
    """Of tiles that rank equally the newest goes first, so A* goes straight over open ground."""

    def __init__(
        self, maze: Maze, start: Point, goals: Collection[Point], diagonal: bool, policy: Policy
    ) -> None:
        self._maze, self._policy = maze, policy
        self.graph = graph = TileGraph(maze, unit_diagonals=policy.counts_moves)
        self._origin, self._goals = graph.tile(start), {graph.tile(goal) for goal in goals}
        self._moves = graph.eight_ways if diagonal else graph.four_ways
        self.estimate = graph.estimate(self._goals, diagonal) if policy.guided else lambda tile: 0
        newest = count(0, -1)
        self.search = Search(
            self._origin,
            self._goals.__contains__,
            self._moves,
            self.estimate,
            tie_break=lambda tile: next(newest),
            rank=self.rank,
        )

    def rank(self, cost: float, guess: float) -> float:
        """f, from g and h."""
        return guess if self._policy.greedy else cost + guess

    def fills(self) -> Iterator[int]:
        """Wall up each dead end back to its junction, if the policy says so, and yield the tiles.

        No diagonal passes through or beside a dead end, so this suits 8 ways as well as 4.
        """
        if not self._policy.fills:
            return
        walls, sides = self.graph.walls, self.graph.sides
        ends = {self._origin, *self._goals}
        for point in patterns.points(patterns.dead_ends(self._maze)):
            tile = self.graph.tile(point)
            while not walls[tile] and tile not in ends:
                beside = [tile + step for step in sides if not walls[tile + step]]
                if len(beside) > 1:
                    break
                walls[tile] = 1
                yield tile
                tile = beside[0] if beside else tile

    def path(self) -> list[Point]:
        return [self.graph.point(tile) for tile in self.search.path or []]

    def run(self) -> Work[tuple[list[Point], int]]:
        """The path, empty if there is none, and the number of tiles filled or expanded."""
        walls = self.graph.walls
        total, done = walls.count(0), 0
        lean = LeanSearch(
            len(walls), self._origin, self._goals, self._moves, self.estimate, self.rank
        )
        for stage in (self.fills(), lean.steps()):
            for _ in stage:
                done += 1
                if done % _SLICE == 0:
                    yield done / total
        path = [self.graph.point(tile) for tile in lean.way_back()]
        path.reverse()
        return path, done

"""The named searches, a tile at a time.

The lab animates `search`, which is the one search. `solve` calls `run`, which takes the same steps
in less memory.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from meiro.maze import Maze, Point
from meiro.search.best_first import Search
from meiro.search.fast import patterns
from meiro.search.fast.lean import LeanSearch
from meiro.search.tile_graph import Moves, TileGraph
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
        self,
        maze: Maze,
        start: Point,
        goals: Collection[Point],
        diagonal: bool,
        policy: Policy,
        *,
        cut_corners: bool = False,
        costs: Sequence[float] | None = None,
    ) -> None:
        self._maze, self._policy = maze, policy
        self.graph = graph = TileGraph(maze, unit_diagonals=policy.counts_moves)
        self._origin, self._goals = graph.tile(start), {graph.tile(goal) for goal in goals}
        self._cut_corners = cut_corners
        self._moves: Moves = graph.eight_ways if diagonal else graph.four_ways
        if cut_corners:
            self._moves, diagonal = graph.cutting_corners, True
        self.estimate = graph.estimate(self._goals, diagonal) if policy.guided else lambda tile: 0
        if costs is not None and not policy.counts_moves:
            self._moves = graph.priced(self._moves, costs)
            if not policy.greedy:
                distance, cheapest = self.estimate, min(costs)
                self.estimate = lambda tile: cheapest * distance(tile)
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

        No diagonal passes through or beside a dead end, unless it may cut corners.
        """
        if not self._policy.fills:
            return
        walls, sides = self.graph.walls, self.graph.sides
        if self._cut_corners:
            sides += self.graph.corners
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
        total, done = self.graph.walls.count(0), 0
        lean = self._lean()
        for stage in (self.fills(), lean.steps()):
            for _ in stage:
                done += 1
                if done % _SLICE == 0:
                    yield done / total
        path = self.graph.route(lean.way_back())
        path.reverse()
        return path, done

    def lengths(self) -> Iterator[tuple[Point, float]]:
        """Each tile as it is expanded, with the cost of the route to it."""
        lean = self._lean()
        return ((self.graph.point(tile), lean.costs[tile]) for tile in lean.steps())

    def _lean(self) -> LeanSearch:
        size = len(self.graph.walls)
        return LeanSearch(size, self._origin, self._goals, self._moves, self.estimate, self.rank)

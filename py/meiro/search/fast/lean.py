"""The one search for nodes that are small numbers, in 5 bytes a node where it takes 150.

It expands the same nodes in the same order as a `Search` whose ties go to the newest. It saves by
keeping arrays in place of a set and a dict, and by forgetting a node's cost once it is expanded.
"""

from array import array
from collections.abc import Callable, Container, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf


class LeanSearch:
    """Nodes are the numbers from 1 up to but not including `size`. 0 stands for none."""

    def __init__(
        self,
        size: int,
        start: int,
        goals: Container[int],
        neighbours: Callable[[int], Iterable[tuple[int, float]]],
        estimate: Callable[[int], float],
        rank: Callable[[float, float], float],
    ) -> None:
        self._start, self._goals, self._neighbours = start, goals, neighbours
        self._estimate, self._rank = estimate, rank
        self._came_from = array("i", [0]) * size
        self._reached_goal = 0
        self.costs: dict[int, float] = {start: 0}  # of the frontier, and of the node just yielded

    def steps(self) -> Iterator[int]:
        """Yield each node as it is expanded."""
        goals, neighbours, came_from = self._goals, self._neighbours, self._came_from
        estimate, rank = self._estimate, self._rank
        expanded, costs = bytearray(len(came_from)), self.costs
        frontier: list[tuple[float, int, int]] = [(0, 0, self._start)]
        newest = count(0, -1)
        while frontier:
            current = heappop(frontier)[-1]
            if expanded[current]:
                continue
            yield current
            if current in goals:
                self._reached_goal = current
                return
            expanded[current], cost_here = 1, costs.pop(current)
            for node, move in neighbours(current):
                if not expanded[node] and (cost := cost_here + move) < costs.get(node, inf):
                    costs[node], came_from[node] = cost, current
                    heappush(frontier, (rank(cost, estimate(node)), next(newest), node))

    def way_back(self) -> Iterator[int]:
        """The path from the goal to the start, or nothing if the steps reached no goal."""
        node, came_from = self._reached_goal, self._came_from
        while node:
            yield node
            node = came_from[node]

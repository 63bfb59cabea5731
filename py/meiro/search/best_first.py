"""The one best-first search: A*, Dijkstra's and greedy search are this loop with other policies.

It digs dungeon corridors, routes the dungeon's creatures, joins up jump points, and is what the
lab animates for mazes and diffs. Most calls of `solve` and every call of `edit_script` run faster
special cases instead, from `search/fast/` and `diff/`, and those are tested against it.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from operator import add
from typing import Generic, TypeVar

Node = TypeVar("Node", bound=Hashable)


class Search(Generic[Node]):
    """A search from `start` to the first node that `is_goal` accepts.

    `neighbours(node)` gives (next node, cost of that move) pairs, and `estimate(node)` guesses
    the cost that remains. The frontier is ordered by

    1. `rank(cost so far, estimate)`, which by default is their sum, making this A*;
    2. `tie_break(node)`, which by default is the estimate;
    3. arrival, earliest first.

    That order shapes dungeon corridors, so it can never change. No node is expanded twice: a
    path is shortest as long as no move lowers the estimate by more than the move costs.
    """

    def __init__(
        self,
        start: Node,
        is_goal: Callable[[Node], bool],
        neighbours: Callable[[Node], Iterable[tuple[Node, float]]],
        estimate: Callable[[Node], float] = lambda node: 0,
        tie_break: Callable[[Node], float] | None = None,
        rank: Callable[[float, float], float] = add,
    ) -> None:
        self._start, self._is_goal, self._neighbours = start, is_goal, neighbours
        self._estimate, self._tie_break, self._rank = estimate, tie_break, rank
        self.came_from: dict[Node, Node] = {}
        self.cost_so_far: dict[Node, float] = {start: 0}
        self.expanded: set[Node] = set()
        self.path: list[Node] | None = None  # from start to goal, once the goal is reached

    def steps(self) -> Iterator[tuple[Node, list[Node]]]:
        """Yield each node as it is expanded, with the nodes that it gave a new best route."""
        cost_so_far, came_from, expanded = self.cost_so_far, self.came_from, self.expanded
        estimate, tie_break, rank = self._estimate, self._tie_break, self._rank
        arrival = count(1)
        frontier: list[tuple[float, float, int, Node]] = [(0, 0, 0, self._start)]
        while frontier:
            current = heappop(frontier)[-1]
            if current in expanded:
                continue  # a cheaper route got here first
            expanded.add(current)
            if self._is_goal(current):
                self.path = self.path_to(current)
                yield current, []
                return
            reached = []
            for node, move in self._neighbours(current):
                cost = cost_so_far[current] + move
                if node in cost_so_far and (cost >= cost_so_far[node] or node in expanded):
                    continue
                cost_so_far[node], came_from[node] = cost, current
                guess = estimate(node)
                tie = tie_break(node) if tie_break else guess
                heappush(frontier, (rank(cost, guess), tie, next(arrival), node))
                reached.append(node)
            yield current, reached

    def run(self) -> list[Node] | None:
        """Search to the end. The path, or None if no goal can be reached."""
        for _ in self.steps():
            pass
        return self.path

    def path_to(self, node: Node) -> list[Node]:
        """The best route known from the start to a node that has been reached."""
        path = [node]
        while path[-1] in self.came_from:
            path.append(self.came_from[path[-1]])
        return path[::-1]

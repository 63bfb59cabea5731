"""What the Search view's searches cross: places, the moves between them, and what those cost.

A place is a tile's number in reading order, or on another grid a cell's number.
"""

from collections.abc import Callable, Collection, Iterator
from itertools import count, pairwise
from math import sqrt

from meiro.editing import MUD_COST
from meiro.formats.mazes.strokes import position
from meiro.grids.maze import GraphMaze
from meiro.maze import Maze
from meiro.search.best_first import Search
from meiro.search.tile_search import Policy, TileSearch

__all__: list[str] = []  # The page may call nothing here by name.

Moves = list[tuple[int, float]]
Spot = tuple[float, float]


class TileTerrain:
    """A node of the search is a tile of `TileGraph`, which has a frame round the map."""

    def __init__(self, maze: Maze, diagonal: bool, policy: Policy) -> None:
        self._width = maze.width
        tiles = TileSearch(maze, maze.start, maze.goals, diagonal, policy)
        self._graph = graph = tiles.graph
        self.places, self.passages = maze.width * maze.height, graph.walls.count(0)
        self.start, self.goals = graph.tile(maze.start), set(map(graph.tile, maze.goals))
        self.moves: Callable[[int], Moves] = graph.eight_ways if diagonal else graph.four_ways
        self.estimate: Callable[[int], float] = tiles.estimate
        self.fills: Callable[[], Iterator[int]] = tiles.fills

    def place(self, node: int) -> int:
        x, y = self._graph.point(node)
        return y * self._width + x

    def node(self, place: int) -> int:
        return self._graph.tile((place % self._width, place // self._width))

    def line(self, nodes: list[int]) -> list[Spot]:
        return list(map(self._graph.point, nodes))

    def is_slant(self, a: int, b: int) -> bool:
        return b - a in self._graph.corners and b - a not in self._graph.sides


class CellTerrain:
    """A node of the search is a cell."""

    def __init__(self, maze: GraphMaze, policy: Policy) -> None:
        self._maze, self._policy = maze, policy
        self._filled: set[int] = set()
        self.places = self.passages = len(maze.cells)
        self.start, self.goals = maze.start, set(maze.goals)

    def moves(self, cell: int) -> Moves:
        return [(to, 1) for to in self._maze.exits(cell).values() if to not in self._filled]

    def estimate(self, cell: int) -> float:
        if not self._policy.guided:
            return 0
        grid = self._maze.grid
        return min(grid.tiling.at_least(grid.slots[cell], grid.slots[goal]) for goal in self.goals)

    def fills(self) -> Iterator[int]:
        """Wall up each dead end back to its junction, if the policy says so."""
        ends = {self.start, *self.goals}
        for cell in self._maze.cells if self._policy.fills else ():
            while cell not in self._filled and cell not in ends:
                if len(ways_on := self.moves(cell)) != 1:
                    break
                self._filled.add(cell)
                yield cell
                cell, _ = ways_on[0]

    def place(self, node: int) -> int:
        return node

    def node(self, place: int) -> int:
        return place

    def line(self, nodes: list[int]) -> list[Spot]:
        return [position(self._maze, cell) for cell in nodes]

    def is_slant(self, a: int, b: int) -> bool:
        return False


Terrain = TileTerrain | CellTerrain


class Crossing:
    """The one search, set up to cross a terrain. `weight` multiplies its estimate."""

    def __init__(
        self, terrain: Terrain, policy: Policy, mud: Collection[int], weight: float = 1
    ) -> None:
        self.terrain, self._policy, self._weight = terrain, policy, weight
        self._mud = set(map(terrain.node, mud))
        newest = count(0, -1)
        self.search = Search(
            terrain.start,
            terrain.goals.__contains__,
            self._muddy_moves if mud and not policy.counts_moves else terrain.moves,
            self.estimate,
            tie_break=lambda node: next(newest),
            rank=self.rank,
        )

    def _toll(self, node: int) -> int:
        return MUD_COST if node in self._mud else 1

    def _muddy_moves(self, node: int) -> Moves:
        return [(there, cost * self._toll(there)) for there, cost in self.terrain.moves(node)]

    def estimate(self, node: int) -> float:
        return self._weight * self.terrain.estimate(node)

    def rank(self, cost: float, guess: float) -> float:
        """f, from g and h."""
        return guess if self._policy.greedy else cost + guess

    def cost_of(self, path: list[int] | None) -> float | None:
        """What a route really costs, whatever the search counted."""
        if not path:
            return None
        slants = sum(self._toll(b) for a, b in pairwise(path) if self.terrain.is_slant(a, b))
        straights = sum(map(self._toll, path[1:])) - slants
        return straights + slants * sqrt(2) if slants else straights

"""Find a route through any tile map."""

from dataclasses import dataclass, field
from typing import Any

from meiro.errors import MeiroError
from meiro.grid import Maze, Point
from meiro.links import one_of
from meiro.search.best_first import Search
from meiro.search.slices import SLICE, Work, finish
from meiro.search.tile_graph import TileGraph

SEARCHES = ("auto", "astar", "dijkstra", "bfs", "greedy", "dead-end-fill")


@dataclass(frozen=True)
class Solution:
    length: float | None
    path: list[Point] = field(repr=False)
    expanded: int

    def to_json(self) -> dict[str, Any]:
        path = [[x, y] for x, y in self.path]
        return {"length": self.length, "path": path, "expanded": self.expanded}


def solve(
    maze: Maze,
    start: Any = None,
    goal: Any = None,
    *,
    diagonal: bool = False,
    algorithm: str = "auto",
) -> Solution:
    return finish(solve_in_slices(maze, start, goal, diagonal=diagonal, algorithm=algorithm))


def solve_in_slices(
    maze: Maze,
    start: Any = None,
    goal: Any = None,
    *,
    diagonal: bool = False,
    algorithm: str = "auto",
) -> Work[Solution]:
    one_of("algorithm", algorithm, SEARCHES)
    start = maze.start if start is None else start
    goals = maze.goals if goal is None else [goal] if isinstance(goal[0], int) else goal
    for x, y in (start, *goals):
        if maze.is_wall(x, y):
            raise MeiroError(f"{x},{y} is a wall")
    graph = TileGraph(maze)
    ends = {graph.tile(point) for point in goals}
    moves = graph.eight_ways if diagonal else graph.four_ways
    search = Search(graph.tile(start), ends.__contains__, moves, graph.estimate(ends, diagonal))
    for done, _ in enumerate(search.steps()):
        if done % SLICE == 0:
            yield done / len(graph.walls)
    path = search.path or []
    length = search.cost_so_far[path[-1]] if path else None
    return Solution(length, [graph.point(tile) for tile in path], len(search.expanded))

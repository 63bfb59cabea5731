"""Find a route through any tile map."""

from itertools import pairwise
from math import sqrt
from typing import Any, NamedTuple

from meiro.arrays import as_maze
from meiro.ends import check_has_passage, goal_tiles, open_tile
from meiro.limits import one_of
from meiro.maze import Maze, Point
from meiro.search.fast import patterns
from meiro.search.fast.bitboard import Bitboard
from meiro.search.fast.two_stacks import TwoStacks
from meiro.slices import Work, finish, part

SEARCHES = ("auto", "astar", "dijkstra", "bfs", "greedy", "dead-end-fill")

Found = Work[tuple[list[Point], int]]  # the path, and how many places were expanded


class Solution(NamedTuple):
    """A route. Where there is none, `length` is None and `path` is empty."""

    length: float | None  # in tiles; an int unless the route has a diagonal
    path: list[Point]  # every tile from the start to the goal, both included
    expanded: int  # how much work it took: the tiles that the search looked around from

    def to_json(self) -> dict[str, Any]:
        path = [[x, y] for x, y in self.path]
        return {"length": self.length, "path": path, "expanded": self.expanded}

    def __repr__(self) -> str:
        return f"<Solution of length {self.length}, {self.expanded} expanded>"


def solve(
    maze: Any,
    start: Any = None,
    goal: Any = None,
    *,
    diagonal: bool = False,
    algorithm: str = "auto",
) -> Solution:
    """A route from `start` to the nearest goal. Both default to the maze's own.

    `maze` is a `Maze`, a 2-D array or nested lists, with 1 for wall. `start` is (x, y) in tiles,
    and `goal` is one such point or several. With `diagonal`, a move may also go diagonally, for
    the square root of 2, where both of the tiles beside it are open.

    `algorithm` is one of

    - `auto`: a shortest route by the fastest means. It skips dead ends and jumps over open
      ground, so its `expanded` cannot be compared with the others'.
    - `astar`, `dijkstra`: a shortest route.
    - `bfs`: the fewest moves. That is a shortest route, except with diagonals.
    - `greedy`: always tries the tile that looks nearest to a goal. Its route may be longer.
    - `dead-end-fill`: fills every dead end, and takes a shortest route through what is left.
      Filled tiles count as expanded.
    """
    return finish(solve_in_slices(maze, start, goal, diagonal=diagonal, algorithm=algorithm))


def solve_in_slices(
    maze: Any,
    start: Any = None,
    goal: Any = None,
    *,
    diagonal: bool = False,
    algorithm: str = "auto",
) -> Work[Solution]:
    """`solve`, pausing now and then to yield its progress."""
    one_of("algorithm", algorithm, SEARCHES)
    maze = as_maze(maze)
    if start is None:
        check_has_passage(maze)
    start = open_tile(maze, "start", maze.start if start is None else start)
    goals = list(goal_tiles(maze, maze.goals if goal is None else goal))
    if algorithm == "auto":
        path, expanded = yield from _fastest(maze, start, goals, diagonal)
    else:
        path, expanded = yield from _named(maze, start, goals, diagonal, algorithm)
    return Solution(route_length(path, diagonal), path, expanded)


def route_length(path: list[Point], diagonal: bool) -> float | None:
    if not path:
        return None
    slants = sum(a[0] != b[0] and a[1] != b[1] for a, b in pairwise(path)) if diagonal else 0
    straights = len(path) - 1 - slants
    return straights + slants * sqrt(2) if slants else straights


# The searches that need a heap are imported when used: a game that only wants par skips them.
def _fastest(maze: Maze, start: Point, goals: list[Point], diagonal: bool) -> Found:
    if diagonal and any(patterns.plazas(maze)):  # a diagonal needs an open 2 by 2 block
        from meiro.search.fast.jump_points import JumpPoints

        return (yield from JumpPoints(maze, start, goals).run())
    ends = [start, *goals]
    bitboard = Bitboard.of_passages(maze, ends)
    bitboard = yield from part(bitboard.pruned(map(bitboard.node, ends)), 0, 0.3)
    return (yield from part(TwoStacks(bitboard, start, goals, guided=True).run(), 0.3, 1))


def _named(maze: Maze, start: Point, goals: list[Point], diagonal: bool, algorithm: str) -> Found:
    from meiro.search.tile_search import POLICIES, TileSearch

    policy = POLICIES[algorithm]
    if diagonal or policy.greedy or policy.fills or (policy.guided and len(goals) > 1):
        return TileSearch(maze, start, goals, diagonal, policy).run()
    return TwoStacks(Bitboard.of_passages(maze, [start, *goals]), start, goals, policy.guided).run()

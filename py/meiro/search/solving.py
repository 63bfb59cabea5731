"""Find a route through any tile map."""

from collections.abc import Callable
from itertools import pairwise
from math import sqrt
from typing import Any

from meiro.arrays import as_maze
from meiro.ends import check_has_passage, goal_tiles, open_tile
from meiro.limits import one_of
from meiro.maze import Maze, Point
from meiro.search.fast import patterns
from meiro.search.fast.bitboard import Bitboard
from meiro.search.fast.two_stacks import TwoStacks
from meiro.search.solution import Solution
from meiro.slices import Work, finish, part

__all__ = ["SEARCHES", "Solution", "route_length", "solve", "solve_in_slices"]

SEARCHES = ("auto", "astar", "dijkstra", "bfs", "greedy", "dead-end-fill")
_PATIENCE = 1 / 50  # of the map
_FEW_NODES = 10_000  # with no more, going by corridors saves less than importing them costs

Found = Work[tuple[list[Point], int]]  # the path, and how many places were expanded


def solve(
    maze: Any,
    start: Any = None,
    goal: Any = None,
    *,
    diagonal: bool = False,
    algorithm: str = "auto",
    cut_corners: bool = False,
    costs: Any = None,
) -> Solution:
    """A route from `start` to the nearest goal. Both default to the maze's own.

    `maze` is a `Maze`, a 2-D array or nested lists, with 1 for wall. `start` is (x, y) in tiles,
    and `goal` is one such point or several. With `diagonal`, a move may also go diagonally, for
    the square root of 2, where both of the tiles beside it are open. With `cut_corners`, it may
    do so whatever is beside it.

    On any other grid or shape, places are the numbers of cells, and `length` counts moves.

    `costs[y][x]` is the cost of entering a tile, which a diagonal pays times the square root of 2.
    The route is then a cheapest one, and `length` is its cost. An infinite cost is a wall.

    `algorithm` is one of

    - `auto`: a shortest route by the fastest means. It skips dead ends and jumps over open
      ground, so its `expanded` cannot be compared with the others'.
    - `astar`, `dijkstra`: a shortest route.
    - `bfs`: the fewest moves. That is a shortest route, except with diagonals.
    - `greedy`: always tries the tile that looks nearest to a goal. Its route may be longer.
    - `dead-end-fill`: fills every dead end, and takes a shortest route through what is left.
      Filled tiles count as expanded.
    """
    return finish(
        solve_in_slices(
            maze,
            start,
            goal,
            diagonal=diagonal,
            algorithm=algorithm,
            cut_corners=cut_corners,
            costs=costs,
        )
    )


def solve_in_slices(
    maze: Any,
    start: Any = None,
    goal: Any = None,
    *,
    diagonal: bool = False,
    algorithm: str = "auto",
    cut_corners: bool = False,
    costs: Any = None,
) -> Work[Solution]:
    """`solve`, pausing now and then to yield its progress."""
    one_of("algorithm", algorithm, SEARCHES)
    if hasattr(maze, "joins"):
        from meiro.search.graph_solving import refuse_tile_options, solve_graph

        refuse_tile_options(diagonal=diagonal, cut_corners=cut_corners, costs=costs is not None)
        return (yield from solve_graph(maze, start, goal, algorithm))
    maze = as_maze(maze)
    if start is None:
        check_has_passage(maze)
    start = open_tile(maze, "start", maze.start if start is None else start)
    goals = list(goal_tiles(maze, maze.goals if goal is None else goal))
    if cut_corners or costs is not None:
        work = _by_other_rules(
            maze, start, goals, diagonal or cut_corners, cut_corners, algorithm, costs
        )
        return (yield from work)._through(maze)
    if algorithm == "auto":
        path, expanded = yield from _fastest(maze, start, goals, diagonal)
    else:
        path, expanded = yield from _named(maze, start, goals, diagonal, algorithm)
    return Solution(route_length(path, diagonal), path, expanded)._through(maze)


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
    done = 0.3
    # A tree has one node more than it has joins. So has a cycle with a tree beside it, though.
    may_be_tree = bitboard.size > _FEW_NODES and bitboard.surplus() == 1
    if may_be_tree and bitboard.scale == 2 and len(goals) == 1:
        from meiro.search.fast.corridors import Corridors

        if found := (yield from part(Corridors(bitboard, start, goals[0]).run(), done, 0.9)):
            return found
        done = 0.9
    return (yield from part(TwoStacks(bitboard, start, goals, guided=True).run(), done, 1))


def _named(maze: Maze, start: Point, goals: list[Point], diagonal: bool, algorithm: str) -> Found:
    from meiro.search.tile_search import POLICIES, TileSearch

    policy = POLICIES[algorithm]

    def four_ways() -> Found:
        bitboard = Bitboard.of_passages(maze, [start, *goals])
        return TwoStacks(bitboard, start, goals, policy.guided).run()

    if diagonal or policy.greedy or policy.fills or (policy.guided and len(goals) > 1):
        search = TileSearch(maze, start, goals, diagonal, policy).run()
        return search if policy.fills else _unless_hopeless(search, four_ways)
    return four_ways()


def _unless_hopeless(search: Found, four_ways: Callable[[], Found]) -> Found:
    """A search that drags on stops to ask one that is 20 times as fast if there is any route.

    A diagonal that cuts no corner reaches nothing new. So if there is none, both searches would
    expand the same tiles: all that can be reached.
    """
    try:
        while (done := next(search)) < _PATIENCE:
            yield done
    except StopIteration as end:
        found: tuple[list[Point], int] = end.value
        return found
    path, expanded = yield from part(four_ways(), done, done)
    if not path:
        return path, expanded
    del path
    return (yield from search)


def _by_other_rules(
    maze: Maze,
    start: Point,
    goals: list[Point],
    diagonal: bool,
    cut_corners: bool,
    algorithm: str,
    costs: Any,
) -> Work[Solution]:
    """A route where tiles have costs, or where corners may be cut."""
    from meiro.search.costs import route_cost, with_costs
    from meiro.search.fast.buckets import Buckets, tolls
    from meiro.search.tile_search import POLICIES, TileSearch

    if costs is not None:
        maze, costs = with_costs(maze, start, costs)
    suits_buckets = algorithm == "auto" and isinstance(costs, bytes) and not diagonal
    if suits_buckets and (paid := tolls(maze, costs)):
        path, expanded = yield from Buckets(maze, start, paid).run(goals)
    else:
        policy = POLICIES["astar" if algorithm == "auto" else algorithm]
        search = TileSearch(
            maze, start, goals, diagonal, policy, cut_corners=cut_corners, costs=costs
        )
        path, expanded = yield from search.run()
    length = route_length(path, diagonal) if costs is None else route_cost(path, costs, maze.width)
    return Solution(length, path, expanded)

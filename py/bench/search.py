"""Solving and checking, beside pyastar2d (C++), tcod (C), SciPy (C) and pathfinding (Python).

Each peer gets its own kind of grid ready-made, off the clock. Meiro starts from its `Maze`.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import pairwise
from math import hypot, isclose
from pathlib import Path
from typing import Any

import numpy as np

import meiro
from bench.harness import (
    Contender,
    Row,
    Timing,
    at_least,
    at_most,
    call,
    figure,
    race,
    speed_up,
    time_ratio,
)
from meiro.maze import Maze, Point
from meiro.search.flood_fill import distances

SIDE = 1024
MOVING_AI = Path(__file__).resolve().parents[3] / "shared" / "data" / "movingai"
SCENARIOS_PER_MAP = 12

Route = Sequence[Sequence[int]]  # x, y from the start to the goal
Solver = Callable[[Point, Point], Route]


def _length(maze: Maze, route: Route) -> float:
    """The length of a route, or -1 if it jumps, enters a wall or cuts a corner."""
    points = [(int(x), int(y)) for x, y in route]
    for (x, y), (to_x, to_y) in pairwise(points):
        jumps = max(abs(to_x - x), abs(to_y - y)) != 1
        if jumps or any(maze.is_wall(i, j) for i in {x, to_x} for j in {y, to_y}):
            return -1
    return sum(hypot(a[0] - b[0], a[1] - b[1]) for a, b in pairwise(points))


def _meiro(maze: Maze, **options: Any) -> Solver:
    return lambda start, goal: meiro.solve(maze, start, goal, **options).path


def _pyastar2d(maze: Maze) -> Solver:
    astar_path = import_module("pyastar2d").astar_path
    weights = np.where(np.asarray(maze), np.inf, 1).astype(np.float32)
    return lambda start, goal: astar_path(weights, start[::-1], goal[::-1])[:, ::-1]


def _tcod_astar(maze: Maze) -> Solver:
    path, costs = import_module("tcod.path"), 1 - np.asarray(maze, np.int8).T
    return lambda start, goal: [start, *path.AStar(costs, diagonal=0).get_path(*start, *goal)]


def _tcod_pathfinder(maze: Maze, diagonal: bool = False) -> Solver:
    """Of tcod's two A*s, only this one can be kept from cutting corners."""
    path, free = import_module("tcod.path"), 1 - np.asarray(maze, np.int8).T
    straight, slant = 5741, 8119  # whole numbers in the ratio of 1 to root 2
    graph = path.CustomGraph(free.shape)
    for step in [(0, -1), (1, 0), (0, 1), (-1, 0)]:
        graph.add_edge(step, straight, cost=free)
    for dx, dy in [(-1, -1), (1, -1), (-1, 1), (1, 1)] if diagonal else []:
        framed = np.pad(free, 1)
        clear = (np.roll(framed, -dx, 0) & np.roll(framed, -dy, 1))[1:-1, 1:-1]
        graph.add_edge((dx, dy), slant, cost=free, condition=clear)
    graph.set_heuristic(cardinal=straight, diagonal=slant if diagonal else 0)

    def solve(start: Point, goal: Point) -> Any:
        finder = path.Pathfinder(graph)
        finder.add_root(start)
        return finder.path_to(goal)

    return solve


def _pathfinding(maze: Maze) -> Solver:
    grid = import_module("pathfinding.core.grid").Grid(matrix=(1 - np.asarray(maze)).tolist())
    rule = import_module(
        "pathfinding.core.diagonal_movement"
    ).DiagonalMovement.only_when_no_obstacle
    finder = import_module("pathfinding.finder.a_star").AStarFinder(diagonal_movement=rule)

    def solve(start: Point, goal: Point) -> Route:
        nodes, _ = finder.find_path(grid.node(*start), grid.node(*goal), grid)
        return [(node.x, node.y) for node in nodes]

    return solve


def _solving(
    name: str,
    prepare: Callable[[Maze], Solver],
    maze: Maze,
    problems: Sequence[tuple[Point, Point, float]],
) -> Contender:
    """A solver on some problems, each a start, a goal and the length that its route must have."""
    ready: list[Solver] = []

    def is_shortest(routes: list[Route]) -> bool:
        return all(
            (tuple(route[0]), tuple(route[-1])) == (start, goal)
            and isclose(_length(maze, route), best, rel_tol=1e-5)
            for route, (start, goal, best) in zip(routes, problems, strict=True)
        )

    timed = call(name, lambda: [ready[0](start, goal) for start, goal, _ in problems], is_shortest)

    def run() -> tuple[float, Any]:
        ready[:] = ready or [prepare(maze)]  # in the race, so that a missing peer is reported
        return timed.run()

    return Contender(name, run, is_shortest)


def _corner_to_corner(maze: Maze) -> Callable[[str, Callable[[Maze], Solver]], Contender]:
    best = distances(maze, [maze.start])[maze.goal[1] * maze.width + maze.goal[0]]
    return partial(_solving, maze=maze, problems=[(maze.start, maze.goal, best)])


def _eller_rows(maze: Maze) -> Iterator[Row]:
    solving = _corner_to_corner(maze)
    auto, astar, pyastar2d, *tcods = race(
        solving("Meiro auto", _meiro),
        solving("Meiro astar", partial(_meiro, algorithm="astar")),
        solving("pyastar2d", _pyastar2d),
        solving("tcod AStar", _tcod_astar),
        solving("tcod Pathfinder", _tcod_pathfinder),
        seconds=8,
    )
    tcod = min(tcods, key=lambda timing: min(timing.seconds, default=float("inf")))
    work = f"{SIDE}x{SIDE} Eller"
    yield speed_up(f"solve, {work}", auto, pyastar2d, must=at_least(1), aim=at_least(2))
    yield time_ratio(f"plain A*, {work}", astar, tcod, must=at_most(1.5), aim=at_most(1))


def _check_row(work: str, maze: Maze, counts: tuple[int, int], **bounds: Any) -> Row:
    """`counts` is how many regions the passages and the walls are known to have."""
    walls = np.asarray(maze, bool)
    passages = ~walls

    def ours() -> tuple[int, int]:
        report = meiro.check(maze)
        return report.passage_regions, report.wall_regions

    def label() -> tuple[int, int]:
        scipy_label = import_module("scipy.ndimage").label
        return scipy_label(passages)[1], scipy_label(walls, np.ones((3, 3)))[1]

    contenders = call("Meiro", ours, counts.__eq__), call("SciPy label", label, counts.__eq__)
    return time_ratio(work, *race(*contenders, seconds=2), **bounds)


def _with_one_loop(maze: Maze) -> Maze:
    """A perfect maze less one inner wall."""
    rows, y = list(maze.wall_bits), maze.rows | 1
    rows[y] ^= 1 << next(x for x in range(2, maze.width, 2) if maze.is_wall(x, y))
    return maze._replace(wall_bits=tuple(rows))


def _against_pyastar2d(algorithm: str, braid: int = 0) -> list[Timing]:
    maze = meiro.generate_maze(SIDE, SIDE, algorithm=algorithm, seed="bench", braid=braid)
    solving = _corner_to_corner(maze)
    return race(solving("Meiro auto", _meiro), solving("pyastar2d", _pyastar2d), seconds=6)


def _texture_rows() -> Iterator[Row]:
    work, timings = f"solve, {SIDE}x{SIDE}", _against_pyastar2d("backtracker")
    yield time_ratio(f"{work} backtracker", *timings, must=at_most(1.05), aim=at_most(0.5))
    yield speed_up(f"{work} braided Eller", *_against_pyastar2d("eller", braid=50))


def _moving_ai_rows() -> Iterator[Row]:
    files = sorted(MOVING_AI.glob("*.map"))
    if not files:
        yield figure("Moving AI, 8-way", None, note="the folder of outside test data is absent")
    for file in files:
        lines = Path(f"{file}.scen").read_text().splitlines()[1:]
        fields = random.Random(0).sample([f for f in map(str.split, lines) if f], SCENARIOS_PER_MAP)
        problems = [((int(f[4]), int(f[5])), (int(f[6]), int(f[7])), float(f[8])) for f in fields]
        solving = partial(_solving, maze=meiro.read_maze(file), problems=problems)
        work = f"Moving AI {file.stem}, 8-way"
        ours = solving("Meiro auto", partial(_meiro, diagonal=True))
        tcod = solving("tcod Pathfinder", partial(_tcod_pathfinder, diagonal=True))
        yield time_ratio(work, *race(ours, tcod, seconds=2), aim=at_most(1))
        slow = race(ours, solving("pathfinding", _pathfinding), seconds=4, rounds=(1, 3))
        yield speed_up(work, *slow, must=at_least(3))


def rows() -> Iterator[Row]:
    maze = meiro.generate_maze(SIDE, SIDE, seed="bench")
    yield from _eller_rows(maze)
    work = f"check, {SIDE}x{SIDE} Eller"
    yield _check_row(work, maze, (1, 1), must=at_most(2), aim=at_most(1))
    work += " with one loop to locate"
    yield _check_row(work, _with_one_loop(maze), (1, 2), must=at_most(4.1), aim=at_most(1))
    yield from _texture_rows()
    yield from _moving_ai_rows()

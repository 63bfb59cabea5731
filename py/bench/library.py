"""The library on a programmer's own problems, beside tcod (C), NetworkX and maze-dataset."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import pairwise
from math import dist, isclose
from pathlib import Path
from typing import Any

import numpy as np

import meiro
from bench.harness import (
    Contender,
    Missing,
    Row,
    at_least,
    at_most,
    call,
    program,
    race,
    speed_up,
    time_ratio,
)

FIELD = 512  # tiles a side
TOWNS = 20_000
SMALL_SIDE, SMALL_COUNT = 10, 300

# It brings all of Jupyter and needs two old releases, so it gets an environment of its own.
_MAZE_DATASET = "maze-dataset", "muutils==0.8.10", "zanj==0.5.0"
_ITS_HOME = Path(__file__).resolve().parents[2] / ".cache" / "maze-dataset"


def _costs_row() -> Row:
    """Corner to corner over open ground. Both start from an array of costs."""
    costs = np.random.default_rng(0).integers(1, 9, (FIELD, FIELD), dtype=np.int8)
    field = meiro.read_maze(np.zeros_like(costs))
    start, goal = field.start, field.goal

    @cache
    def cheapest() -> int:
        tcod = import_module("tcod.path")
        found = tcod.maxarray(costs.shape)
        found[start] = 0
        return int(tcod.dijkstra2d(found, costs, 1, out=found)[goal])

    def is_cheapest(route: Any) -> bool:
        steps = all(dist(*move) == 1 for move in pairwise(route))
        ends = (tuple(route[0]), tuple(route[-1])) == (start, goal)
        return steps and ends and sum(int(costs[y, x]) for x, y in route[1:]) == cheapest()

    def by_astar() -> Any:
        return [start, *import_module("tcod.path").AStar(costs.T, 0).get_path(*start, *goal)]

    def by_pathfinder() -> Any:
        tcod = import_module("tcod.path")
        finder = tcod.Pathfinder(tcod.SimpleGraph(cost=costs.T, cardinal=1, diagonal=0))
        finder.add_root(start)
        return finder.path_to(goal)

    ours, *tcods = race(
        call("Meiro", lambda: meiro.solve(field, costs=costs).path, is_cheapest),
        call("tcod AStar", by_astar, is_cheapest),
        call("tcod Pathfinder", by_pathfinder, is_cheapest),
    )
    tcod = min(tcods, key=lambda timing: min(timing.seconds, default=float("inf")))
    work = f"solve with costs 1 to 8, {FIELD}x{FIELD}"
    return time_ratio(work, ours, tcod, must=at_most(2.5), aim=at_most(1.5))


def _own_graph_row() -> Row:
    """Towns joined by roads that wind. Each side has the graph ready-made, in its usual form."""
    nx, dice = import_module("networkx"), random.Random(0)
    graph = nx.random_geometric_graph(TOWNS, 0.012, seed=0)
    places = nx.get_node_attributes(graph, "pos")
    for one, other, road in graph.edges(data=True):
        road["weight"] = dist(places[one], places[other]) * dice.uniform(1, 2)
    roads = {town: [(to, road["weight"]) for to, road in graph[town].items()] for town in graph}
    towns = sorted(max(nx.connected_components(graph), key=len), key=lambda t: sum(places[t]))
    start, goal = towns[0], towns[-1]
    best = nx.dijkstra_path_length(graph, start, goal)

    def estimate(town: int, _goal: int = goal) -> float:
        return dist(places[town], places[goal])

    def is_shortest(route: list[int]) -> bool:
        ends = (route[0], route[-1]) == (start, goal)
        return ends and isclose(nx.path_weight(graph, route, "weight"), best)

    ours, peer = race(
        call(
            "Meiro", lambda: meiro.astar(start, goal, roads.__getitem__, estimate).path, is_shortest
        ),
        call(
            "NetworkX astar_path", lambda: nx.astar_path(graph, start, goal, estimate), is_shortest
        ),
        seconds=3,
    )
    return speed_up(f"astar, {TOWNS:,} towns", ours, peer, must=at_least(1), aim=at_least(2))


def _maze_dataset() -> Contender:
    python, ready = _ITS_HOME / "bin" / "python", _ITS_HOME / "ready"

    def is_solved(output: bytes) -> bool:
        mazes = json.loads(output)
        return len(mazes) == SMALL_COUNT and all(
            joins == SMALL_SIDE**2 - 1 and all(dist(*move) == 1 for move in pairwise(route))
            for joins, route in mazes
        )

    script = Path(__file__).with_name("peers") / "small_mazes.py"
    peer = program("maze-dataset", [python, script, str(SMALL_SIDE), str(SMALL_COUNT)], is_solved)

    def run() -> tuple[float, Any]:
        if not ready.exists():
            subprocess.run([sys.executable, "-m", "venv", _ITS_HOME], check=True)
            install = [str(python), "-m", "pip", "install", "--quiet", *_MAZE_DATASET]
            if subprocess.run(install, capture_output=True, check=False).returncode:
                raise Missing("pip could not install it")
            ready.touch()
        return peer.run()

    return peer._replace(run=run)


def _small_mazes_row() -> Row:
    """Both dig depth first. The peer joins two random cells, and Meiro two corners."""

    def make_and_solve() -> list[tuple[meiro.Maze, Any]]:
        mazes = [
            meiro.generate_maze(SMALL_SIDE, SMALL_SIDE, algorithm="backtracker", seed=seed)
            for seed in range(SMALL_COUNT)
        ]
        return [(maze, meiro.solve(maze).path) for maze in mazes]

    def is_solved(solved: list[tuple[meiro.Maze, Any]]) -> bool:
        return all(
            meiro.check(maze).perfect
            and (route[0], route[-1]) == (maze.start, maze.goal)
            and all(dist(a, b) == 1 and not maze.is_wall(*b) for a, b in pairwise(route))
            for maze, route in solved
        )

    ours, peer = race(call("Meiro", make_and_solve, is_solved, 3), _maze_dataset(), seconds=12)
    work = f"make and solve {SMALL_COUNT} mazes of {SMALL_SIDE}x{SMALL_SIDE}"
    return speed_up(work, ours, peer, must=at_least(12), aim=at_least(30))


def rows() -> Iterator[Row]:
    yield _costs_row()
    yield _own_graph_row()
    yield _small_mazes_row()

import random
from itertools import count
from operator import add

import pytest

import meiro
from meiro.search.best_first import Search
from meiro.search.fast.lean import LeanSearch
from search.tile_maps import by_the_one_search, random_problems


def both_searches(seed, rank):
    """A random graph with many ties, and estimates that may be too high."""
    chance = random.Random(seed)
    nodes = range(1, chance.randint(2, 40))
    edges = {n: [(to, chance.randint(1, 4)) for to in chance.choices(nodes, k=3)] for n in nodes}
    estimate = {node: chance.randint(0, 5) for node in nodes}.get
    goals, newest = set(chance.choices(nodes, k=seed % 3)), count(0, -1)
    plain = Search(1, goals.__contains__, edges.get, estimate, lambda node: next(newest), rank)
    return plain, LeanSearch(nodes.stop, 1, goals, edges.get, estimate, rank)


@pytest.mark.parametrize("rank", [add, lambda cost, guess: guess], ids=["astar", "greedy"])
def test_it_takes_the_steps_of_the_one_search_on_any_graph(rank):
    for seed in range(300):
        plain, lean = both_searches(seed, rank)
        assert list(lean.steps()) == [node for node, _ in plain.steps()], seed
        assert list(lean.way_back())[::-1] == (plain.path or []), seed


@pytest.mark.parametrize(
    ("algorithm", "diagonal"),
    [
        *((name, False) for name in ("greedy", "dead-end-fill")),
        *((name, True) for name in ("astar", "dijkstra", "bfs", "greedy", "dead-end-fill")),
    ],
)
def test_solve_gives_the_path_and_count_of_the_one_search(algorithm, diagonal):
    for maze in random_problems(300 if diagonal else 1200, longest=21):
        found = meiro.solve(maze, diagonal=diagonal, algorithm=algorithm)
        expected = by_the_one_search(maze, algorithm, diagonal)
        assert (found.path, found.expanded) == expected, str(maze)

"""`astar` on graphs that are no maze, against NetworkX."""

import json
import random
from math import inf, nan

import networkx as nx
import pytest

from meiro import MeiroError, astar, distances, generate_maze, solve


@pytest.mark.parametrize("guided", [False, True])
def test_it_finds_a_cheapest_route_even_if_the_estimate_is_not_consistent(guided):
    for seed in range(300):
        chance = random.Random(seed)
        graph = nx.gnm_random_graph(25, chance.randint(20, 90), seed, directed=True)
        for _, _, edge in graph.edges(data=True):
            edge["weight"] = chance.choice([0, 1, 2, 2.5, 7, 20])
        left = nx.shortest_path_length(graph, target=1, weight="weight")
        guesses = {node: left.get(node, 99) * chance.randint(0, 1) for node in graph}
        moves = {node: [(to, e["weight"]) for to, e in graph[node].items()] for node in graph}
        length, path, _ = astar(0, 1, moves.get, guesses.get if guided else None)
        assert length == left.get(0), seed
        if length is None:
            assert path == []
        else:
            assert (path[0], path[-1], nx.path_weight(graph, path, "weight")) == (0, 1, length)


def test_nodes_need_no_order_and_the_graph_no_end():
    moves = {None: [("a", 1), ((1, 2), 1), (3j, inf)], "a": [], (1, 2): [(4, 1)]}
    found = astar(None, 4, moves.get)
    assert json.dumps(found.to_json()["path"]) == "[null, [1, 2], 4]"
    assert astar(1, 100, lambda n: [(n + 1, 1), (2 * n, 1)]).length == 8
    assert tuple(astar("here", "here", moves.get)) == (0, ["here"], 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([0], 1, print), "start must be hashable"),
        ((0, 1, {}), "neighbours must be a function"),
        ((0, 1, {}.get), r"neighbours\(0\) gave None"),
        ((0, 1, lambda n: [1]), r"neighbours\(0\) gave 1; it must give pairs"),
        ((0, 1, lambda n: [(1, -1)]), r"gave \(1, -1\).*at least 0"),
        ((0, 1, lambda n: [(1, nan)]), r"gave \(1, nan\)"),
        ((0, 1, lambda n: [(1, None)]), r"gave \(1, None\)"),
        ((0, 1, lambda n: [([1], 1)]), "hashable"),
        ((0, 1, lambda n: [(1, 1)], 5), "estimate must be a function"),
        ((0, 1, lambda n: [(1, 1)], lambda n: None), r"estimate\(1\) gave None"),
        ((0, 1, lambda n: [(1, 1)], lambda n: nan), r"estimate\(1\) gave nan"),
    ],
)
def test_a_bad_graph_is_refused_by_its_node(arguments, message):
    with pytest.raises(MeiroError, match=message):
        astar(*arguments)


def test_an_error_in_the_users_function_stays_theirs():
    with pytest.raises(TypeError, match="has no len"):
        astar(0, 1, lambda node: ((len(node), 1) for _ in "a"))


@pytest.mark.parametrize("grid", ["hex", "triangle", "circle", "weave"])
def test_distances_on_other_grids_are_those_of_networkx(grid):
    maze = generate_maze(7, 6, grid=grid, braid=50, seed=1)
    graph = nx.Graph(maze.edges())
    assert distances(maze) == nx.shortest_path_length(graph, maze.start)
    assert distances(maze, 5) == {cell: solve(maze, 5, cell).length for cell in maze.cells}
    with pytest.raises(MeiroError, match="only on square tiles"):
        distances(maze, costs=[])

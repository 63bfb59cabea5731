import random

import numpy as np
import pytest
from scipy.sparse import csgraph

from meiro.search.best_first import Search


def search_of(edges, goal=None, **policy):
    return Search("S", lambda node: node == goal, lambda n: edges.get(n, {}).items(), **policy)


def order(search):
    return "".join(node for node, _ in search.steps())


FAN = {"S": {"c": 1, "a": 1, "d": 1, "b": 1}}


def test_the_lowest_rank_goes_first_whatever_the_tie_break():
    edges = {"S": {"a": 3, "b": 1, "c": 2}}
    assert order(search_of(edges, tie_break=ord)) == "Sbca"


def test_equal_ranks_go_by_the_lower_estimate():
    edges, guesses = {"S": {"a": 1, "b": 3, "c": 2}}, {"a": 3, "b": 1, "c": 2}
    assert order(search_of(edges, estimate=guesses.get)) == "Sbca"


def test_a_tie_break_replaces_the_estimate():
    edges, guesses = {"S": {"b": 3, "c": 2, "a": 1}}, {"a": 3, "b": 1, "c": 2}
    assert order(search_of(edges, estimate=guesses.get, tie_break=ord)) == "Sabc"


def test_full_ties_go_by_arrival_and_never_compare_nodes():
    assert order(search_of(FAN)) == "Scadb"
    nodes = [object() for _ in range(4)]
    search = search_of({"S": dict.fromkeys(nodes, 1)})
    assert [node for node, _ in search.steps()] == ["S", *nodes]


def test_an_equally_good_route_does_not_replace_the_first():
    edges = {"S": {"b": 1, "a": 1}, "a": {"G": 1}, "b": {"G": 1}}
    assert search_of(edges, "G").run() == ["S", "b", "G"]


def test_ties_on_open_ground_give_this_route_for_ever():
    def neighbours(at):
        return [((at[0] + dx, at[1] + dy), 1) for dx, dy in [(0, -1), (1, 0), (0, 1), (-1, 0)]]

    def estimate(at):
        return abs(2 - at[0]) + abs(2 - at[1])

    search = Search((0, 0), (2, 2).__eq__, neighbours, estimate)
    assert search.run() == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
    assert len(search.expanded) == 5


def test_a_cheaper_route_is_reported_and_the_node_is_expanded_once():
    search = search_of({"S": {"a": 5, "b": 1}, "b": {"a": 1}, "a": {"G": 9}}, "G")
    assert list(search.steps()) == [("S", ["a", "b"]), ("b", ["a"]), ("a", ["G"]), ("G", [])]
    assert search.path == ["S", "b", "a", "G"]
    assert search.cost_so_far["G"] == 11


def test_ranking_by_the_estimate_alone_is_greedy():
    edges = {"S": {"a": 9, "b": 1}, "a": {"G": 1}, "b": {"G": 2}}
    estimate = {"a": 1, "b": 2, "G": 0}.get
    assert search_of(edges, "G", estimate=estimate).run() == ["S", "b", "G"]
    greedy = search_of(edges, "G", estimate=estimate, rank=lambda cost, guess: guess)
    assert greedy.run() == ["S", "a", "G"]


def test_the_start_may_be_the_goal():
    assert search_of(FAN, "S").run() == ["S"]


def test_no_route_is_none_and_leaves_every_distance_known():
    search = search_of(FAN, "G")
    assert search.run() is None
    assert search.expanded == set("Sabcd")
    assert search.path_to("d") == ["S", "d"]


@pytest.mark.parametrize("seed", range(20))
def test_costs_agree_with_scipy_on_random_graphs(seed):
    chance = random.Random(seed)
    costs = np.array(
        [[chance.randint(1, 9) * (chance.random() < 0.15) for _ in range(25)] for _ in range(25)]
    )
    search = Search(0, lambda node: False, lambda n: [(m, c) for m, c in enumerate(costs[n]) if c])
    search.run()
    assert [search.cost_so_far.get(n, np.inf) for n in range(25)] == list(
        csgraph.dijkstra(costs)[0]
    )

"""Costs, cut corners and distances, against SciPy's Dijkstra."""

import pickle
from itertools import pairwise, product
from math import hypot, inf, nan

import numpy as np
import pytest
from scipy.sparse.csgraph import csgraph_from_dense, dijkstra

import meiro
from search.tile_maps import by_the_one_search

MOVES = {"4 ways": {}, "8 ways": {"diagonal": True}, "cut corners": {"cut_corners": True}}
COSTS = {
    "none": None,
    "small": [1, 2, 3, 8, 255],
    "free": [0, 0, 1, 5],
    "large": [1, 256, 1000],
    "fractions": [0.1, 0.25, 1, 2.5],
    "infinite": [1, 2, 3, inf],
}


def by_scipy(walls, costs, start, diagonal=False, cut_corners=False):
    height, width = walls.shape
    closed = walls | np.isinf(costs)
    closed[start[::-1]] = False
    edges = np.full((walls.size, walls.size), inf)
    for y, x, dy, dx in product(range(height), range(width), (-1, 0, 1), (-1, 0, 1)):
        v, u = y + dy, x + dx
        if (
            not (0 <= v < height and 0 <= u < width)
            or closed[y, x]
            or closed[v, u]
            or not (dx or dy)
        ):
            continue
        if not (dx and dy) or cut_corners or (diagonal and not closed[y, u] and not closed[v, x]):
            edges[y * width + x, v * width + u] = costs[v, u] * hypot(dx, dy)
    graph = csgraph_from_dense(edges, null_value=inf)
    return dijkstra(graph, indices=start[1] * width + start[0]).reshape(walls.shape), edges


@pytest.mark.parametrize("moves", MOVES)
@pytest.mark.parametrize("kind", COSTS)
def test_routes_and_distances_are_scipys(kind, moves):
    chance, rules = np.random.default_rng(1), MOVES[moves]
    for number in range(25):
        walls = chance.random(chance.integers(1, 10, 2)) < 0.3
        walls[-1, 0] = False
        tiles = [(int(x), int(y)) for y, x in np.argwhere(~walls)]
        start, *goals = (tiles[at] for at in chance.integers(len(tiles), size=2 + number % 2))
        costs = chance.choice(COSTS[kind] or [1], walls.shape)
        given = COSTS[kind] and (costs if number % 3 else costs.tolist())
        best, edges = by_scipy(walls, costs, start, **rules)

        found = meiro.distances(walls, start, costs=given, **rules)
        assert dict(found) == pytest.approx(
            {t: best[t[::-1]] for t in tiles if best[t[::-1]] < inf}
        )
        assert np.allclose(found, np.where(best < inf, best, nan), equal_nan=True)
        nearest = min(best[goal[::-1]] for goal in goals)
        for algorithm in "auto", "astar", "dijkstra", "dead-end-fill", "bfs", "greedy":
            length, path, _ = meiro.solve(
                walls, start, goals, algorithm=algorithm, costs=given, **rules
            )
            if nearest == inf:
                assert (length, path) == (None, [])
                continue
            numbers = [y * walls.shape[1] + x for x, y in path]
            assert path[0] == start and path[-1] in goals
            assert length == pytest.approx(sum(edges[move] for move in pairwise(numbers)))
            assert algorithm in ("bfs", "greedy") or length == pytest.approx(nearest)


@pytest.mark.parametrize(
    ("costs", "message"),
    [
        ([[1, 1, 1], [1, -2, 1]], "tile 1,1 is -2"),
        (np.array([[1, 1, -1], [1, 1, 1]]), "tile 2,0 is -1"),
        (np.array([[1, 1, 1], [nan, 1, 1]]), "tile 0,1 is nan"),
        ([[1, nan, 1], [1, 1, 1]], "tile 1,0 is nan"),
        ([[1, 1, 1], [1, 1, None]], "tile 2,1 is None"),
        (["123", "456"], "tile 0,0 is '1'"),
        ([[1, 1, 1], [1, 1]], "2 rows of 3 numbers.*tile 2,1 has none"),
        ([[1, 1, 1]], "tile 0,1 has none"),
        (np.ones((3, 2)), "tile 2,0 has none"),
        (np.ones((3, 3)), "tile 0,2 is outside"),
        (np.ones((2, 4)), "tile 3,0 is outside"),
        (np.ones((2, 3, 2)), "tile 0,0 is array"),
        ([1, 1], "tile 0,0 has none"),
        (5, "costs must be 2 rows of 3 numbers"),
    ],
)
@pytest.mark.parametrize("function", [meiro.solve, meiro.distances])
def test_a_bad_cost_is_refused_by_its_tile(function, costs, message):
    with pytest.raises(meiro.MeiroError, match=message):
        function(np.zeros((2, 3)), costs=costs)


def test_the_start_is_not_paid_for_and_whole_costs_give_a_whole_length():
    assert repr(meiro.solve([[0, 0, 0]], costs=[[9, 300.0, 2]]).length) == "302"


def test_distances_are_a_mapping_of_the_tiles_that_can_be_reached():
    found = meiro.distances([[0, 0, 1, 0], [1, 0, 1, 0]])
    assert found == {(0, 0): 0, (1, 0): 1, (1, 1): 2} and len(found) == 3
    assert not any(key in found for key in [(3, 0), (2, 0), (5, 0), (1, -1), (0, 9), "ab", 1])


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("algorithm", ["astar", "bfs"])
def test_asking_whether_there_is_any_route_changes_no_result(algorithm, sealed):
    walls = np.zeros((70, 70))
    walls[1 - sealed :, 60] = 1
    maze = meiro.read_maze(walls, start=(0, 69), goal=(69, 69))
    found = meiro.solve(maze, diagonal=True, algorithm=algorithm)
    assert (found.path, found.expanded) == by_the_one_search(maze, algorithm, True)
    assert (found.length is None) == sealed and found.expanded > 2000


def test_a_solution_is_a_value():
    maze = meiro.generate_maze(30, 30, seed=1)
    solution = meiro.solve(maze)
    assert len({solution, meiro.solve(maze), pickle.loads(pickle.dumps(solution))}) == 1
    assert b"wall_bits" not in pickle.dumps(solution)

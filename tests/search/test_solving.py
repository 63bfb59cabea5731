import json
import subprocess
import sys
from math import sqrt

import numpy as np
import pytest

import meiro
from meiro.generate import ALGORITHMS
from meiro.search.solving import SEARCHES, solve_in_slices
from meiro.search.tile_search import POLICIES, TileSearch
from search.tile_maps import drawn, random_problems, shortest, walked

every_search = pytest.mark.parametrize("algorithm", SEARCHES)
both_ways = pytest.mark.parametrize("diagonal", [False, True], ids=["4-way", "8-way"])
ROOM = drawn("#####  #S..#  #.#.#  #..G#  #####")


@pytest.fixture(scope="module")
def problems():
    costs = (None, 1, sqrt(2))
    return [(maze, {c: shortest(maze, c) for c in costs}) for maze in random_problems(400)]


@every_search
@both_ways
def test_routes_agree_with_scipy_on_random_tile_maps(problems, algorithm, diagonal):
    for maze, best in problems:
        found = meiro.solve(maze, diagonal=diagonal, algorithm=algorithm)
        if best[None] is None:
            assert (found.length, found.path) == (None, []), str(maze)
            continue
        assert found.length == pytest.approx(walked(maze, found.path, diagonal))
        if algorithm == "bfs" and diagonal:
            assert len(found.path) - 1 == best[1], str(maze)
        elif algorithm != "greedy":
            assert found.length == pytest.approx(best[sqrt(2) if diagonal else None]), str(maze)


@pytest.mark.parametrize("generator", ALGORITHMS)
@pytest.mark.parametrize("braid", [0, 60])
def test_every_texture_is_solved(generator, braid):
    maze = meiro.generate_maze(24, 17, algorithm=generator, seed="texture", braid=braid)
    best = shortest(maze)
    for algorithm in set(SEARCHES) - {"greedy"}:
        found = meiro.solve(maze, algorithm=algorithm)
        assert found.length == walked(maze, found.path) == best


@pytest.mark.parametrize("algorithm", [name for name in SEARCHES if name != "greedy"])
@both_ways
def test_a_crowd_of_goals_still_gives_the_nearest(algorithm, diagonal):
    field = np.zeros((20, 20))
    goals = [(x, y) for x in range(20) for y in range(20) if x + y >= 25 or (x, y) == (3, 0)]
    found = meiro.solve(field, (0, 0), goals, diagonal=diagonal, algorithm=algorithm)
    assert found.path[-1] == (3, 0)


@every_search
def test_a_diagonal_costs_root_two_and_cuts_no_corner(algorithm):
    def length(picture):
        return meiro.solve(drawn(picture), diagonal=True, algorithm=algorithm).length

    assert length("S. .G") == sqrt(2)
    assert length("S# .G") == length("S. #G") == 2
    assert length("S# #G") is None


def test_the_searches_differ_as_they_should():
    maze = drawn("...........  .......#...  S......#..G  .#######...  ...........")
    found = {name: meiro.solve(maze, algorithm=name) for name in POLICIES}
    assert found["greedy"].expanded < found["astar"].expanded < found["dijkstra"].expanded
    lure = drawn(".........  .#######.  S..#...#G  ##.#.#.#.  ##.#.#.#.  ##...#...")
    assert meiro.solve(lure, algorithm="greedy").length > meiro.solve(lure).length


def test_dead_end_filling_leaves_only_the_route_of_a_perfect_maze():
    maze = meiro.generate_maze(15, 11, seed=3)
    search = TileSearch(maze, maze.start, maze.goals, False, POLICIES["dead-end-fill"])
    filled = list(search.fills())
    left = {search.graph.point(tile) for tile, wall in enumerate(search.graph.walls) if not wall}
    assert left == set(meiro.solve(maze).path)
    assert len(filled) + len(left) == maze.tiles().count(0)


@both_ways
def test_astar_goes_straight_over_open_ground(diagonal):
    found = meiro.solve(np.zeros((30, 50)), diagonal=diagonal, algorithm="astar")
    assert found.expanded == len(found.path)


@every_search
@pytest.mark.parametrize(
    ("ends", "words"),
    [
        ({"start": (2, 2)}, "start 2,2 is in a wall"),
        ({"goal": (0, 4)}, "goal 0,4 is in a wall"),
        ({"goal": [(3, 3), (2, 2)]}, "goal 2,2 is in a wall"),
        ({"start": (9, 2)}, "start 9,2 is outside"),
        ({"goal": (1, -1)}, "goal 1,-1 is outside"),
    ],
)
def test_a_bad_endpoint_is_named_before_any_work(algorithm, ends, words):
    with pytest.raises(meiro.MeiroError, match=words):
        next(solve_in_slices(ROOM, algorithm=algorithm, **ends))


@pytest.mark.parametrize("field", ["start", "goal"])
@pytest.mark.parametrize(
    "value", [5, "1,1", "11", (), (1,), (1, 1, 1), (1.5, 1), [(1, 1), 3], [()]]
)
def test_what_is_not_a_point_is_refused(field, value):
    with pytest.raises(meiro.MeiroError, match=field):
        meiro.solve(ROOM, **{field: value})


def test_a_mazes_own_ends_are_checked_too():
    with pytest.raises(meiro.MeiroError, match="goal 2,2 is in a wall"):
        meiro.solve(ROOM._replace(goals=((2, 2),)))


def test_an_unknown_algorithm_lists_the_known_ones():
    with pytest.raises(meiro.MeiroError, match=r"auto, astar.*not 'dfs'"):
        meiro.solve(ROOM, algorithm="dfs")
    assert set(SEARCHES) == {"auto", *POLICIES}


@every_search
@both_ways
def test_solving_changes_nothing(algorithm, diagonal):
    array = np.asarray(meiro.generate_maze(9, 7, seed=1, braid=50))
    before = array.copy()
    first = meiro.solve(array, diagonal=diagonal, algorithm=algorithm)
    assert first.length
    assert meiro.solve(array, diagonal=diagonal, algorithm=algorithm) == first
    assert (array == before).all()


@every_search
@both_ways
def test_an_enclosed_goal_has_no_route(algorithm, diagonal):
    maze = drawn("S.....  ..###.  ..#G#.  ..###.")
    found = meiro.solve(maze, diagonal=diagonal, algorithm=algorithm)
    assert (found.length, found.path) == (None, [])


@every_search
@both_ways
def test_the_start_may_be_a_goal(algorithm, diagonal):
    found = meiro.solve(ROOM, (3, 1), [(1, 1), (3, 1)], diagonal=diagonal, algorithm=algorithm)
    assert (found.length, found.path) == (0, [(3, 1)])


def test_arrays_and_lists_are_solved_like_the_maze_they_came_from():
    maze = meiro.generate_maze(8, 5, seed="array")
    array = np.asarray(maze)
    for form in (array, array.astype(bool), array.tolist()):
        assert meiro.solve(form) == meiro.solve(maze)


def test_points_may_be_lists_arrays_sets_or_iterators():
    expected = meiro.solve(ROOM, (3, 1), (1, 2)).to_json()
    goals = [[1, 2], np.array([1, 2]), np.array([[1, 2], [1, 3]]), {(1, 2)}, iter([(1, 2)])]
    for goal in goals:
        found = meiro.solve(ROOM, np.array([3, 1]), goal).to_json()
        assert json.loads(json.dumps(found["path"])) == expected["path"]


def test_the_json_and_the_repr():
    found = meiro.solve(drawn("S.G"), algorithm="astar")
    assert (
        json.dumps(found.to_json())
        == '{"length": 2, "path": [[0, 0], [1, 0], [2, 0]], "expanded": 3}'
    )
    assert repr(found) == "<Solution of length 2, 3 expanded>"


@every_search
def test_long_work_yields_rising_progress(algorithm):
    maze = meiro.generate_maze(260, 260, algorithm="backtracker", seed=2)
    shares = list(solve_in_slices(maze, algorithm=algorithm))
    assert shares
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1


def test_solving_and_checking_a_maze_need_no_numpy():
    code = "import meiro, sys; m = meiro.generate_maze(3, 3); meiro.solve(m); meiro.check(m); "
    subprocess.run([sys.executable, "-c", code + "assert 'numpy' not in sys.modules"], check=True)


@every_search
@pytest.mark.parametrize("options", [{}, {"diagonal": True}, {"costs": np.ones((3, 9), int)}])
def test_a_route_past_the_limit_is_refused(monkeypatch, algorithm, options):
    hall = np.zeros((3, 9), int)
    monkeypatch.setattr("meiro.limits.ROUTE_TILES", 8)
    assert meiro.solve(hall, (0, 1), (7, 1), algorithm=algorithm, **options).length == 7
    with pytest.raises(meiro.MeiroError, match="limit is 8"):
        meiro.solve(hall, (0, 1), (8, 1), algorithm=algorithm, **options)

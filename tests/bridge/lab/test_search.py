import pytest

import meiro
from meiro import limits
from meiro.bridge.lab import search
from meiro.formats.mazes.writing import write_maze
from meiro.map_code import encode_map
from meiro.search.tile_search import POLICIES
from meiro.slices import finish
from search.tile_maps import drawn, random_problems


def begin(maze, options=""):
    return finish(search.begin(f"#/lab/search?v=1&map={encode_map(maze)}&{options}"))


@pytest.mark.parametrize("name", POLICIES)
@pytest.mark.parametrize("diagonal", [0, 1])
def test_the_steps_end_at_exactly_the_librarys_result(name, diagonal):
    for maze in random_problems(60):
        (lane,) = begin(maze, f"search={name}&diagonal={diagonal}")["lanes"]
        solution = meiro.solve(maze, algorithm=name, diagonal=bool(diagonal))
        steps = lane["steps"]
        assert (lane["length"], lane["path"], len(steps["order"])) == solution

        done, reached = steps["doneAt"], steps["reachedAt"]
        assert [done[place] for place in steps["order"]] == list(range(1, solution.expanded + 1))
        for step, size in enumerate(steps["frontier"]):
            waiting = [
                0 <= a <= step and not 0 < b <= step for a, b in zip(reached, done, strict=True)
            ]
            assert sum(waiting) == size
        if solution.path:
            places = [y * maze.width + x for x, y in solution.path]
            assert steps["order"][-1] == places[-1]
            assert [steps["parents"][place] for place in places] == [-1, *places[:-1]]


def test_scores_are_those_known_at_the_step():
    begin(drawn("S... .##. ...G"), "rival=greedy")
    assert search.scores(1, 0, 0) == [{"g": None, "h": 4, "f": None}] * 2
    assert search.scores(1, 0, 1) == [{"g": 1, "h": 4, "f": 5}, {"g": 1, "h": 4, "f": 4}]
    assert search.scores(1, 1, 9) == search.scores(9, 9, 9) == []


def test_a_map_too_large_to_animate_still_gets_its_route(monkeypatch):
    monkeypatch.setattr(limits, "ANIMATED_TILES", 100)
    maze = meiro.generate_maze(9, 9, seed=1)
    (lane,) = begin(maze, "search=greedy&rival=bfs")["lanes"]
    assert (lane["steps"], lane["path"]) == (None, meiro.solve(maze).path)


def test_the_picture_is_the_map_with_its_route():
    maze = drawn("S... .##. ...G")
    begin(maze, "search=bfs")
    assert search.picture("svg") == write_maze(maze, "svg", meiro.solve(maze, algorithm="bfs"))


@pytest.mark.parametrize("field", ["search=auto", "rival=hare", "diagonal=2"])
def test_a_bad_option_is_named(field):
    with pytest.raises(meiro.MeiroError, match="^" + field.split("=")[0]):
        begin(drawn("SG"), field)

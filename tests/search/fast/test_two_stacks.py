import pytest

import meiro
from search.tile_maps import by_the_one_search, random_problems, walked


@pytest.mark.parametrize("algorithm", ["astar", "dijkstra", "bfs"])
def test_solve_gives_the_path_and_count_of_the_one_search(algorithm):
    for maze in random_problems(1200, longest=21):
        found = meiro.solve(maze, algorithm=algorithm)
        assert (found.path, found.expanded) == by_the_one_search(maze, algorithm), str(maze)


def test_after_pruning_its_path_is_as_short_as_that_of_the_one_search():
    for maze in random_problems(600, longest=40):
        found, (best, _) = meiro.solve(maze), by_the_one_search(maze, "astar")
        assert bool(found.path) == bool(best), str(maze)
        if best:
            assert walked(maze, found.path) == walked(maze, best), str(maze)


@pytest.mark.parametrize("size", [(8, 3), (3, 40), (23, 2)])
def test_a_long_path_is_the_same_when_it_shares_its_numbers(size, monkeypatch):
    maze = meiro.generate_maze(*size, seed=1)
    usual = [meiro.solve(each) for each in (maze, [[0] * size[0]] * size[1])]
    monkeypatch.setattr("meiro.search.fast.two_stacks._LONG_PATH", 0)
    assert [meiro.solve(each) for each in (maze, [[0] * size[0]] * size[1])] == usual

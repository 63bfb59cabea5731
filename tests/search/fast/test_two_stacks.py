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


@pytest.mark.parametrize("algorithm", ["auto", "greedy"])
def test_the_points_of_a_long_route_share_their_numbers(algorithm):
    maze = meiro.generate_maze(200, 20, algorithm="backtracker", seed=1)
    path = meiro.solve(maze, algorithm=algorithm).path
    assert walked(maze, path) > 2 * maze.width
    assert len({id(x) for x, _ in path}) == len({x for x, _ in path}) > 256

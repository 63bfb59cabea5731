import pytest

import meiro
from meiro.search.fast.jump_points import JumpPoints
from meiro.slices import finish
from search.tile_maps import by_the_one_search, random_problems, walked


def test_its_path_is_as_short_as_that_of_the_one_search():
    for maze in random_problems(600, longest=40):
        best, _ = by_the_one_search(maze, "astar", diagonal=True)
        jumped, _ = finish(JumpPoints(maze, maze.start, maze.goals).run())
        for path in jumped, meiro.solve(maze, diagonal=True).path:  # with no plaza, solve skips it
            assert bool(path) == bool(best), str(maze)
            if best:
                length = pytest.approx(walked(maze, best, diagonal=True))
                assert walked(maze, path, diagonal=True) == length, str(maze)

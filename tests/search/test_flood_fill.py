import numpy as np

from meiro.search.flood_fill import distances, rings
from search.tile_maps import drawn, random_problems, scipy_distances


def test_distances_agree_with_scipy_from_one_source_or_several():
    for maze in random_problems(200):
        expected = np.nan_to_num(scipy_distances(maze, maze.goals), posinf=-1)
        assert list(distances(maze, maze.goals)) == list(expected), str(maze)


def test_a_source_in_a_wall_or_outside_floods_nothing():
    assert list(distances(drawn(".#."), [(1, 0), (5, 5), (-1, 0)])) == [-1, -1, -1]


def test_rings_spread_outward_and_close_what_they_cover():
    closed = bytearray([1, 0, 0, 0, 0, 1, 0, 1])
    assert list(rings(closed, [2, 2], (-1, 1))) == [[2], [1, 3], [4]]
    assert list(closed) == [1, 1, 1, 1, 1, 1, 0, 1]

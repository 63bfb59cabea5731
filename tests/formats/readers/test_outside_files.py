import numpy as np
import pytest

from meiro import MeiroError, check, read_maze, solve
from meiro.maze import DIRECTIONS


def test_routes_match_an_independent_search(outside_data):
    rows = (outside_data / "lengths.tsv").read_text().splitlines()[1:]
    expected = dict(row.split("\t") for row in rows)
    found = {name: str(solve(read_maze(outside_data / name)).length).lower() for name in expected}
    assert found == expected


def test_moving_ai_maps(outside_data):
    paths = sorted((outside_data / "movingai").glob("*.map"))
    assert paths
    for path in paths:
        walls = [[tile in "@OTW" for tile in row] for row in path.read_text().splitlines()[4:]]
        assert np.array_equal(read_maze(path), walls)


def test_zero_as_wall_is_settled_by_the_option(outside_data):
    path = outside_data / "wild/01234_zero_is_wall.txt"
    with pytest.raises(MeiroError, match=r"line 1: '4'.*--wall"):
        read_maze(path)
    maze = read_maze(path, wall="0,4")
    assert np.array_equal(maze, np.isin(np.loadtxt(path), [0, 4]))
    assert (maze.start, maze.goal) == ((1, 1), (17, 13))


def test_hex_cells_agree_with_the_files_own_route(outside_data):
    path = outside_data / "wild/hex_walls_42.txt"
    maze = read_maze(path)
    x, y = maze.start
    for way in path.read_text().split()[-1]:
        dx, dy = DIRECTIONS[way]
        assert not maze.is_wall(x + dx, y + dy)
        x, y = x + 2 * dx, y + 2 * dy
    assert (x, y) == maze.goal


@pytest.mark.parametrize(
    ("name", "cells"), [("box_drawing.excerpt.txt", (10, 10)), ("dash_pipe_no_posts.txt", (6, 5))]
)
def test_drawings(outside_data, name, cells):
    maze = read_maze(outside_data / "wild" / name)
    assert (maze.columns, maze.rows) == cells
    assert check(maze).passage_regions == 1


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("fullwidth_ragged.excerpt.txt", "line 1: this row has 27 tiles.*--pad"),
        ("underscore_ita.txt", "line 1: the label 'ITA'.*--from"),
    ],
)
def test_odd_files_are_refused_with_the_cause(outside_data, name, message):
    with pytest.raises(MeiroError, match=message):
        read_maze(outside_data / "wild" / name)

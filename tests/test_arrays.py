import subprocess
import sys

import numpy as np
import pytest

import meiro
from maze_samples import MAZE, ROWS, TILES
from meiro.arrays import as_maze


def test_a_maze_is_taken_as_it_is():
    assert as_maze(MAZE) is MAZE
    assert str(MAZE).splitlines() == ROWS


@pytest.mark.parametrize("dtype", [bool, np.int8, np.uint8, np.int64, np.float32, object])
@pytest.mark.parametrize("order", "CF")
def test_arrays_of_any_type_and_order(dtype, order):
    assert as_maze(np.array(TILES, dtype, order=order)) == MAZE


def test_the_library_takes_arrays():
    array = np.asarray(MAZE)
    assert meiro.read_maze(array) == meiro.read_maze(list(array)) == MAZE
    assert meiro.solve(array).length == meiro.solve(MAZE).length
    assert meiro.check(array.T).perfect


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (np.array([[0, 255]]), "tile 1,0 is 255"),
        (np.array([[0], [257]]), "tile 0,1 is 257"),
        (np.array([[0.5]]), "tile 0,0 is 0.5"),
        (np.array([[np.nan]]), "tile 0,0 is nan"),
        (np.array([["#"]]), "tile 0,0 is '#'"),
        (np.zeros((2, 2, 3)), "3-D"),
        (np.zeros((0, 4)), "no tiles"),
        (np.broadcast_to(0, (10**5, 10**5)), "past the limit"),
        ([[0, 1], [0]], "row 1 has 1 tiles"),
        ([[[0]]], "tile 0,0 is"),
        ([[2, 2, 3]], "2 occurs once"),
        ([0, 1], "row 0 is 0"),
        ("maze.txt", "read_maze"),
        (None, "not NoneType"),
    ],
)
def test_what_is_not_a_map_is_refused(value, message):
    with pytest.raises(meiro.MeiroError, match=message):
        as_maze(value)


def test_lists_do_not_import_numpy():
    code = "import sys, meiro; meiro.solve([[0, 0]]); assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("number", [np.int64, np.uint8])
def test_a_wide_maze_takes_numpy_positions(number):
    maze = meiro.generate_maze(60, 1, seed=1)
    assert [maze.is_wall(number(x), number(1)) for x in (0, 119, 120)] == [True, False, True]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: meiro.solve(MAZE, goal=np.array(3)),
        lambda: meiro.check([np.array(0), np.array(1)]),
        lambda: meiro.edit_script(np.eye(2), np.eye(2)),
    ],
)
def test_an_array_of_the_wrong_shape_is_bad_input(mistake):
    with pytest.raises(meiro.MeiroError):
        mistake()

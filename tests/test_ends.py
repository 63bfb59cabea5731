import pytest

from meiro import MeiroError
from meiro.arrays import as_maze
from meiro.ends import with_options


def maze_of(picture):
    values = {"#": 1, ".": 0, "S": 2, "G": 3}
    return as_maze([[values[symbol] for symbol in row] for row in picture.split()])


@pytest.mark.parametrize(
    ("picture", "start", "goals", "source"),
    [
        ("#.### #G.S# ###.#", (3, 1), [(1, 1)], "marks"),
        ("##### #GSG# #####", (2, 1), [(1, 1), (3, 1)], "marks"),
        ("###.# ....# #####", (3, 0), [(0, 1)], "openings"),
        ("#...### #.....# #...... #######", (2, 0), [(6, 2)], "openings"),
        ("..#### #....# #....# ####..", (0, 0), [(5, 3)], "openings"),
        ("##### #...# #####", (1, 1), [(3, 1)], "corners"),
        ("#.### #...# #####", (1, 0), [(3, 1)], "corners"),
        ("#.#.# #...# ###.#", (1, 0), [(3, 2)], "corners"),
        ("..# #.# #..", (0, 0), [(2, 2)], "corners"),
        ("##### #.S.# #.###", (2, 1), [(1, 2)], "marks and openings"),
        ("#S### #...# ###.#", (1, 0), [(3, 2)], "marks and openings"),
        ("##### #..S# #####", (3, 1), [(1, 1)], "marks and corners"),
    ],
)
def test_marks_then_openings_then_corners(picture, start, goals, source):
    maze = maze_of(picture)
    assert (maze.start, list(maze.goals), maze.ends_from) == (start, goals, source)


def test_options_come_first():
    marked = maze_of("##### #S.G# #####")
    assert with_options(marked, (2, 1), (1, 1)).ends_from == "options"
    maze = with_options(marked, goal=(2, 1))
    assert (maze.start, maze.goals, maze.ends_from) == ((1, 1), ((2, 1),), "marks and options")


@pytest.mark.parametrize(
    ("start", "message"),
    [((0, 0), "start 0,0 is in a wall"), ((9, 1), "9,1 is outside"), ("11", "a pair of whole")],
)
def test_a_bad_option_names_the_tile(start, message):
    with pytest.raises(MeiroError, match=message):
        with_options(maze_of("### #.# ###"), start)

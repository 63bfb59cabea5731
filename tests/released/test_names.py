"""The names that programs and pickles of the first release hold."""

import io
import pickle
from pathlib import Path
from pkgutil import resolve_name

import meiro
from command_line import meiro as command


def test_what_the_first_release_pickled_loads_whole():
    stored = pickle.loads(Path(__file__).with_name("objects.pickle").read_bytes())
    maze = meiro.generate_maze(3, 2, seed="a")
    read = meiro.read_maze(io.StringIO("#####\n#S# #\n#####\n"))
    assert stored == {
        "maze": maze,
        "read": read,
        "solution": meiro.solve(maze),
        "report": meiro.check(read),
        "floor": meiro.generate_dungeon(seed="a"),
        "edits": meiro.edit_script("ab", "bc"),
    }
    assert (stored["maze"].recipe, stored["read"].ends_from) == (maze.recipe, "marks and corners")


def test_the_names_resolve():
    assert resolve_name("meiro.errors:MeiroError") is meiro.MeiroError
    assert resolve_name("meiro.grid:Maze") is meiro.Maze
    assert command("--version").stdout.split() == [b"meiro", meiro.__version__.encode()]

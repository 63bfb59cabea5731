"""`meiro maze` on other grids, in shapes, and at levels."""

import json

import pytest

import meiro as library
from command_line import meiro


def written(*arguments):
    return json.loads(meiro("maze", *arguments, "--format", "json").stdout)


def test_options_a_link_and_the_library_give_one_maze():
    options = [
        "--grid",
        "hex",
        "--shape",
        "heart",
        "--size",
        "14",
        "--ends",
        "centre",
        "--seed",
        "a",
    ]
    link = "#/maze?v=2&grid=hex&shape=heart&size=14&ends=centre&seed=a"
    maze = library.generate_maze(14, 14, grid="hex", shape="heart", ends="centre", seed="a")
    fields = written(*options)
    assert fields == written("--link", link)
    assert (fields["passages"], fields["start"]) == (list(map(list, maze.edges())), maze.start)


def test_a_level_or_a_text_chooses_its_own_size():
    first, hard = (written("--grid", "circle", "--level", name) for name in ("first", "hard"))
    assert 10 * len(first["cells"]) < len(hard["cells"])
    assert len(written("--text", "Hana")["cells"]) > 200


def test_chosen_ends_leave_a_plain_square_at_version_1():
    fields = written("--size", "5", "--ends", "centre")
    assert (fields["version"], fields["goals"]) == (1, [[5, 5]])


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--grid hex", b"use svg"),
        ("--grid hex --algorithm eller --format svg", b"backtracker"),
        ("--grid circle --text Hi --format svg", b"takes no shape"),
        ("--link #/maze?seed=a --level easy", b"cannot go with --level"),
        ("--maze-version 3", b"newer"),
    ],
)
def test_what_cannot_be_made_is_refused(arguments, words):
    done = meiro("maze", *arguments.split())
    assert (done.returncode, done.stdout) == (2, b"")
    assert words in done.stderr

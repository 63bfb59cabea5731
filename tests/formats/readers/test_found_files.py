"""Mazes as they are copied from terminals, pages and other programs, and files that are none."""

import io
import json
import re

import numpy as np
import pytest

from maze_samples import KINDS, LINES, MAZE, drawn
from meiro import MeiroError, generate_maze, read_maze, solve
from meiro.cli import main
from meiro.formats.mazes.writing import write_maze

TILES = np.asarray(MAZE).tolist()
TABLE = ["| " + " | ".join(map(str, row)) + " |\n" for row in TILES]
RULE = "|" + ":-:|" * MAZE.width + "\n"


def read(text, **options):
    return read_maze(io.StringIO(text), **options)


FOUND = {
    "noughts on spaces": drawn("0", " "),
    "colours": "\x1b[2J" + drawn("\x1b[1;31m#\x1b[0m", " "),
    "table": "".join(TABLE),
    "table whose first row is its heading": "".join([TABLE[0], RULE, *TABLE[1:]]),
    "table with an empty heading": "".join(["|" + " |" * MAZE.width + "\n", RULE, *TABLE]),
    "table with a heading": "".join(
        ["# Maze\n\n|" + "|".join("abcdefghijk") + "|\n", RULE, *TABLE]
    ),
    "table of hashes": "".join(TABLE).replace("1", "#").replace("0", " "),
    "JSON of lists": json.dumps({"name": "one", "Grid": TILES}, indent=1),
    "JSON of strings": json.dumps({"maze": drawn().splitlines()}),
    "JSON of one text": json.dumps({"map": drawn()}),
    "under a long description": "".join(f"Note {word}ed here.\n" for word in "abcdefghijklmnop")
    + drawn(),
}


@pytest.mark.parametrize("kind", FOUND)
def test_it_is_the_same_maze(kind):
    assert read(FOUND[kind]) == MAZE


@pytest.mark.parametrize(
    "ends",
    [
        {"start": [3, 1], "goal": [9, 5]},
        {"start": [1, 3], "end": [5.0, 9.0]},
        {"start": {"x": 3, "y": 1}, "exit": {"row": 5, "col": 9}},
    ],
)
def test_the_ends_in_json_are_read_by_the_convention_that_fits(ends):
    maze = read(json.dumps({"maze": TILES} | ends))
    assert (maze.start, maze.goal) == ((3, 1), (9, 5))


def test_ends_that_fit_both_conventions_need_options():
    text = json.dumps({"maze": [[0, 0], [0, 0]], "start": [0, 1], "goal": [1, 1]})
    with pytest.raises(MeiroError, match=r"\[row, column\].*--from"):
        read(text)
    assert read(text, start=(0, 1)).start == (0, 1)


@pytest.mark.parametrize(
    "value", [[[{"wall": True}]], {"edges": [[0, 1], [1, 0]]}, {"maze": [[{"n": 1}]]}, [{"x": 0}]]
)
def test_json_of_an_unknown_form_is_called_that(value):
    with pytest.raises(MeiroError, match="nor of any known form"):
        read(json.dumps(value, indent=1))


@pytest.mark.parametrize("format", ["lines", "text"])
@pytest.mark.parametrize("seed", range(10))
def test_collapsed_spaces_are_named(format, seed):
    text = write_maze(generate_maze(6, 6, seed=seed), format).decode()
    with pytest.raises(MeiroError, match="spaces have collapsed"):
        read(re.sub(" +", " ", text))


def test_a_route_that_fills_every_cell_is_not_taken_for_collapsed_spaces():
    assert read("+---+---+\n| S * G\n+---+---+\n").goal == (3, 1)


def test_walls_of_colour_alone_are_refused():
    with pytest.raises(MeiroError, match="colours alone"):
        read(drawn("\x1b[47m \x1b[0m", " "))


@pytest.mark.parametrize(
    "text",
    [
        "Dear Sir,\n\nThank you for the parcel. It came today,\nand all is well.\n\nYours,\nA.\n",
        "Dear all,\nsee you at noon.\n***\nBring a map.\n",
        "拝啓\n先日は迷路の本をありがとうございました。\n家族で楽しんでいます。\n敬具\n",
        "name,score\nred,90\nblue,85\n",
        "name,score\nthe red and yellow team,90\nblue,85\ngreen,7\n",
        "name;maths;art\nred;1;0\nblue;0;1\ngreen;1;1\n",
        "year,sales\n2021,340\n2022,410\n2023,385\n",
        "import os\n\ndef main():\n    print(os.name)\n",
    ],
)
def test_what_is_no_maze_is_called_that(text):
    with pytest.raises(MeiroError, match="does not look like a maze") as refusal:
        read(text)
    assert "symbols" not in refusal.value.details  # so the page offers none to tick


def test_a_maze_of_words_is_still_asked_about():
    text = drawn("wall", "path", ",")
    with pytest.raises(MeiroError, match="--wall"):
        read(text)
    assert read(text, wall="wall") == MAZE


@pytest.mark.parametrize("encoding", ["big5", "gbk", "euc-kr"])
def test_an_encoding_can_be_named(encoding, tmp_path, capsys):
    (path := tmp_path / "maze.txt").write_bytes(KINDS["squares"].encode(encoding))
    assert read_maze(path, encoding=encoding) == MAZE
    assert main(["solve", str(path), "--encoding", encoding, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["length"] == solve(MAZE).length
    for wrong, cause in ("ascii", "is not 'ascii' text"), ("hex", "such as"), ("", "such as"):
        assert main(["check", str(path), "--encoding", wrong]) == 2
        assert cause in capsys.readouterr().err


def test_csv_is_written_as_numpy_reads_it(tmp_path):
    (path := tmp_path / "maze.txt").write_text(LINES)
    assert main(["solve", str(path), "-o", str(tmp_path / "solved.csv")]) == 0
    assert read_maze(tmp_path / "solved.csv") == MAZE
    assert main(["maze", "--seed", "1", "-o", str(tmp_path / "out.csv")]) == 0
    tiles = np.loadtxt(tmp_path / "out.csv", delimiter=",")
    assert np.array_equal(tiles, generate_maze(20, 20, seed=1))


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("zero_and_space.txt --from 1,1", 0, r"(?s)goal 15,11.*length 56\."),
        ("zero_and_space.txt --wall 0 --from 1,1 --to 15,11", 0, r"length 56\."),
        ("markdown_table.txt", 0, r"(?s)11x9 tiles.*length 14\."),
        ("ansi.txt", 0, r"(?s)11x9 tiles.*length 14\."),
        ("wrapped.json", 0, r"length 34\."),
        ("corner_cutting.txt --diagonal", 1, "No route"),
        ("corner_cutting.txt --cut-corners", 0, r"length 4\.2426, in 3 moves\."),
        ("lines_collapsed.txt", 2, "line 2: runs of spaces have collapsed"),
        ("cell_objects.json", 2, "JSON .* known form"),
    ],
)
def test_files_that_were_found(line, status, said, outside_data, capsys):
    name, *options = line.split()
    assert main(["solve", str(outside_data / "faults" / name), *options]) == status
    assert re.search(said, "".join(capsys.readouterr()))

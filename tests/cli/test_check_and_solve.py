import json
import math

import pytest

from command_line import meiro
from maze_samples import MAZE, drawn
from meiro import read_maze
from meiro.cli import main

RING = "#####\n#   #\n# # #\n#   #\n#####\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, text, *words):
        (path := tmp_path / "maze.txt").write_text(text)
        return main([command, str(path), *words]), *capsys.readouterr()

    return run


def test_check_says_yes_or_no(run):
    status, out, _ = run("check", drawn())
    assert status == 0 and "Perfect" in out and "11x7 tiles as a character grid" in out
    status, out, error = run("check", RING, "--json")
    assert (status, error) == (1, "")
    assert json.loads(out) == {
        "width": 5,
        "height": 5,
        "passage_regions": 1,
        "wall_regions": 2,
        "loops": 1,
        "dead_ends": 0,
        "perfect": False,
    }


@pytest.mark.parametrize(
    ("text", "words", "said"),
    [
        (drawn(), [], "Start 1,0 and goal 10,5, from openings in the border."),
        (RING, [], "Start 1,1 and goal 3,3, from opposite corners."),
        ("#####\n#GSG#\n#####\n", [], "Start 2,1 and 2 goals, from marks in the file."),
        (RING, ["--to", "3,1"], "Start 1,1, from opposite corners; goal 3,1, from the options."),
    ],
)
def test_solve_says_where_its_ends_came_from(run, text, words, said):
    assert said in run("solve", text, *words)[1]
    assert said in run("solve", text, *words, "--json")[2]


def test_solve_as_json(run):
    status, out, _ = run("solve", "0 0\n0 0\n", "--json", "--diagonal", "--algorithm", "astar")
    answer = json.loads(out)
    assert status == 0 and list(answer) == ["length", "path", "expanded"]
    assert (answer["length"], answer["path"]) == (pytest.approx(math.sqrt(2)), [[0, 0], [1, 1]])


def test_no_route_is_exit_1_and_an_end_in_a_wall_is_exit_2(run):
    status, out, _ = run("solve", "S#G\n", "--json")
    assert (status, json.loads(out)["length"]) == (1, None)
    assert run("solve", RING, "--from", "2,2") == (2, "", "meiro: start 2,2 is in a wall\n")


def test_the_wall_option_settles_a_file(run):
    status, _, error = run("check", drawn("0", "1", ","))
    assert status == 2 and "--wall" in error
    assert run("check", drawn("0", "1", ","), "--wall", "0")[0] == 0


def test_solve_writes_the_solved_maze(run, tmp_path):
    assert run("solve", drawn(), "-o", str(tmp_path / "answer.png"))[0] == 0
    assert read_maze(tmp_path / "answer.png") == MAZE
    assert run("solve", "#####\n#   #\n#####\n", "--format", "lines")[1].split("\n")[1:] == [
        "| S * G |",
        "+---+---+",
        "",
    ]


def test_a_png_on_standard_input():
    picture = meiro("maze", "--format", "png").stdout
    assert meiro("check", "-", stdin=picture).returncode == 0


def test_the_nearest_of_several_goals_is_taken(run):
    _, out, _ = run("solve", RING, "--to", "1,2", "--to", "3,3", "--json")
    assert json.loads(out)["path"] == [[1, 1], [1, 2]]


def test_solid_wall_is_named_as_the_cause(run):
    status, _, error = run("solve", "###\n###\n")
    assert status == 2 and "solid wall" in error

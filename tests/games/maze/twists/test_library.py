"""Puzzles in the library, in links, in files and in books."""

import io
import json
import shutil
import subprocess
from itertools import groupby
from xml.etree import ElementTree

import pytest
from PIL import Image

import meiro
from linked import maze_from_link
from meiro.cli import main
from meiro.formats.mazes.writing import write_maze
from meiro.formats.vector.pen_font import LETTERS
from meiro.games.maze.spec import MazeSpec
from meiro.games.maze.twists import TWISTS, Twist
from meiro.links import Link
from meiro.printing.order import Order
from meiro.slices import finish
from puzzles import Model, as_json

KEYS = as_json(meiro.generate_puzzle("keys", level="first", seed="a"))
GATE = KEYS["twist"]["gates"][0]


def text_of(pdf):
    done = subprocess.run(
        ["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True
    )
    return " ".join(done.stdout.decode().split())


@pytest.mark.parametrize("twist", TWISTS)
def test_solve_and_distances_obey_the_rule(twist):
    maze = meiro.generate_puzzle(twist, seed="a")
    model, nearest = Model(as_json(maze)), {}
    for (cell, _), moves in model.reach():
        nearest.setdefault(cell, moves)
    assert meiro.distances(maze) == nearest
    assert {cell: meiro.solve(maze, goal=cell).length for cell in maze.cells} == {
        cell: nearest.get(cell) for cell in maze.cells
    }
    for algorithm in "astar", "dijkstra", "bfs":
        assert meiro.solve(maze, algorithm=algorithm).length == model.par()
    with pytest.raises(meiro.MeiroError, match="use astar"):
        meiro.solve(maze, algorithm="dead-end-fill")
    with pytest.raises(meiro.MeiroError, match="twist allows no move"):
        write_maze(maze, "svg", meiro.solve(maze._replace(twist=None)))


@pytest.mark.parametrize("twist", TWISTS)
def test_the_link_the_library_the_command_and_print_agree(twist, tmp_path, capsys):
    link = f"#/maze?v=2&twist={twist}&level=hard&seed=hello"
    maze, file = meiro.generate_puzzle(twist, level="hard", seed="hello"), tmp_path / "a.json"
    assert maze_from_link(link) == maze
    assert MazeSpec.of(maze).link == link
    assert isinstance(maze_from_link(link.replace("v=2", "v=1")), meiro.Maze)
    order = Order.from_link(Link.parse(MazeSpec.of(maze).link_to("print")))
    assert finish(Order.from_link(Link.parse(order.link)).contents.maze(1)) == maze

    options = ["--twist", twist, "--level", "hard", "--seed", "hello"]
    assert main(["maze", *options, "-o", str(file)]) == 0
    assert meiro.read_maze(file) == maze
    assert main(["solve", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["length"] == Model(as_json(maze)).par()
    assert main(["check", str(file)]) == 1
    assert "a loop runs through" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("twist=fire", "twist must be one of keys, ice, minotaur"),
        ("twist=ice&level=mild", "level must be one of first"),
        ("twist=ice&grid=hex", "needs a rectangle of squares"),
        ("twist=minotaur&shape=heart", "needs a rectangle of squares"),
        ("twist=keys&shape=blob", "shape must be one of"),
        ("twist=keys&size=9x9", "takes no size"),
    ],
)
def test_a_link_that_cannot_be_a_puzzle_says_why(fields, cause):
    with pytest.raises(meiro.MeiroError, match=cause):
        maze_from_link(f"#/maze?v=2&{fields}")


@pytest.mark.parametrize(
    ("twist", "cause"),
    [
        ({}, "twist.kind must be one of"),
        ({"kind": ["ice"]}, "twist.kind must be one of"),
        ({"kind": "ice"}, "twist.rough must be a list of cells"),
        ({"kind": "ice", "rough": [9]}, "twist.rough must be the number of a cell, from 0 to 8"),
        ({"kind": "ice", "rough": [[1]]}, "twist.rough must be the number"),
        ({"kind": "minotaur", "minotaur": True}, "twist.minotaur must be the number"),
        ({"kind": "minotaur", "minotaur": KEYS["start"]}, "which is the start"),
        ({"kind": "keys", "keys": [1], "gates": []}, r"list of \[cell, colour\]"),
        ({"kind": "keys", "keys": [[1, 10**30]], "gates": []}, "colour.*from 0 to 5"),
        ({"kind": "keys", "keys": [[1, 0], [1, 1]], "gates": []}, "two at cell 1"),
        ({"kind": "keys", "keys": [], "gates": [[0, 8, 0]]}, "where no passage is"),
        ({"kind": "keys", "keys": [], "gates": [GATE, GATE]}, "two between cells"),
    ],
)
def test_pieces_that_do_not_fit_are_refused(twist, cause, tmp_path):
    (file := tmp_path / "a.json").write_text(json.dumps(KEYS | {"twist": twist}))
    with pytest.raises(meiro.MeiroError, match=cause):
        meiro.read_maze(file)


def test_a_file_is_solved_as_it_stands_within_a_limit(tmp_path):
    file = tmp_path / "a.json"
    file.write_text(json.dumps(KEYS | {"twist": KEYS["twist"] | {"keys": []}}))
    assert meiro.solve(meiro.read_maze(file)).length is None
    large = as_json(meiro.generate_maze(32, 32, shape=[[1]], seed=1))
    file.write_text(json.dumps(large | {"twist": {"kind": "minotaur", "minotaur": 500}}))
    with pytest.raises(meiro.MeiroError, match="1,048,576 positions"):
        meiro.read_maze(file)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
def test_paper_has_the_rule_and_the_key_has_the_moves(tmp_path):
    maze = meiro.generate_puzzle("minotaur", level="first", seed="a")
    sheet = text_of(write_maze(maze, "pdf", meiro.solve(maze)))
    assert "Robert Abbott. It can be done in 5 moves. R L U L D" in sheet
    options = ["--twist", "mixed", "--grid", "hex", "--count", "3", "--levels", "first"]
    assert main(["book", *options, "--seed", "a", "-o", str(tmp_path / "a.pdf")]) == 0
    book = text_of((tmp_path / "a.pdf").read_bytes())
    for words in "opens every gate", "You slide", "two steps", "Keys in order: circle":
        assert words in book


@pytest.mark.parametrize("twist", TWISTS)
def test_a_picture_has_the_rule_under_the_maze_and_a_solved_one_the_answer(twist):
    maze = meiro.generate_puzzle(twist, level="easy", seed="a")

    def lines(solution=None):
        svg = ElementTree.fromstring(write_maze(maze, "svg", solution))
        return [note.text for note in svg.findall("*[@data-part='note']")]

    plain, solved = lines(), lines(meiro.solve(maze))
    par = Model(as_json(maze)).par()
    assert " ".join(plain) == f"{maze.rule().in_words} It can be done in {par} moves."
    assert solved[:-1] == plain
    assert set("".join(solved)) <= LETTERS.keys()

    picture = Image.open(io.BytesIO(write_maze(maze, "png"))).convert("L")
    _, inked_rows = picture.point(lambda shade: shade < 200).getprojection()
    assert sum(inked for inked, _ in groupby(inked_rows)) == 1 + len(plain)  # the maze, and each


def test_a_new_twist_leaves_every_mixed_book_as_it_was(monkeypatch):
    monkeypatch.setitem(TWISTS, "fire", Twist("Fire", "Arsonist"))
    order = Order.from_link(Link.parse("#/print?v=2&twist=mixed&levels=easy&count=4&seed=a"))
    twists = [order.contents.spec(number).twist for number in (1, 2, 3, 4)]
    assert twists == ["keys", "ice", "minotaur", "keys"]

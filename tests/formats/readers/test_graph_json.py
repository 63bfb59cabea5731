"""Version 2 of the JSON, as other programs would use it and as people would edit it."""

import io
import json
import math
import random

import networkx as nx
import pytest

from meiro import MeiroError, check, generate_maze, read_maze, solve
from meiro.cli import main
from meiro.formats.mazes.writing import write_maze
from meiro.games.maze.spec import MazeSpec

HOLLOW = [[0] * 9] + [[0, 1, 1, 1, 0, 1, 1, 0, 0]] * 6 + [[0] * 9]
KINDS = [(grid, None, (7, 6)) for grid in ("hex", "triangle", "circle", "weave")]
KINDS += [(grid, "fish", (21, 20)) for grid in ("square", "hex", "triangle", "weave")]
KINDS += [("square", HOLLOW, (9, 8)), ("hex", None, (1, 1)), ("circle", None, (1, 1))]


def as_fields(maze):
    return json.loads(write_maze(maze, "json"))


def read(fields, **options):
    return read_maze(io.BytesIO(json.dumps(fields).encode()), **options)


@pytest.fixture
def fields():
    return as_fields(generate_maze(6, 4, grid="hex", seed="a"))


@pytest.mark.parametrize(("grid", "shape", "size"), KINDS)
def test_it_is_the_maze_to_networkx_and_reads_back(grid, shape, size):
    maze = generate_maze(*size, grid=grid, shape=shape, seed="迷路", braid=20)
    fields = as_fields(maze)
    assert (fields["format"], fields["version"], fields["grid"]) == ("meiro-maze", 2, grid)
    graph = nx.empty_graph(len(fields["cells"]))
    graph.add_edges_from(fields["passages"])
    assert nx.is_connected(graph)
    assert fields["par"] == nx.shortest_path_length(graph, fields["start"], fields["goals"][0])
    apart = {round(math.dist(*(fields["cells"][cell] for cell in edge)), 2) for edge in graph.edges}
    assert grid == "circle" or apart <= {1, 2 if grid == "weave" else 1}

    back = read(fields)
    assert (back, MazeSpec.of(back).link) == (maze, MazeSpec.of(maze).link)
    assert write_maze(back, "svg") == write_maze(maze, "svg")
    del fields["recipe"]
    fields["cells"] = [[round(x, 2), round(y, 2)] for x, y in fields["cells"]]
    fields["passages"] = [pair[::-1] for pair in reversed(fields["passages"])]
    assert read(fields).edges() == maze.edges()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_may_have_been_saved_on_windows(encoding):
    maze = generate_maze(5, 5, grid="circle", seed="é")
    text = write_maze(maze, "json").decode().replace("\n", "\r\n")
    assert read_maze(io.BytesIO(text.encode(encoding))) == maze


def test_what_was_edited_counts_and_not_the_recipe(fields):
    fields["passages"] = [pair for pair in fields["passages"] if 23 not in pair]
    assert check(read(fields)).fault.kind == "sealed"
    assert solve(read(fields)).length is None
    assert solve(read(fields, start=2, goal=[2, 5])).length == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer Meiro"),
        ({"grid": "penrose"}, "grid must be one of"),
        ({"cells": []}, "cells must list centres"),
        ({"cells": [[0.5, 0.577], [math.inf, 1]]}, "cells must list centres"),
        ({"cells": [[0.5, 0.577], [1.1, 0.9]]}, "number 1 at .* where no hex cell lies"),
        ({"cells": [[1.5, 0.577], [0.5, 0.577]]}, "order"),
        ({"passages": [[0, 1, 2]]}, "passages must be a list of pairs"),
        ({"passages": [[0, 9]]}, "not neighbours"),
        ({"passages": [[0, 24]]}, "from 0 to 23"),
        ({"start": [1, 1]}, "start must be the number of a cell"),
        ({"goals": []}, "goals must be"),
    ],
)
def test_a_fault_is_named(fields, change, cause):
    with pytest.raises(MeiroError, match=cause):
        read(fields | change)


def test_no_value_in_any_place_does_worse_than_a_refusal():
    dice = random.Random(1)
    strange = [None, True, -1, 0.5, 10**400, math.nan, "a", [], [[]], {}, [0, 0], {"kind": "ice"}]
    mazes = [generate_maze(*size, grid=g, shape=shape, seed=1) for g, shape, size in KINDS[:5]]
    texts, refused = [write_maze(maze, "json") for maze in mazes], 0
    for _ in range(500):
        fields = holder = json.loads(dice.choice(texts))
        key = dice.choice([*holder, "twist"])
        while isinstance(inner := holder[key] if key != "twist" else 0, list | dict):
            if dice.random() < 0.3:
                break
            holder, key = inner, dice.choice(list(inner) if type(inner) is dict else [0, -1])
        holder[key] = dice.choice(strange)
        try:
            write_maze(maze := read(fields), "svg", solve(maze))
        except MeiroError:
            refused += 1
    assert 150 < refused < 450


def test_the_command_checks_and_solves_it(fields, tmp_path, capsys):
    (path := tmp_path / "maze.json").write_text(json.dumps(fields))
    assert main(["check", str(path)]) == 0
    assert capsys.readouterr().out.startswith("Read 24 hex cells as Meiro JSON.\nPerfect")
    assert main(["solve", str(path), "--json", "--from", "3", "--to", "20"]) == 0
    route = nx.shortest_path(nx.Graph(fields["passages"]), 3, 20)
    answer = json.loads(capsys.readouterr().out)
    assert (answer["length"], answer["path"]) == (len(route) - 1, route)
    assert main(["solve", str(path), "-o", str(tmp_path / "key.svg")]) == 0
    assert f"length {fields['par']}" in capsys.readouterr().out
    assert main(["solve", str(path), "--from", "1,1"]) == 2
    assert "number of a cell" in capsys.readouterr().err

"""Build and Search off plain squares."""

import random
from itertools import pairwise
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest

import meiro
from bridge.lab.test_build import frames
from meiro.bridge.lab import build, check, search
from meiro.bridge.lab.maps import carried, edited, with_fields
from meiro.editing import mud_code
from meiro.games.maze.spec import MazeSpec
from meiro.links import Link
from meiro.search.tile_search import POLICIES
from meiro.slices import finish

FORMS = [
    *((grid, None) for grid in ("hex", "triangle", "circle", "weave")),
    *((grid, "heart") for grid in ("square", "hex", "triangle", "weave")),
]


def link_to(view, grid, shape, more=""):
    return f"#/lab/{view}?v=2&grid={grid}&shape={shape or ''}&seed=a&{more}"


@pytest.mark.parametrize(("grid", "shape"), FORMS)
def test_every_build_that_is_offered_ends_at_the_maze_that_it_links_to(grid, shape):
    offered = finish(build.begin(link_to("build", grid, shape)))["forms"]["algorithms"]
    assert offered == meiro.algorithms(grid, shape)
    for algorithm in offered:
        run = finish(build.begin(link_to("build", grid, shape, f"algorithm={algorithm}")))
        (built,) = run["builds"]
        assert finish(build.begin(run["link"]))["link"] == run["link"]
        maze = finish(MazeSpec.from_link(Link.parse(built["play"])).build_any())
        *_, (_, _, undug, marks), _ = frames(built)
        assert not undug[0].any()
        assert bytes(marks[1].tolist()) == maze.joins == built["strokes"]["joins"]
        graph = nx.Graph(maze.edges())
        assert built["moves"] == nx.shortest_path_length(graph, maze.start, maze.goal)
        assert {cell for cell, _ in built["deadEnds"]} == {c for c, n in graph.degree if n == 1}


@pytest.mark.parametrize("algorithm", ["backtracker", "hunt-and-kill", "wilson"])
def test_the_thread_is_one_line_through_the_held_cells(algorithm):
    run = finish(build.begin(link_to("build", "hex", None, f"algorithm={algorithm}&size=6x6")))
    for _, size, _, marks in list(frames(run["builds"][0]))[:-1]:
        held = np.flatnonzero(marks[0] == 1).tolist()
        thread = nx.Graph((cell, int(marks[2, cell]) - 1) for cell in held if marks[2, cell])
        assert len(held) == size
        assert size < 2 or nx.is_isomorphic(thread, nx.path_graph(size))
        assert size < 2 or set(thread) == set(held)


@pytest.mark.parametrize(("grid", "shape"), FORMS)
def test_every_search_crosses_mud_as_networkx_does(grid, shape):
    bare = finish(search.begin(link_to("search", grid, shape)))
    maze = finish(MazeSpec.from_link(Link.parse(bare["link"])._replace(route="maze")).build_any())
    mud = set(random.Random(1).sample(maze.cells, len(maze.cells) // 4))
    graph = nx.Graph(maze.edges()).to_directed()
    best = nx.shortest_path_length(
        graph, maze.start, maze.goal, lambda _, to, __: 1 + 4 * (to in mud)
    )
    for name in POLICIES:
        link = with_fields(bare["link"], {"search": name, "mud": mud_code(mud, len(maze.cells))})
        run = finish(search.begin(link))
        (lane,) = run["lanes"]
        assert run["shortest"] == best <= lane["length"]
        assert lane["length"] == best or name in ("bfs", "greedy")
        cells = [maze.grid.nearest(x / 2, y / 2) for x, y in lane["path"]]
        assert (cells[0], cells[-1]) == (maze.start, maze.goal)
        assert all(graph.has_edge(*move) for move in pairwise(cells))
    svg = ElementTree.fromstring(search.picture(["one"]))
    steps = lane["steps"]
    assert len(svg.find("*[@id='visited-1']")) == len(steps["order"]) - steps["fills"]


def test_cells_take_mud_and_their_ends_move():
    link = finish(search.begin(link_to("search", "hex", None, "size=3x3")))["link"]
    grid = meiro.generate_maze(3, 3, grid="hex").grid

    def at(kind, cell):
        x, y = grid.centre(cell)
        return {"kind": kind, "x": 2 * x, "y": 2 * y}

    edits = [at("mud", 1), at("toggle", 2), at("open", 1), at("start", 4), at("goal", 4)]
    run = finish(search.begin(finish(edited(link, edits, True))))
    assert (run["mud"], run["lanes"][0]["steps"]["order"][0]) == ([2], 4)
    assert "&start=4&mud=2-1-6&" in run["link"]
    assert "start=" not in with_fields(run["link"], {"seed": "b"})


def test_a_change_of_grid_drops_what_does_not_suit_it():
    link = "#/lab/build?v=1&algorithm=eller&rival=prim&size=16x12&seed=a"
    assert with_fields(link, {"grid": "hex"}) == "#/lab/build?v=2&rival=prim&seed=a&grid=hex"
    hearts = finish(build.begin(with_fields(link, {"shape": "heart"})))["link"]
    assert "shape" not in finish(build.begin(with_fields(hearts, {"grid": "circle"})))["link"]
    assert "?v=1&" in finish(build.begin(with_fields(hearts, {"shape": None})))["link"]
    assert finish(build.begin(f"{link}&grid=hex"))["link"].startswith(link)


@pytest.mark.parametrize("field", ["algorithm=eller", "rival=division", "size=65"])
def test_what_cannot_be_built_on_a_grid_is_named(field):
    with pytest.raises(meiro.MeiroError, match="^" + field.split("=")[0]):
        finish(build.begin(link_to("build", "hex", None, field)))


def test_check_takes_only_tiles():
    assert carried(link_to("search", "hex", None), "#/lab/check") is None
    with pytest.raises(meiro.MeiroError, match="plain square"):
        finish(check.begin(link_to("check", "hex", None)))

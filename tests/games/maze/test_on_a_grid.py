"""Links, levels, keys and whole runs on every grid."""

from itertools import pairwise

import networkx as nx
import pytest

import meiro
from games.wishes import trace
from meiro import MeiroError
from meiro.games.maze.course import course_of
from meiro.games.maze.graph import Cells
from meiro.games.maze.levels import GRADES
from meiro.games.maze.run import Run
from meiro.games.maze.spec import MazeSpec
from meiro.games.walking import ARROWS, Wish, keys_for, walk
from meiro.grids import GRIDS
from meiro.links import Link
from meiro.slices import finish

KINDS = [(grid, "heart" if grid == "square" else None) for grid in GRIDS]


def spec_of(query):
    return MazeSpec.from_link(Link.parse(f"#/maze?{query}"))


@pytest.mark.parametrize(("grid", "shape"), KINDS)
def test_every_exit_has_a_key_and_a_swipe_whichever_others_are_open(grid, shape):
    maze = meiro.generate_maze(9, 9, grid=grid, shape=shape, seed=1)
    for cell in maze.cells[:: 1 if grid == "circle" else 7]:
        bearings = maze.grid.bearings(cell)
        if cell in maze.grid.rim or (grid == "circle" and cell > 19 and cell % 3):
            continue
        for bits in range(1 << len(bearings)):
            cells = Cells(maze._replace(joins=bytes([bits]) * len(maze.cells)))
            keys = keys_for(cells, cell)
            for side, to in cells.exits(cell).items():
                for angle in keys[side], bearings[side] - 25, bearings[side] + 25:
                    assert list(walk(cells, cell, Wish("step", angle))) == [to]


@pytest.mark.parametrize(("grid", "share"), [("triangle", 1), ("hex", 0.95), ("circle", 0.95)])
def test_the_four_arrows_take_nearly_every_exit(grid, share):
    maze = meiro.generate_maze(14, 14, grid=grid, algorithm="kruskal", seed=1)
    keys = [key for cell in maze.cells for key in keys_for(Cells(maze), cell).values()]
    assert sum(key in ARROWS for key in keys) >= share * len(keys)


@pytest.mark.parametrize(("grid", "shape"), KINDS)
def test_a_run_is_won_by_keys_or_by_tracing_and_replays(grid, shape):
    maze = meiro.generate_maze(12, 12, grid=grid, shape=shape, seed=3)
    course = finish(course_of(maze))
    assert course.route == nx.shortest_path(nx.Graph(maze.edges()), maze.start, maze.goal)
    keyed, traced, cells = Run(course), Run(course), course.rule.passages
    assert traced.act(trace(-50, 1e9), 0).path == []
    for here, there in pairwise(course.route):
        keyed.act(Wish("step", keys_for(cells, here)[cells.side_to(here, there)]), 0)
        traced.act(trace(*cells.position(there)), 0)
        lit = course.in_sight(here)
        assert {cells.position(here), cells.position(there)} <= lit
        assert len(lit) < len(maze.cells) // 3
    assert Run.replay(course, keyed.code).walked == traced.walked == course.route


def counted_decisions(maze):
    graph = nx.Graph(maze.edges())
    route = nx.shortest_path(graph, maze.start, maze.goal)
    graph.remove_edges_from(pairwise(route))
    depths = (nx.single_source_shortest_path_length(graph, cell) for cell in route[:-1])
    return sum(max(depth.values()) > 3 for depth in depths)


@pytest.mark.parametrize("kind", [f"grid={grid}" for grid in GRIDS] + ["grid=hex&shape=star"])
def test_each_level_has_more_decisions_than_the_last(kind):
    for seed in range(2):
        for level, grade in GRADES.items():
            spec = spec_of(f"v=2&{kind}&level={level}&seed={seed}")
            assert grade.fewest <= counted_decisions(finish(spec.build_any())) <= grade.most
            assert MazeSpec.from_link(Link.parse(spec.link)) == spec
    assert all(a.most < b.fewest for a, b in pairwise(GRADES.values()))


def test_a_link_carries_the_lowest_version_that_understands_it():
    old = spec_of("v=1&size=9x9&seed=a")
    assert spec_of("v=2&size=9&seed=a") == spec_of("size=9&seed=a&grid=hex&ends=x") == old
    assert spec_of("v=2&size=9&seed=a&grid=square&ends=corners").link == old.link
    assert spec_of("v=2&grid=hex&shape=heart&size=20&seed=a").link == (
        "#/maze?v=2&grid=hex&shape=heart&algorithm=backtracker&size=20x20&ends=farthest&seed=a"
    )
    with pytest.raises(MeiroError, match="262,144"):
        spec_of("v=2&grid=circle&size=400")


def test_a_shape_without_a_name_travels_as_its_cells():
    maze = meiro.generate_maze(3, 2, grid="hex", shape=[[1, 1, 1], [1, 0, 0]], seed="a")
    link = MazeSpec.of(maze).link
    assert "&mask=" in link
    assert finish(MazeSpec.from_link(Link.parse(link)).build_any()) == maze

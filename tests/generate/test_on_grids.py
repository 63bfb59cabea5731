"""One suite over every grid, shape and generator, with NetworkX as the judge."""

import json
import pickle
from collections import Counter
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meiro
from meiro import MeiroError, generate_maze, generate_steps
from meiro.games.maze.spec import MazeSpec
from meiro.generate import ALGORITHMS, any_in_slices
from meiro.grids import ENDS, GRIDS
from meiro.grids.maze import GraphMaze
from meiro.grids.shapes import SHAPES
from meiro.links import Link
from meiro.search.solving import SEARCHES
from meiro.slices import finish

ON_ANY_GRID = meiro.algorithms("hex")
SHAPED = [name for name, kind in GRIDS.items() if kind.takes_shape]
GOLDEN = json.loads(Path(__file__).with_name("golden_grids.json").read_text("utf-8"))


def graph_of(maze):
    graph = nx.Graph(maze.edges())
    graph.add_nodes_from(maze.cells)
    assert (len(graph), len(graph.edges)) == (len(maze.cells), len(maze.edges()))
    return graph


def followed(steps):
    edges = set()
    for step in steps:
        edges |= set(map(frozenset, step.joined))
        edges -= set(map(frozenset, step.parted))
    return edges


def judge(size, **options):
    maze = generate_maze(*size, **options)
    graph = graph_of(maze)
    assert nx.is_connected(graph) if options.get("braid") else nx.is_tree(graph)
    assert all(set(maze.neighbours(cell)) == set(graph[cell]) for cell in maze.cells)
    assert followed(generate_steps(*size, **options)) == set(map(frozenset, graph.edges))
    assert meiro.check(maze).perfect == nx.is_tree(graph)
    if isinstance(maze, GraphMaze):
        assert meiro.solve(maze).length == nx.shortest_path_length(graph, maze.start, maze.goal)
        for cell in maze.grid.crossings:
            assert maze.joins[cell] in (0b0101, 0b1010)
            assert graph.has_edge(*maze.grid.tunnel_ends(cell))
    return maze


@pytest.mark.parametrize("algorithm", ON_ANY_GRID)
@pytest.mark.parametrize("grid", GRIDS)
@settings(max_examples=12)
@given(
    size=st.tuples(st.integers(2, 11), st.integers(1, 11)),
    seed=st.integers(0, 999),
    braid=st.sampled_from([0, 0, 40, 100]),
    ends=st.sampled_from(ENDS),
)
def test_every_generator_on_every_grid(grid, algorithm, size, seed, braid, ends):
    maze = judge(size, grid=grid, algorithm=algorithm, seed=seed, braid=braid, ends=ends)
    assert finish(MazeSpec.from_link(Link.parse(MazeSpec.of(maze).link)).build_any()) == maze


@pytest.mark.parametrize("grid", SHAPED)
def test_every_shape_with_the_generators_in_turn(grid):
    for number, shape in enumerate(SHAPES):
        algorithm = ON_ANY_GRID[(number + SHAPED.index(grid)) % len(ON_ANY_GRID)]
        maze = judge((20, 20), grid=grid, shape=shape, algorithm=algorithm, seed=number)
        assert len(maze.doors()) == 2


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_steps_on_plain_squares_are_told_in_cells(algorithm):
    maze = judge((6, 5), algorithm=algorithm, seed=1, braid=30)
    at_work = {step.cell for step in generate_steps(6, 5, algorithm=algorithm, seed=1)}
    assert at_work <= {None, *maze.cells}


@pytest.mark.parametrize("algorithm", ON_ANY_GRID)
def test_a_weave_has_crossings_and_a_large_one_finishes(algorithm):
    maze = generate_maze(90, 90, grid="weave", algorithm=algorithm, seed=1)
    assert len(maze.grid.crossings) > len(maze.cells) // 20


def test_wilson_makes_every_maze_equally_often():
    mazes = (generate_maze(2, 2, grid="hex", algorithm="wilson", seed=n) for n in range(800))
    counts = Counter(maze.joins for maze in mazes)
    assert len(counts) == 8  # the spanning trees of two triangles that share a side
    assert 70 < min(counts.values()) <= max(counts.values()) < 130


@pytest.mark.parametrize("grid", ["hex", "circle", "weave"])
def test_braid_opens_its_share_of_dead_ends_and_shuts_nothing(grid):
    mazes = [
        generate_maze(14, 14, grid=grid, algorithm="prim", seed=1, braid=b) for b in (0, 50, 100)
    ]
    whole, half, none = (meiro.check(maze).dead_ends for maze in mazes)
    assert abs(half - whole / 2) <= 1.5
    assert none == 0
    assert set(mazes[0].edges()) < set(mazes[1].edges())


@pytest.mark.parametrize("braid", [0, 60])
@pytest.mark.parametrize("grid", GRIDS)
def test_the_ends_are_what_their_names_say(grid, braid):
    def made(ends):
        shape = b"\1" * 63 if grid == "square" else None
        return generate_maze(9, 7, grid=grid, shape=shape, seed=braid, braid=braid, ends=ends)

    farthest, centre, random = map(made, ["farthest", "centre", "random"])
    assert farthest.joins == centre.joins == random.joins
    moves, rim = dict(nx.all_pairs_shortest_path_length(graph_of(centre))), centre.grid.rim
    assert moves[farthest.start][farthest.goal] == max(moves[a][b] for a in rim for b in rim)
    assert moves[centre.start][centre.goal] == max(moves[cell][centre.goal] for cell in rim)
    middle = centre.grid.width / 2, centre.grid.height / 2
    assert centre.grid.centre(centre.goal) == pytest.approx(middle, abs=1.1)
    assert 3 * moves[random.start][random.goal] > max(moves[random.start].values())


def test_a_plain_square_keeps_its_tiles_whatever_its_ends():
    usual, centred = (generate_maze(7, 5, seed=1, ends=ends) for ends in (None, "centre"))
    assert (type(centred), centred.wall_bits, centred.goal) == (meiro.Maze, usual.wall_bits, (7, 5))
    assert generate_maze(7, 5, seed=1, ends="corners", version=2) == usual


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("grid", ["hex", "triangle", "circle", "weave"])
def test_every_search_finds_a_route_among_loops(grid, search):
    maze = generate_maze(12, 12, grid=grid, seed=2, braid=70)
    graph, goals = graph_of(maze), [maze.cells[-1], 40]
    found = meiro.solve(maze, 3, goals, algorithm=search)
    assert (found.path[0], found.path[-1] in goals) == (3, True)
    assert all(graph.has_edge(*leg) for leg in pairwise(found.path))
    best = min(nx.shortest_path_length(graph, 3, goal) for goal in goals)
    assert found.length == best or (search == "greedy" and found.length > best)


def depth_first(grid, dice):
    stack = [dice.choice(grid.cells)]
    seen = set(stack)
    while stack:
        onward = [cell for cell in grid.neighbours(stack[-1]) if cell not in seen]
        dice.shuffle(onward)
        if onward:
            yield stack[-1], onward[0]
            seen.add(onward[0])
            stack.append(onward[0])
        else:
            stack.pop()


@pytest.mark.parametrize("grid", GRIDS)
def test_one_function_serves_every_grid(grid):
    maze = judge((9, 8), grid=grid, algorithm=depth_first, seed=1)
    assert maze != generate_maze(9, 8, grid=grid, algorithm=depth_first, seed=2)
    assert pickle.loads(pickle.dumps(maze)) == maze


@given(st.randoms(use_true_random=False), st.sampled_from(["hex", "circle", "weave"]))
@settings(max_examples=25)
def test_check_counts_what_a_careless_function_leaves(random, grid):
    def careless(grid, dice):
        pairs = [(a, b) for a in grid.cells for b in grid.neighbours(a) if a < b]
        return random.sample(pairs, random.randint(0, len(pairs)))

    maze = generate_maze(4, 4, grid=grid, algorithm=careless, seed=1)
    graph, report = graph_of(maze), meiro.check(maze)
    assert report.passage_regions == nx.number_connected_components(graph)
    assert report.loops == len(nx.cycle_basis(graph))
    assert report.dead_ends == sum(degree == 1 for _, degree in graph.degree)
    assert (meiro.solve(maze).length is None) != nx.has_path(graph, maze.start, maze.goal)
    if report.fault and report.fault.kind == "loop":
        assert any(report.fault.at in cycle for cycle in nx.cycle_basis(graph))


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"grid": "hex", "algorithm": "eller"}, "for grid hex use dig, backtracker"),
        ({"shape": "heart", "algorithm": "division"}, "for a shape use dig"),
        ({"grid": "circle", "shape": "heart"}, "the grids that do are square, hex"),
        ({"grid": "octagon"}, "grid must be one of"),
        ({"ends": "middle"}, "ends must be one of"),
        ({"grid": "hex", "columns": 4000, "rows": 4000}, "limit"),
        ({"grid": "circle", "columns": 1001, "rows": 1001}, "rings"),
        ({"grid": "triangle", "columns": 1}, "try size 2x5"),
        ({"shape": b"\1" + bytes(23) + b"\1"}, "in pieces"),
        ({"algorithm": lambda grid, dice: None}, "returned None"),
        ({"algorithm": lambda grid, dice: [7]}, "pairs of cells, not 7"),
        ({"algorithm": lambda grid, dice: [((1, 1), (2, 1))]}, r"\(2, 1\) is not one of grid"),
        ({"algorithm": lambda grid, dice: [((1, 1), (5, 1))]}, "not neighbours"),
        ({"algorithm": lambda grid, dice: iter(lambda: ((1, 1), (3, 1)), 0)}, "never stop"),
        ({"algorithm": lambda grid, dice: dice.choice([])}, "empty"),
        ({"algorithm": lambda grid, dice: dice.choice({1})}, "needs a list, not a set"),
    ],
)
def test_what_cannot_be_made_is_refused_with_its_cause(options, words):
    with pytest.raises(MeiroError, match=words):
        generate_maze(**{"columns": 5, "rows": 5} | options)


def test_on_a_map_without_cells_every_passage_tile_is_one():
    maze = meiro.Maze(3, (0b000, 0b010), (0, 1), ((2, 1),))
    assert nx.shortest_path(graph_of(maze), maze.start, maze.goal) == meiro.solve(maze).path
    with pytest.raises(MeiroError, match="not one of"):
        maze.neighbours((1, 1))


def test_a_large_maze_comes_in_slices():
    options = {"algorithm": "kruskal", "grid": "weave", "shape": None, "ends": "farthest"}
    progress = list(any_in_slices(260, 260, seed=1, braid=20, **options))
    assert len(progress) > 15
    assert progress == sorted(progress)


@pytest.mark.parametrize("link", GOLDEN)
def test_a_link_keeps_its_maze(link):
    maze = finish(MazeSpec.from_link(Link.parse(link)).build_any())
    assert [maze.fingerprint, str(maze.start), str(maze.goal)] == GOLDEN[link]

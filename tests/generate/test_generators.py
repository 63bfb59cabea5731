"""What every generator promises."""

import ast
import json
from itertools import islice, pairwise, product, zip_longest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generate.trees import is_perfect
from meiro import MeiroError, generate_maze
from meiro.generate import ALGORITHMS, dig, generate_in_slices, generate_steps, kruskal, stream_rows
from meiro.generate.flat import FlatLayout
from meiro.generate.plan import Plan
from meiro.slices import finish

GOLDEN = json.loads(Path(__file__).with_name("golden.json").read_text("utf-8"))["mazes"]
STREAMING = ["eller", "stick-topple", "sidewinder", "binary-tree"]

every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)


def replayed(columns, rows, algorithm, seed):
    tiles = [["#"] * (2 * columns + 1) for _ in range(2 * rows + 1)]
    for step in generate_steps(columns, rows, algorithm=algorithm, seed=seed):
        for changed, tile in (step.opened, " "), (step.walled, "#"):
            for x, y in changed:
                tiles[y][x] = tile
    return "".join("".join(row) + "\n" for row in tiles)


def check_both_forms(columns, rows, algorithm, seed):
    maze = generate_maze(columns, rows, algorithm=algorithm, seed=seed)
    assert (maze.columns, maze.rows) == (columns, rows)
    assert is_perfect(maze)
    assert str(maze) == replayed(columns, rows, algorithm, seed)


@every_algorithm
def test_the_smallest_mazes_are_perfect_and_the_same_in_both_forms(algorithm):
    for columns, rows in product(range(1, 10), range(1, 6)):
        check_both_forms(columns, rows, algorithm, "small")


@every_algorithm
@given(columns=st.integers(1, 24), rows=st.integers(1, 24), seed=st.text(max_size=5))
def test_any_maze_is_perfect_and_the_same_in_both_forms(algorithm, columns, rows, seed):
    check_both_forms(columns, rows, algorithm, seed)


@every_algorithm
@pytest.mark.parametrize("size", [(1, 60), (60, 1), (2, 70), (70, 2), (64, 64)])
def test_thin_and_larger_mazes_are_the_same_in_both_forms(algorithm, size):
    check_both_forms(*size, algorithm, "shapes")


@pytest.mark.parametrize("algorithm", STREAMING)
def test_wide_rows_are_the_same_in_both_forms(algorithm):
    check_both_forms(511, 50, algorithm, "deep nesting")


@pytest.mark.parametrize("algorithm", ["prim", "backtracker", "dig", "wall-extend", "division"])
def test_the_two_forms_stay_in_step_from_slice_to_slice(algorithm, monkeypatch):
    for module in "flat", "wall_extend", "division":
        monkeypatch.setattr(f"meiro.generate.{module}.CELLS_PER_SLICE", 7)
    check_both_forms(20, 15, algorithm, "slices")


@pytest.mark.parametrize("band_cells", [1, 100, 300])
def test_kruskal_does_not_depend_on_its_bands(band_cells, monkeypatch):
    monkeypatch.setattr(kruskal, "_BAND_CELLS", band_cells)
    for columns, rows in product([1, 2, 7, 20, 33], [4, 5, 8, 9, 40]):
        check_both_forms(columns, rows, "kruskal", "bands")


@given(st.lists(st.booleans(), min_size=12, max_size=12))
def test_digging_flags_the_cells_beside_an_undug_one(undug):
    flat = FlatLayout(Plan(4, 3, "dig", "", 1))
    cells, flags = [flat.number(index) for index in range(12)], flat.filled_bytes(0, 0)
    for cell, flag in zip(cells, undug, strict=True):
        flags[cell] = flag
    beside = dig._beside(flags, flat.row_length)
    for cell in cells:
        assert beside[cell] == any(flags[cell + move] for move in flat.moves[0])


def test_a_generator_needs_only_its_plain_form(monkeypatch):
    fast = generate_maze(9, 6, algorithm="division", seed="plain")
    monkeypatch.delattr("meiro.generate.division.build")
    assert generate_maze(9, 6, algorithm="division", seed="plain") == fast


@every_algorithm
def test_a_large_maze_is_perfect_and_reports_its_progress(algorithm):
    work, progress = generate_in_slices(420, 400, algorithm=algorithm, seed="large"), []
    with pytest.raises(StopIteration) as finished:
        while True:
            progress.append(next(work))
    assert is_perfect(finished.value.value)
    assert len(set(progress)) >= 3
    assert all(0 <= before <= after <= 1 for before, after in pairwise(progress))


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda golden: golden["fingerprint"])
def test_a_seed_gives_the_same_maze_for_ever(golden):
    options = {name: golden[name] for name in ("algorithm", "seed", "braid", "version")}
    assert generate_maze(*golden["size"], **options).fingerprint == golden["fingerprint"]


def test_every_algorithm_has_golden_mazes():
    assert {golden["algorithm"] for golden in GOLDEN} == set(ALGORITHMS)


@every_algorithm
def test_every_algorithm_is_in_the_gallery(algorithm):
    docs, picture = Path(__file__).parents[2] / "docs", f"generators/{algorithm}.svg"
    assert picture in (docs / "generators.md").read_text("utf-8")
    assert algorithm in (docs / picture).read_text("utf-8")


@every_algorithm
def test_the_seed_and_the_size_both_change_the_whole_maze(algorithm):
    def corner(side, seed):
        maze = generate_maze(side, side, algorithm=algorithm, seed=seed)
        return [row % (1 << 21) for row in maze.wall_bits[:21]]

    assert corner(20, 42) == corner(20, "42")
    assert corner(20, 43) != corner(20, 42) != corner(21, 42)


def test_a_maze_tells_the_seed_that_was_drawn_for_it():
    maze = generate_maze(9, 7, algorithm="prim")
    assert maze == generate_maze(9, 7, algorithm="prim", seed=maze.seed)
    assert (maze.start, maze.goal) == ((1, 1), (17, 13))
    assert generate_maze(9, 7).seed != maze.seed


@every_algorithm
def test_interleaved_work_matches_separate_work(algorithm, monkeypatch):
    monkeypatch.setattr("meiro.generate.CELLS_PER_SLICE", 50)
    monkeypatch.setattr("meiro.generate.flat.CELLS_PER_SLICE", 50)
    seeds, mazes = ["a", "a", "b"], {}

    def work(lane):
        mazes[lane] = yield from generate_in_slices(30, 30, algorithm=algorithm, seed=seeds[lane])

    list(zip_longest(*map(work, range(3))))
    for lane, seed in enumerate(seeds):
        assert mazes[lane] == finish(generate_in_slices(30, 30, algorithm=algorithm, seed=seed))


@every_algorithm
def test_no_generator_recurses(algorithm):
    source = Path(ALGORITHMS[algorithm].load().__file__).read_text("utf-8")
    functions = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    for function in functions:
        calls = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
        assert function.name not in map(ast.unparse, calls)
    assert is_perfect(generate_maze(2, 3000 if algorithm != "wilson" else 300, algorithm=algorithm))


def test_the_one_row_generators_stream():
    assert [name for name, row in ALGORITHMS.items() if row.streams] == STREAMING
    with pytest.raises(MeiroError, match=r"one of eller, .*not 'prim'"):
        stream_rows(5, 5, algorithm="prim", seed=1)


@pytest.mark.parametrize("algorithm", STREAMING)
def test_streamed_rows_are_those_of_the_maze_and_may_be_endless(algorithm):
    maze = generate_maze(37, 41, algorithm=algorithm, seed="stream")
    assert tuple(stream_rows(37, 41, algorithm=algorithm, seed="stream")) == maze.wall_bits
    endless = stream_rows(13, 10**30, algorithm=algorithm, seed="stream")
    assert [row.bit_length() for row in islice(endless, 99)] == [27] * 99


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"columns": 0}, "columns"),
        ({"rows": -3}, "rows"),
        ({"columns": 2.5}, "columns"),
        ({"rows": "9"}, "rows"),
        ({"columns": True}, "columns"),
        ({"columns": 99_999, "rows": 99_999}, "size"),
        ({"columns": 10**400}, "columns"),
        ({"algorithm": "Eller"}, "algorithm"),
        ({"algorithm": ["eller"]}, "algorithm"),
        ({"seed": 1.5}, "seed"),
        ({"seed": "x" * 201}, "seed"),
        ({"braid": 101}, "braid"),
        ({"braid": 0.5}, "braid"),
        ({"version": 0}, "version"),
        ({"version": 2}, "newer Meiro"),
    ],
)
def test_a_bad_argument_is_named_before_any_work(arguments, named):
    with pytest.raises(MeiroError, match=named):
        generate_in_slices(**{"columns": 5, "rows": 5} | arguments)

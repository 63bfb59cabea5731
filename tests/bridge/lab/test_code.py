"""Programs go through the sandbox's runner and then the judge, as they do in the page."""

import json
import random
from array import array

import networkx as nx
import pytest

from exercises.solutions import DIJKSTRA, SOLUTIONS
from meiro import MeiroError, limits
from meiro.bridge.lab.code import begin, judge, with_code
from meiro.exercises import running, starters
from meiro.exercises.problems import Terrain, Trial
from meiro.exercises.record import Record, Step
from meiro.exercises.tasks import GRIDS, TASKS

GENERATOR = "#/lab/code?task=generator&size=5x4&seed=a"
SEARCH = "#/lab/code?task=search&seed=reed&mud=30"
ESTIMATE = "#/lab/code?task=estimate&seed=reed&mud=30"
TERRAIN = Terrain(Trial((16, 12), "reed", mud=30))


def film_of(link, code, trial=0):
    order = [link.encode(), b"%d" % trial, code.encode()]
    return judge(link, trial, running.answer(order))


def kinds(film):
    return [fault["kind"] for fault in film["faults"]]


def graph_of(terrain):
    moves = [(a, b, cost) for a in terrain.cells for b, cost in terrain.neighbours(a)]
    return nx.DiGraph([(a, b, {"weight": cost}) for a, b, cost in moves])


@pytest.mark.parametrize(
    ("task", "failing"),
    [
        ("no-loops", "loop"),
        ("dead-ends", "few-dead-ends"),
        ("shortest", "longer"),
        ("mud", "longer"),
        ("good-guess", "slow"),
    ],
)
def test_an_exercise_fails_as_it_opens_and_can_be_passed(task, failing):
    run = begin(f"#/lab/code?task={task}")
    assert kinds(film_of(run["link"], run["starter"])) == [failing]
    for trial in range(run["trials"]):
        assert kinds(film_of(run["link"], SOLUTIONS[task], trial)) == []


@pytest.mark.parametrize("size", ["1", "2x1", "1x3", limits.CODE_SIDE])
def test_the_open_starters_pass_at_any_size(size):
    for fields in ["task=search", "task=estimate", *(f"grid={grid}" for grid in GRIDS)]:
        if (fields, size) != ("grid=triangle", "1x3"):  # whose cells do not all touch
            run = begin(f"#/lab/code?{fields}&size={size}&seed=a")
            assert kinds(film_of(run["link"], run["starter"])) == [], fields


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("share", [0.3, 0.6, 0.9])
def test_loops_and_sealed_cells_are_counted_as_networkx_does(grid, share):
    lattice = Trial((6, 5), "", grid).lay_grid()
    pairs = [(a, b) for a in lattice.cells for b in lattice.neighbours(a) if a < b]
    chosen = random.Random(1).sample(pairs, int(share * len(pairs)))
    graph = nx.Graph(chosen)
    graph.add_nodes_from(lattice.cells)
    record = Record([Step(a, b, 1) for a, b in chosen + chosen[:3]])
    film = judge(f"#/lab/code?grid={grid}&size=6x5", 0, record.pack())

    loops = len(nx.cycle_basis(graph))
    sealed = len(graph) - max(map(len, nx.connected_components(graph)))
    assert (film["figures"]["loops"], film["figures"]["sealed"]) == (loops, sealed)
    assert kinds(film) == ["loop"] * bool(loops) + ["sealed"] * bool(sealed)
    assert len(film["openings"]) == 2 * len(chosen)
    if loops:
        around, step = film["faults"][0]["cells"], film["faults"][0]["step"]
        assert nx.is_forest(nx.Graph(chosen[: step - 1]))
        assert around[0] == around[-1] and nx.is_path(nx.Graph(chosen[:step]), around)


def test_a_join_between_far_cells_is_shown_with_its_step_and_line():
    code = "def far(cells):\n yield cells[0], cells[7]\ndef generate(grid, dice):\n"
    code += " yield grid.cells[:2]\n yield from far(grid.cells)"
    jump = film_of(GENERATOR, code)["faults"][0]
    assert (jump["kind"], jump["cells"], jump["step"], jump["line"]) == ("jump", [0, 7], 2, 2)


def test_a_search_is_held_to_the_best_cost_and_counted_against_astar():
    best = nx.dijkstra_path_length(graph_of(TERRAIN), TERRAIN.start, TERRAIN.goal)
    film = film_of(SEARCH, DIJKSTRA)
    figures = film["figures"]
    assert (kinds(film), figures["cost"], figures["best"]) == ([], best, best)
    assert figures["looks"] == len(film["focus"]) > figures["astar"]
    assert set(film["lines"]) == {13}

    (longer,) = film_of(SEARCH, starters.BREADTH_FIRST)["faults"]
    shown = [TERRAIN.cells[cell] for cell in longer["cells"]]
    assert nx.path_weight(graph_of(TERRAIN), shown, "weight") == best < longer["values"]["cost"]


def test_a_route_through_a_wall_or_from_the_wrong_end_is_caught():
    straight = "def search(s, g, _): return [(x, s[1]) for x in range(s[0], g[0])] + [g]"
    (wall,) = film_of(SEARCH, straight)["faults"]
    a, b = (TERRAIN.cells[cell] for cell in wall["cells"])
    assert wall["kind"] == "wall" and b == (a[0] + 1, a[1]) and b not in graph_of(TERRAIN)[a]
    backward = DIJKSTRA.replace("return route", "return reversed(route)")
    assert kinds(film_of(SEARCH, backward)) == ["ends"]


def test_a_guess_that_is_too_high_is_shown_wherever_it_is():
    code = starters.ESTIMATES.replace("weight = 1", "weight = 4").replace(
        "* straight_line", "* city_blocks"
    )
    truth = nx.single_source_dijkstra_path_length(graph_of(TERRAIN).reverse(), TERRAIN.goal)
    film = film_of(ESTIMATE, code)
    assert kinds(film) == ["longer", "high"]
    high = {TERRAIN.cells[cell] for cell in film["faults"][1]["cells"]}
    assert high == {cell for cell in truth if 4 * TERRAIN.city_blocks(cell) > truth[cell]}


@pytest.mark.parametrize(
    ("link", "code", "kind", "line", "text"),
    [
        (GENERATOR, "x = 1\ndef generate(:", "error", 2, "SyntaxError"),
        (GENERATOR, "def generate(g, d):\n  x = 1\n    y = 2", "error", 3, "IndentationError"),
        (GENERATOR, "def generate(grid, d):\n yield gird", "error", 2, "NameError: name 'gird'"),
        (GENERATOR, "import random\n\nrandom.choice([])", "error", 3, "IndexError"),
        (GENERATOR, "def generate(g, dice):\n dice.choice([])", "error", 2, "empty list"),
        (GENERATOR, "raise SystemExit(3)", "error", 1, "SystemExit"),
        (GENERATOR, "def f():\n f()\nf()", "error", 2, "RecursionError"),
        (GENERATOR, "\nimport no_such_thing", "no-module", 2, "no_such_thing"),
        (GENERATOR, "\nraise MemoryError", "memory", 2, ""),
        (GENERATOR, "def make(grid, dice): pass", "no-function", 0, "generate"),
        (GENERATOR, "def generate(grid, dice): pass", "no-pairs", 0, "None"),
        (GENERATOR, "def generate(g, d):\n yield g.cells[0]", "not-pair", 2, "(1, 1)"),
        (GENERATOR, "def generate(g, d):\n yield g.cells[:3]", "not-pair", 2, "(5, 1)"),
        (GENERATOR, "def generate(g, d):\n yield g.cells[0], {}", "not-cell", 2, "{}"),
        (GENERATOR, "def generate(g, d):\n g.neighbours(7)", "not-cell", 2, "7"),
        (GENERATOR, "def generate(g, d):\n while 1: yield g.cells[:2]", "endless", 0, ""),
        (SEARCH, "def search(s, g, n):\n while 1: n(s)", "endless", 2, ""),
        (SEARCH, "def search(s, g, n):\n while 1: yield s", "endless", 0, ""),
        (SEARCH, "def search(s, g, n):\n n(n(s)[0])", "not-cell", 2, "(("),
        (SEARCH, "def search(s, g, n): pass", "no-route", 0, "None"),
        (ESTIMATE, "def estimate(c, g): return '1'", "not-number", 0, "'1'"),
        (ESTIMATE, "def estimate(c, g): return float('nan')", "not-number", 0, "nan"),
        (ESTIMATE, "def estimate(c, g): return c[0] - g[0]", "not-number", 0, "-11"),
    ],
)
def test_a_mistake_is_named_with_the_users_own_line(link, code, kind, line, text):
    (fault,) = film_of(link, code)["faults"]
    assert (fault["kind"], fault["line"]) == (kind, line)
    assert text in fault["values"]["text"]


@pytest.mark.parametrize("link", [GENERATOR, SEARCH, ESTIMATE])
def test_no_answer_from_the_sandbox_can_upset_the_judge(link):
    dice, run = random.Random(link), begin(link)
    good = running.answer([link.encode(), b"0", run["starter"].encode()])
    odd = [b"", b"\xff" * 24, b"loop", b"[" * 999, array("i", [0, 9999, 1]).tobytes()]
    odd += [array("d", [value] * 192).tobytes() for value in (-1, 0.5, 1e308, float("inf"))]
    answers = [[], good[:4], [*good, b""], [bytes(12 * limits.CODE_STEPS + 12), *good[1:]]]
    assert all(kinds(judge(link, 0, answer)) == ["garbled"] for answer in answers)
    for place in range(len(good)):
        for part in [*odd, good[place][:-1], dice.randbytes(48)]:
            film = judge(link, 0, [*good[:place], part, *good[place + 1 :]])
            json.dumps(film, allow_nan=False, default=list)
            shown = film["focus"] + film["route"] + [c for f in film["faults"] for c in f["cells"]]
            assert all(0 <= cell < len(film["seenAt"]) for cell in shown)


@pytest.mark.parametrize("task", TASKS)
def test_a_link_carries_its_problem_and_any_code_but_the_starter(task):
    run = begin(f"#/lab/code?task={task}")
    assert with_code(run["link"], run["starter"]) == run["link"]
    assert begin(with_code(run["link"], "# 迷路\n")) == run | {"code": "# 迷路\n"}


@pytest.mark.parametrize(
    "fields", ["v=2", "task=x", "grid=weave", "size=33", "task=search&mud=101"]
)
def test_a_bad_field_is_named(fields):
    with pytest.raises(MeiroError, match=f"^{fields.split('&')[-1].split('=')[0]}"):
        begin(f"#/lab/code?{fields}")

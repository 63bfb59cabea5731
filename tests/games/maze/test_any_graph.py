"""The whole game on a maze that is not square, and under a rule that is not the plain one."""

from itertools import pairwise
from math import cos, dist, radians, sin

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import meiro
from games.wishes import angle_from, dash, held, step, trace
from meiro import MeiroError
from meiro.games.maze import review
from meiro.games.maze.difficulty import estimate
from meiro.games.maze.lantern import Lantern
from meiro.games.maze.recording import Recording
from meiro.games.maze.rule import WAIT, Plain, Rule
from meiro.games.maze.run import Course, Run, best_route
from meiro.games.maze.square import PlainSquare
from meiro.games.walking import Wish, walk
from meiro.passages import Passages, Tiles
from meiro.slices import finish

# A hub, 0, with six sides. Round it lies a ring, 1 to 6 clockwise from the top, whose places have
# four sides. Outside each of those is a place with one: 7 to 12.
TOUCHING = nx.wheel_graph(7)
TOUCHING.add_edges_from((place, place + 6) for place in range(1, 7))
OPEN = nx.Graph([(7, 1), (1, 2), (2, 0), (0, 4), (0, 6), (6, 12), (6, 5), (5, 11), (4, 3), (3, 9)])
OPEN.add_edges_from([(4, 10), (2, 8)])
START, GOAL = 7, 9


class Wheel(Passages):
    def exits(self, place):
        return {side: to for side, to in enumerate(sorted(TOUCHING[place])) if to in OPEN[place]}

    def bearings(self, place):
        here = self.position(place)
        return [angle_from(here, self.position(to)) for to in sorted(TOUCHING[place])]

    def position(self, place):
        radius, turn = (place + 5) // 6, radians(60 * (place - 1))
        return radius * sin(turn), -radius * cos(turn)

    def nearest(self, x, y):
        return min(TOUCHING, key=lambda place: dist(self.position(place), (x, y)))

    def apart(self, a, b):
        return nx.shortest_path_length(TOUCHING, a, b)


WHEEL = Wheel()


class Drawbridge(Rule):
    """Place 4 can be entered only on an odd turn. The state is the place and the turn's parity."""

    def place(self, state):
        return state[0]

    def moves(self, state):
        place, odd = state
        onward = {**self.passages.exits(place), WAIT: place}
        return {move: (to, not odd) for move, to in onward.items() if to != 4 or not odd}


def start(rule=None):
    rule = rule or Plain(WHEEL, START, [GOAL])

    def in_sight(place):
        return {WHEEL.position(seen) for seen in [place, *OPEN[place]]}

    return Run(Course(rule, finish(best_route(rule)), "wheel", "", in_sight))


def test_a_wheel_is_played_hinted_recorded_replayed_and_reviewed():
    run = start()
    assert run.course.route == nx.shortest_path(OPEN, START, GOAL)
    assert run.act(dash("S"), 0).path == [1, 2]
    assert run.act(held("NW"), 100).path == []
    assert run.act(step("SW"), 200).path == [0]
    assert run.ways == ["NE", "S", "NW"]
    assert run.act(dash("N"), 300).path == []
    assert run.act(trace(*WHEEL.position(12)), 1000).path == [6, 12]
    assert finish(run.hint()) == (nx.shortest_path(OPEN, 12, GOAL), "SE", 0)
    for at, way in enumerate(["SE", "SE", "S", "NE"], 2):
        run.act(dash(way), 1000 * at)
    assert run.won
    assert run.thread == run.course.route

    assert run.code.startswith("2")
    again = Run.replay(run.course, run.code)
    assert again.walked == [7, 1, 2, 0, 6, 12, 6, 0, 4, 3, 9]
    assert again.times == [0, 0, 0, 200, 1000, 1000, 2000, 3000, 4000, 5000, 5000]
    assert [(found.place, found.steps) for found in finish(review.detours(again))] == [(0, 4)]
    assert review.stars(again) == 2


def test_a_wheel_has_a_difficulty_and_can_be_lit():
    run = start()
    assert estimate(run.rule) == 7 + 4  # the route, and the one branch that is not seen at a glance
    lantern = Lantern(run.course.in_sight)
    lantern.carry([7])
    assert lantern.carry([1]) == {WHEEL.position(2)}


def test_every_exit_is_taken_by_a_swipe_roughly_its_way():
    for place, to in OPEN.to_directed().edges:
        angle = angle_from(WHEEL.position(place), WHEEL.position(to))
        for slip in -25, 0, 25:
            assert list(walk(WHEEL, place, Wish("step", angle + slip))) == [to]


def test_a_key_between_two_sides_takes_the_open_one():
    assert list(walk(WHEEL, 0, step("E"))) == [2]
    assert list(walk(WHEEL, 0, step("W"))) == [6]


def test_a_swipe_on_squares_goes_along_its_longer_axis_or_else_upright():
    field = Tiles(lambda x, y: (x, y) == (0, -1), by_cells=False)
    for dx in range(-4, 5):
        for dy in {*range(-4, 5)} - {0}:
            to = (dx // abs(dx), 0) if abs(dx) > abs(dy) else (0, dy // abs(dy))
            wish = Wish("step", angle_from((0, 0), (dx, dy)))
            assert list(walk(field, (0, 0), wish)) == ([] if to == (0, -1) else [to])


def test_another_rule_has_its_own_par_and_hints_and_its_waits_are_recorded():
    run = start(Drawbridge(WHEEL, (START, False), [GOAL]))
    assert run.course.par == nx.shortest_path_length(OPEN, START, GOAL) + 1
    for way in "S", "SW":
        run.act(dash(way), 0)
    assert run.act(dash("S"), 0).path == []
    assert finish(run.hint()) == ([0, 0, 4, 3, 9], "", 0)
    assert run.act(Wish("wait"), 500).path == [0]
    for way in "S", "NE":
        run.act(dash(way), 900)
    again = Run.replay(run.course, run.code)
    assert (again.won, again.steps) == (True, run.course.par)
    assert again.thread == run.thread == nx.shortest_path(OPEN, START, GOAL)


def test_a_rule_can_halt_a_run_and_the_plain_one_has_no_wait():
    run = start()
    assert run.act(Wish("wait"), 0).path == []
    run.rule.halts = lambda state: state == 1
    assert run.act(dash("S"), 0).path == [1]


def test_a_code_of_the_other_version_is_refused():
    course = start().course
    with pytest.raises(MeiroError, match="altered"):
        Run.replay(course, Recording(1).encode(course.key))


@given(st.lists(st.tuples(st.sampled_from(["step", "run", "held"]), st.floats(-360, 360))))
def test_any_play_keeps_to_the_passages_and_replays(wishes):
    run = start()
    for at, wish in enumerate(wishes):
        run.act(Wish(*wish), 70 * at)
    assert all(OPEN.has_edge(*leg) for leg in pairwise(run.walked))
    again = Run.replay(run.course, run.code)
    assert (again.walked, again.thread, again.code) == (run.walked, run.thread, run.code)


@pytest.mark.parametrize("seed", range(10))
def test_the_fast_solver_of_squares_agrees_with_the_one_search(seed):
    fast = PlainSquare(meiro.generate_maze(12, 9, seed=seed, braid=50))
    plain = Plain(fast.passages, fast.start, fast.goals)
    assert len(finish(best_route(fast))) == len(finish(best_route(plain)))

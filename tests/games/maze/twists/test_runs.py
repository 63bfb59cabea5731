"""Playing a puzzle: undo, waiting, hints, the recording, stars and races."""

import random

import pytest

import meiro
from meiro.games.maze import review
from meiro.games.maze.course import course_of
from meiro.games.maze.recording import UNDO, Recording
from meiro.games.maze.run import Run
from meiro.games.maze.twists import TWISTS
from meiro.games.walking import Wish
from meiro.slices import finish
from puzzles import Model, as_json

WISHES = {way: Wish("run", 90 * side) for side, way in enumerate("NESW")}
WISHES |= {".": Wish("wait"), "<": Wish("undo")}

# . | .   M      He starts at the top right, the player is at P, and G is the goal.
# .   . | .      E leads him down behind the wall, where he stays.
# G | P   .
LAIR = finish(course_of(meiro.generate_puzzle("minotaur", level="first", seed="a")))


def played(course, letters, each_ms=100):
    run = Run(course)
    for number, letter in enumerate(letters, 1):
        run.act(WISHES[letter], number * each_ms)
    return run


def test_the_straight_way_is_caught_and_that_is_undone():
    run = played(LAIR, "N")
    assert run.rule.is_lost(run.state)
    assert not run.act(WISHES["W"], 0).path
    assert not run.act(WISHES["."], 0).path
    assert finish(run.hint()) == ([], "", 1)
    run.undo(0)
    assert (run.states, run.thread, run.undos) == ([LAIR.rule.start], [7], 1)
    assert not run.undo(0).path
    assert run.undos == 1


def test_he_goes_sideways_first_and_a_wall_holds_him():
    rule = LAIR.rule
    assert rule.chase((7, 2), (4, 4)) == [2, 1, 4]
    assert rule.chase((7, 2), (8, 5)) == [2, 5, 5]
    assert played(LAIR, "E.").states == [(7, 2), (8, 5), (8, 5)]


def test_stars_and_races_go_by_moves_then_undos_then_time():
    best_first = [
        played(LAIR, "EWNWS", 100),
        played(LAIR, "EWNWS", 9000),
        played(LAIR, "N<EWNWS", 1),
        played(LAIR, "N<" * 1500 + "EWNWS", 1),
        played(LAIR, "E.WNWS", 1),
        played(LAIR, "E...WNWS", 1),
    ]
    assert all(run.won for run in best_first)
    assert list(map(review.stars, best_first)) == [3, 3, 3, 3, 2, 1]
    ranks = list(map(review.rank, best_first))
    assert ranks == sorted(set(ranks), reverse=True)
    assert review.race(best_first[2], 500, [], steps=6, undos=0) == (0, 1, -1, 500)


@pytest.mark.parametrize("twist", TWISTS)
def test_from_anywhere_the_hint_is_right_and_the_code_replays(twist):
    dice, lost = random.Random(1), 0
    for seed in range(6):
        maze = meiro.generate_puzzle(twist, level="medium", seed=seed)
        model, run = Model(as_json(maze)), Run(finish(course_of(maze)))
        state = model.start
        for number in range(60):
            run.act(WISHES[dice.choice("NESWNESW.<")], 70 * number)
            if run.won:
                break
            state = model.start
            for place in run.walked[1:]:
                state = next((to for to in model.onward(*state) if to[0] == place), None)
            left = state and model.par(state)
            assert len(finish(run.rule.solve(run.state))) == (left + 1 if left else 0)
            hint = finish(run.hint())
            assert bool(hint.path) == bool(left)
            lost += not left
            again = Run.replay(run.course, run.code)
            assert (again.states, again.thread, again.undos) == (run.states, run.thread, run.undos)
            assert len(again.times) == len(run.walked)
            for _ in range(hint.undos):
                assert not finish(again.hint()).path
                again.undo(0)
            assert finish(again.hint()).path
    assert bool(lost) == (twist != "keys")


def test_an_undo_takes_back_a_whole_run_and_its_key():
    course = finish(course_of(meiro.generate_puzzle("keys", level="easy", seed="a")))
    run, stops = Run(course), []
    while not run.rule.held(run.state):
        stops.append(run.state)
        run.act(WISHES[finish(run.hint()).way], 0)
    assert run.steps > len(stops)
    for stop in reversed(stops):
        run.undo(0)
        assert run.state == stop


def test_a_plain_maze_has_no_undo_even_in_a_forged_run():
    course = finish(course_of(meiro.generate_maze(5, 5, grid="hex", seed=1)))
    side = next(iter(course.rule.moves(course.rule.start)))
    forged = Recording(2)
    forged.add([side, UNDO], 0)
    with pytest.raises(meiro.MeiroError, match="altered"):
        Run.replay(course, forged.encode(course.key))

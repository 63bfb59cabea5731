import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import meiro
from games.walker import neighbours, walk
from games.wishes import dash, heading, held, step, trace
from meiro import MeiroError
from meiro.games.maze import review
from meiro.games.maze.lantern import Lantern
from meiro.games.maze.recording import Recording
from meiro.games.maze.run import Run
from meiro.games.maze.square import lay_course
from meiro.maze import Maze, pack_rows
from meiro.slices import finish


def drawn(picture):
    lines = picture.split()
    marks = {tile: (x, y) for y, line in enumerate(lines) for x, tile in enumerate(line)}
    tiles = bytes(tile == "#" for tile in "".join(lines))
    return Maze(len(lines[0]), pack_rows(tiles, len(lines[0])), marks["S"], (marks["G"],))


FORK = drawn("""
    #########
    #S....#.#
    #####.#.#
    #.......#
    #.#####.#
    #.#G....#
    #########
""")


def start(maze=FORK, has_cells=True):
    return Run(finish(lay_course(maze, has_cells)))


def played(maze, cells, pace=200):
    run = start(maze)
    for number, leg in enumerate(pairwise(cells)):
        run.act(step(heading(*leg)), number * pace)
    return run


def test_a_run_follows_bends_and_stops_at_a_junction():
    run = start()
    assert run.act(dash("E"), 0).path == [(3, 1), (5, 1), (5, 3)]
    assert (run.ways, run.steps, run.course.par) == (["N", "E", "W"], 3, 7)


def test_a_wall_changes_nothing():
    run = start()
    code = run.code
    assert run.act(dash("S"), 900).path == run.act(step("N"), 900).path == []
    assert run.code == code


def test_the_thread_winds_back_but_the_steps_count():
    run = start()
    run.act(dash("E"), 0)
    run.act(dash("W"), 0)
    assert run.act(dash("N"), 0).kept == 4
    assert (run.thread, run.steps) == ([(1, 1), (3, 1), (5, 1), (5, 3)], 9)


def test_a_held_key_never_turns_back():
    run = start()
    run.act(dash("E"), 0)
    assert run.act(held("N"), 0).path == []
    assert run.act(held("E"), 0).path == [(7, 3)]


def test_a_run_stops_at_a_goal_in_a_corridor_and_then_nothing_moves():
    run = start(drawn("####### #S.G..# #######"))
    assert run.act(dash("E"), 0).path == [(3, 1)]
    assert run.won
    assert run.act(step("E"), 5).path == []


def test_a_ring_without_a_junction_ends():
    run = start(drawn("##### #S..# #.#.# #..G# #####"))
    run.rule.goals = frozenset()
    assert len(run.act(dash("E"), 0).path) == 4


def test_a_single_cell_is_won_at_once():
    run = start(meiro.generate_maze(1, 1))
    assert (run.won, review.stars(run), finish(review.detours(run))) == (True, 3, [])


def test_a_map_without_cells_is_walked_by_tiles():
    run = start(drawn("S..# ##.# ##.G"), has_cells=False)
    assert run.act(dash("E"), 0).path == [(1, 0), (2, 0), (2, 1), (2, 2), (3, 2)]


def test_a_map_without_a_route_is_refused():
    with pytest.raises(MeiroError, match="no route"):
        start(drawn("##### #S#G# #####"))


def test_tracing_takes_a_direct_way_and_solves_nothing():
    run = start()
    assert run.act(trace(0.6, 3.2), 0).path == []  # just over the wall
    assert run.act(trace(3, 5), 0).path == []  # the goal, by a long way round
    assert run.act(trace(5.4, 2.7), 0).path == [(3, 1), (5, 1), (5, 3)]


def test_a_hint_leads_back_from_a_false_branch():
    run = start()
    run.act(dash("E"), 0)
    run.act(dash("W"), 0)
    assert finish(run.hint()).path[:5] == [(1, 5), (1, 3), (3, 3), (5, 3), (7, 3)]
    assert run.recording.aids == {"hint"}


def test_help_outlasts_a_restart_but_not_a_finish():
    run = start()
    run.solution()
    run = run.restarted()
    assert run.recording.aids == {"solution"}
    for way in "EES":
        run.act(dash(way), 0)
    assert run.won
    assert not run.restarted().recording.aids


@given(st.integers(0, 999), st.sampled_from([0, 50]), st.text("NESWnesw", max_size=60))
def test_any_play_stays_in_the_passages_and_replays(seed, braid, keys):
    maze = meiro.generate_maze(6, 5, seed=seed, braid=braid)
    run, clock = start(maze), random.Random(seed)
    for key in keys:
        run.act((dash if key.isupper() else step)(key.upper()), clock.randrange(10**6))
    for line in run.walked, run.thread:
        assert all(after in neighbours(maze, before) for before, after in pairwise(line))
    again = Run.replay(run.course, run.code)
    assert (again.walked, again.thread, again.code) == (run.walked, run.thread, run.code)


def test_an_ordinary_run_fits_in_a_short_link():
    for seed in range(30):
        maze, pace = meiro.generate_maze(20, 20, seed=seed), random.Random(seed)
        run, now = start(maze), 0
        for leg in pairwise(walk(maze)):
            run.act(step(heading(*leg)), now := now + int(pace.expovariate(1 / 400)))
        assert len(run.code) < 850


def test_a_released_run_still_replays():
    run = Run.replay(start().course, "1Y1wpxMjIFJjFzAwA24fe9628")
    assert (run.won, run.steps, run.recording.milliseconds) == (True, 7, 2345)
    assert run.recording.aids == {"hint"}
    assert [at for _, at in run.recording.moves()] == [0, 0, 0, 1000, 2300, 2300, 2300]


def test_every_cut_and_every_altered_character_is_refused():
    maze = meiro.generate_maze(8, 8, seed=1)
    run = played(maze, walk(maze))
    code = run.code
    cuts = [code[:at] for at in range(len(code))]
    edits = [code[:at] + "ab"[code[at] == "a"] + code[at + 1 :] for at in range(len(code))]
    for text in cuts + edits:
        with pytest.raises(MeiroError, match="cut off or altered"):
            Run.replay(run.course, text)
    with pytest.raises(MeiroError):
        Run.replay(start(meiro.generate_maze(8, 8, seed=2)).course, code)


@pytest.mark.parametrize("ways", ["S", "EESESWWE"])
def test_a_true_checksum_does_not_excuse_a_false_step(ways):
    course, forged = start().course, Recording(1)
    forged.add(map("NESW".index, ways), 0)
    with pytest.raises(MeiroError, match="altered"):
        Run.replay(course, forged.encode(course.key))


def test_a_detour_is_marked_where_it_left_the_route():
    run = start()
    for at, way in enumerate("EWNES"):
        run.act(dash(way), 1000 * at)
    found = finish(review.detours(run))
    assert [(detour.place, detour.steps) for detour in found] == [((5, 3), 6)]
    assert review.strip(run, found) == [0, 0, 0, 2, 0, 0, 0, 0]


def test_a_walk_back_to_the_start_is_marked_there():
    run = start()
    for at, way in enumerate("EW"):
        run.act(step(way), at)
    for leg in pairwise(run.course.route):
        run.act(step(heading(*leg)), 9)
    (detour,) = finish(review.detours(run))
    assert detour.place in run.course.route[:2]
    assert detour.steps == 2


@given(st.integers(0, 999))
def test_detours_add_up_to_the_steps_over_par(seed):
    maze = meiro.generate_maze(10, 10, seed=seed)
    run = played(maze, walk(maze))
    found = finish(review.detours(run))
    assert sum(detour.steps for detour in found) == run.steps - run.course.par
    assert all(detour.place in run.course.route for detour in found)


@pytest.mark.parametrize(
    ("slips", "aid", "stars"),
    [(1, None, 3), (2, None, 2), (4, None, 2), (5, None, 1), (0, "hint", 2), (0, "solution", 1)],
)
def test_stars(slips, aid, stars):
    run = start(meiro.generate_maze(9, 1))  # par 8
    run.recording.aids |= {aid} - {None}
    for way in "EW" * slips + "E" * 8:
        run.act(step(way), 0)
    assert (run.won, review.stars(run)) == (True, stars)


def test_a_slow_unaided_run_outranks_a_fast_helped_one():
    route = start().course.route
    fast, slow, helped = played(FORK, route, 10), played(FORK, route, 9000), played(FORK, route, 1)
    helped.recording.aids.add("hint")
    assert review.rank(fast) > review.rank(slow) > review.rank(helped)


def test_the_lantern_does_not_see_round_corners_and_remembers():
    lantern = Lantern(start().course.in_sight)
    first = lantern.carry([(1, 1)])
    assert {tile for tile in first if not FORK.is_wall(*tile)} == {(x, 1) for x in range(1, 6)}
    second = lantern.carry([(3, 1), (5, 1)])
    assert (5, 3) in second
    assert not first & second

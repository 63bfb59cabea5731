import json
import sys
from collections import deque
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from bench.descent_bots import dive, play, random_walker, reader
from games.wishes import dash, heading, held, step, trace
from meiro.errors import MeiroError
from meiro.games.descent import flood, screen
from meiro.games.descent.run import VIEW_ROWS, Descent
from meiro.games.descent.saving import restore, save
from meiro.games.descent.shaft import CLIMB, ENTRANCE, WIDTH


def steps_from(run, start):
    steps, frontier = {start: 0}, deque([start])
    while frontier:
        here = frontier.popleft()
        for there in run.cells.exits(here).values():
            if there not in steps:
                steps[there] = steps[here] + 1
                frontier.append(there)
    return steps


def wet_cells(run):
    rows = range(run.top + 1, run.bottom, 2)
    return {(x, y) for y in rows for x in range(1, WIDTH, 2) if run.is_wet(x, y)}


def walk_to(run, target):
    steps = steps_from(run, target)
    while run.player != target:
        run.act(trace(*min(run.cells.exits(run.player).values(), key=steps.get)))


def picture(run):
    return screen.tiles(run, run.view_top, VIEW_ROWS), run.thread, run.elapsed, run.next_surge


def test_time_starts_with_the_first_move_that_goes_somewhere():
    run = Descent("hello")
    assert run.act(dash("N")) == []
    run.wait_until(60_000)
    assert (run.elapsed, wet_cells(run)) == (0, set())
    run.act(step(run.ways[0]))
    run.wait_until(60_000)
    assert run.drowned
    assert flood.HEAD_START < run.elapsed < flood.HEAD_START + 1000


def test_the_water_advances_through_the_passages_a_cell_at_a_time():
    run = Descent("hello")
    steps = steps_from(run, (ENTRANCE, 1))
    hideout = max((cell for cell in steps if cell[1] < 9), key=steps.get)
    walk_to(run, hideout)
    assert run.depth < flood.LEASH
    steps = steps_from(run, (ENTRANCE, 1))  # again, now that more rows are kept
    for surge in range(steps[hideout] + 1):
        assert not run.drowned
        assert run.flood_gap() == steps[hideout] + 1 - surge
        run.wait_until(run.next_surge)
        assert wet_cells(run) == {cell for cell in steps if steps[cell] <= surge}
    assert run.drowned
    assert all(run.act(dash(way)) == [] for way in "NESW")


def test_the_water_comes_ever_faster():
    times = [flood.HEAD_START]
    while times[-1] < 600_000:
        times.append(flood.surge_after(times[-1]))
    pauses = [later - earlier for earlier, later in pairwise(times)]
    assert pauses == sorted(pauses, reverse=True)
    assert pauses[-1] < pauses[0] / 5


def test_how_time_is_sliced_changes_nothing():
    whole, sliced = dive(30), dive(30)
    whole.wait_until(6000)
    for elapsed in [*range(0, 6000, 7), 6000, 100]:
        sliced.wait_until(elapsed)
    assert picture(whole) == picture(sliced)


def test_the_water_keeps_up_with_a_fast_player_out_of_sight():
    run = dive(60)
    assert max(y // 2 for _, y in wet_cells(run)) == 60 - flood.LEASH < run.view_top


def test_moves_are_walks_that_stay_dry_and_in_view():
    random = Random(1)
    for seed in range(40):
        run = dive(20, str(seed))
        while not run.drowned:
            before, way = run.player, random.choice("NESW")
            can_go = way in run.ways
            path = run.act(random.choice([step, dash])(way))
            assert bool(path) == can_go
            for a, b in pairwise([before, *path]):
                assert sorted([abs(a[0] - b[0]), abs(a[1] - b[1])]) == [0, 2]
                assert not run.is_wall((a[0] + b[0]) // 2, (a[1] + b[1]) // 2)
            assert not run.drowned
            row = run.player[1] // 2
            assert run.view_top < row - CLIMB < row + CLIMB < run.view_top + VIEW_ROWS
            run.wait_until(run.elapsed + 100)


def test_a_held_key_does_not_turn_back():
    run = Descent("hello")
    start, (cell,) = run.player, run.act(step(run.ways[0]))
    assert run.act(held(heading(cell, start))) == []
    assert run.act(step(heading(cell, start))) == [start]
    assert run.thread == [start]


def retained_bytes(run):
    """Of the run and of the generators that it draws its rows from."""
    total, seen, things = 0, set(), [run.__dict__]
    while things:
        if id(thing := things.pop()) not in seen:
            seen.add(id(thing))
            total += sys.getsizeof(thing)
            if hasattr(thing, "gi_frame"):
                things += thing.gi_frame.f_locals.values()
            elif isinstance(thing, dict | list | tuple | set):
                things += thing.values() if isinstance(thing, dict) else thing
    return total


def test_memory_is_flat_over_100_000_rows():
    shallow, deep = dive(1000), dive(100_000)
    assert deep.depth == 100_000
    assert retained_bytes(deep) < 1.2 * retained_bytes(shallow)
    assert len(json.dumps(save(deep))) < 3000


def test_a_reader_at_human_speed_lasts_one_to_three_minutes():
    runs = [play(reader, f"test{number}") for number in range(15)]
    assert 60_000 <= median(run.elapsed for run in runs) <= 180_000


def test_a_random_walker_drowns_within_30_seconds():
    assert max(play(random_walker, f"test{number}").elapsed for number in range(200)) < 30_000


@pytest.mark.parametrize("depth", [1, 9, 18, 19, 300])
def test_a_restored_run_goes_on_as_the_saved_one_does(depth):
    run, random = dive(depth), Random(depth)
    run.wait_until(3900 + 4 * depth)
    twin = restore(run.seed, run.version, json.loads(json.dumps(save(run))))
    while not run.drowned:
        assert picture(twin) == picture(run)
        way = random.choice("NESW")
        for each in run, twin:
            each.act(dash(way))
            each.wait_until(each.elapsed + 200)
    assert twin.drowned


@pytest.mark.parametrize("field", ["format", "depth", "times", "thread", "water"])
@pytest.mark.parametrize(
    "value", [None, "?", -1, 1.5, 10**30, [], [1, 2], [9, 3, 1], [[2, 2]], [[1, 1]], {}]
)
def test_a_damaged_save_is_refused(field, value):
    with pytest.raises(MeiroError, match="damaged"):
        restore("deep", 1, save(dive(40)) | {field: value})


@pytest.mark.parametrize("rules", [1, 99])
def test_a_save_from_the_first_release_resumes_whatever_the_rules(rules):
    saved = {
        "format": 1,
        "rules": rules,
        "depth": 5,
        "times": [4000, 4100, 4756],
        "thread": [
            [13, 1],
            [15, 1],
            [17, 1],
            [19, 1],
            [19, 3],
            [17, 3],
            [17, 5],
            [17, 7],
            [15, 7],
            [15, 9],
            [15, 11],
        ],
        "water": "30000002000",
    }
    run = restore("deep", 1, saved)
    assert (run.player, run.depth, run.elapsed, run.flood_gap()) == ((15, 11), 5, 4100, 10)

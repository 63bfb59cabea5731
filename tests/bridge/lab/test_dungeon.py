import re
from pathlib import Path

import pytest

from bench.floor_measures import WALKABLE, Map, measure, route
from meiro import MeiroError, generate_dungeon
from meiro.bridge.lab.dungeon import begin
from meiro.floors import building
from meiro.floors.landmark_maps import DRAWINGS
from meiro.floors.room_kinds import SIZES
from meiro.floors.themes import THEMES
from meiro.slices import finish


def replayed(run):
    rows = [""] * run["height"]
    for frame in run["frames"]:
        for y, row in frame.get("rows", []):
            rows[y] = row
    return tuple(row.ljust(run["width"]) for row in rows)


def walk_with_key(floor, text):
    up, down, walkable = floor.stairs_up, floor.stairs_down, text.where(WALKABLE)
    if floor.pattern != "lock-and-key":
        return route(up, down, walkable - {floor.lock})
    return route(up, floor.key, walkable - {floor.lock}) + route(floor.key, down, walkable)[1:]


def test_the_shortest_walk_does_not_pass_a_locked_door():
    assert len(finish(begin("#/lab/dungeon?seed=abc"))["route"]) - 1 == 98


@pytest.mark.parametrize("size", [(80, 25), (40, 20), (110, 45)])
@pytest.mark.parametrize("depth", range(1, 7))
def test_the_frames_end_at_the_floor_and_account_for_it(size, depth):
    for seed in range(3):
        run = finish(begin(f"#/lab/dungeon?size={size[0]}x{size[1]}&depth={depth}&seed={seed}"))
        floor, frames = generate_dungeon(*size, seed=seed, depth=depth), run["frames"]
        assert replayed(run) == floor.rows
        stages = [frame["stage"] for frame in frames]
        order = ["cycle", "rooms", "loops", "terrain", "map"]
        assert stages == sorted(stages, key=order.index)
        assert set(stages) == set(order)

        measures, text = measure(floor.rows), Map(floor.rows)
        assert sum(frame["event"] == "room" for frame in frames) == measures.rooms
        assert sum(frame.get("closes", 0) for frame in frames) == measures.loops
        assert sum(frame.get("length", 0) for frame in frames) == len(text.where("#"))
        assert len(run["route"]) == len(walk_with_key(floor, text))
        assert run["needsKey"] == (floor.pattern == "lock-and-key")
        for stop in run["stops"]:
            assert floor.rooms[stop["chamber"]].role == stop["role"]


def test_the_fallback_can_be_watched_too(monkeypatch):
    monkeypatch.setattr(building, "ATTEMPTS", 0)
    run = finish(begin("#/lab/dungeon?size=90x30&seed=a"))
    assert replayed(run) == generate_dungeon(90, 30, seed="a").rows


def test_a_link_is_completed_and_only_a_floor_of_the_game_can_be_played():
    run = finish(begin("#/lab/dungeon"))
    seed = run["options"]["seed"]
    assert run["link"] == f"#/lab/dungeon?v=1&size=80x25&depth=1&seed={seed}"
    assert run["play"] == f"#/dungeon?v=1&seed={seed}"
    for fields in "depth=7", "size=60x30":
        assert finish(begin(f"#/lab/dungeon?{fields}"))["play"] is None


@pytest.mark.parametrize(
    ("fields", "code"),
    [("v=3", "newer"), ("depth=0", "range"), ("size=9x9", "floor-size"), ("size=big", "size")],
)
def test_a_bad_link_names_its_fault(fields, code):
    with pytest.raises(MeiroError) as raised:
        finish(begin(f"#/lab/dungeon?{fields}"))
    assert raised.value.code == code


def test_the_page_has_a_name_for_every_theme_kind_and_landmark():
    source = Path(__file__).parents[3] / "web/src/modes/lab/dungeon/names.js"
    named = re.findall(r'(?m)^  "?([a-z-]+)"?: \[', source.read_text("utf-8"))
    assert sorted(named) == sorted([*(theme.name for theme in THEMES), *SIZES, *DRAWINGS])

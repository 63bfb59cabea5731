import subprocess
import sys
from collections import Counter
from dataclasses import FrozenInstanceError
from hashlib import sha256
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import meiro
from floors.golden import GOLDEN
from floors.golden_compact import COMPACT_GOLDEN
from floors.promises import check_sound, check_standard
from meiro import MeiroError, generate_dungeon
from meiro.floors import building, dungeon_snapshots
from meiro.floors.landmark_maps import DRAWINGS
from meiro.floors.landmarks import SMALL_LANDMARKS
from meiro.floors.scales import SCALES

DEPTHS = range(1, 7)


@pytest.fixture(scope="module")
def floors():
    return [generate_dungeon(seed=seed, depth=depth) for seed in range(60) for depth in DEPTHS]


def test_every_standard_floor_meets_the_table(floors):
    for floor in floors:
        check_standard(floor)


def test_floors_use_every_pattern_kind_and_landmark_and_never_repeat(floors):
    patterns = Counter(floor.pattern for floor in floors)
    assert set(patterns) == {"two-ways", "lock-and-key", "vault"}
    assert min(patterns.values()) > len(floors) / 4
    kinds = {room.kind for floor in floors for room in floor.rooms}
    assert (
        " ".join(sorted(kinds))
        == "cavern chapel cross ell gallery hall landmark maze pillared round"
    )
    assert {floor.landmark.name for floor in floors} == set(DRAWINGS) - set(SMALL_LANDMARKS)
    assert len({floor.fingerprint for floor in floors}) == len(floors)


@pytest.mark.parametrize(("tile", "depth"), [('"', 2), ("~", 3), (":", 5)])
def test_a_terrain_has_its_own_depth(floors, tile, depth):
    amounts = Counter()
    for floor in floors:
        amounts[floor.depth] += str(floor).count(tile)
    (first, most), (_, second) = amounts.most_common(2)
    assert first == depth
    assert most > 1.2 * second


def test_the_last_floor_ends_in_its_landmark(floors):
    for floor in floors[5::6]:
        assert floor.stairs_down in floor.rooms[floor.landmark.room].tiles


@pytest.mark.parametrize("size", [(40, 20), (40, 100), (200, 20), (200, 100), (63, 24), (64, 24)])
def test_the_extreme_sizes_are_sound(size):
    for depth in DEPTHS if size != (200, 100) else [5]:
        check_sound(generate_dungeon(*size, seed="edge", depth=depth), *size)


@settings(max_examples=80)
@given(st.integers(40, 130), st.integers(20, 50), st.text(max_size=5), st.integers(1, 1_000_000))
def test_any_size_seed_and_depth_is_sound(width, height, seed, depth):
    check_sound(generate_dungeon(width, height, seed=seed, depth=depth), width, height)


@pytest.mark.parametrize("depth", DEPTHS)
def test_the_fallback_is_itself_a_good_floor(monkeypatch, depth):
    monkeypatch.setattr(building, "ATTEMPTS", 0)
    floor = generate_dungeon(seed="a", depth=depth)
    check_standard(floor)
    assert (floor.seed, floor.depth) == ("a", depth)
    assert floor.rows == generate_dungeon(seed="b", depth=depth + 6).rows
    for size in (40, 20), (79, 60), (131, 26):
        check_sound(generate_dungeon(*size, seed="a", depth=depth), *size)


def test_floors_of_version_2_meet_the_table_and_grow():
    areas = []
    for depth in DEPTHS:
        floors = [generate_dungeon(seed=seed, depth=depth, version=2) for seed in range(15)]
        for floor in floors:
            check_standard(floor)
        areas.append(sum(len(room.tiles) for floor in floors for room in floor.rooms))
    assert areas[0] < areas[1] < min(areas[2:])


@pytest.mark.parametrize("size", [*SCALES, (40, 20), (80, 25)])
def test_version_2_can_fall_back_in_every_theme(monkeypatch, size):
    monkeypatch.setattr(building, "ATTEMPTS", 0)
    for depth in DEPTHS:
        check_sound(generate_dungeon(*size, seed="a", depth=depth, version=2), *size)


@pytest.mark.parametrize(("recipe", "fingerprint"), COMPACT_GOLDEN.items())
def test_golden_fingerprints_of_version_2(recipe, fingerprint):
    seed, depth = recipe
    assert generate_dungeon(seed=seed, depth=depth, version=2).fingerprint == fingerprint


def test_retries_run_out_by_count(monkeypatch):
    plan_journey, plans = building.plan_journey, []

    def out_of_reach(*arguments):
        journey = plan_journey(*arguments)
        plans.append(journey)
        if len(plans) > building.ATTEMPTS:
            return journey
        return journey._replace(stops=tuple(s._replace(spot=(0, 0)) for s in journey.stops))

    monkeypatch.setattr(building, "plan_journey", out_of_reach)
    floor = generate_dungeon(seed="unlucky")
    check_standard(floor)
    assert len(plans) > building.ATTEMPTS
    monkeypatch.undo()
    monkeypatch.setattr(building, "ATTEMPTS", 0)
    assert floor == generate_dungeon(seed="unlucky")


@pytest.mark.parametrize(("recipe", "fingerprint"), GOLDEN.items())
def test_golden_fingerprints(recipe, fingerprint):
    width, height, seed, depth = recipe
    floor = generate_dungeon(width, height, seed=seed, depth=depth)
    assert floor.fingerprint == sha256(str(floor).encode()).hexdigest()[:16] == fingerprint


def test_a_floor_owes_nothing_to_those_before_it_or_to_hashing(floors):
    code = "import meiro; print(meiro.generate_dungeon(seed=59, depth=6).fingerprint)"
    for hash_seed in "12":
        environment = {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": meiro.__path__[0] + "/.."}
        output = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
        assert output.strip() == floors[-1].fingerprint


def test_interleaved_floors_match_separate_ones():
    runs = [dungeon_snapshots(80, 25, seed, 4, 1) for seed in "ab"]
    for seed, steps in zip("ab", zip(*zip_longest(*runs), strict=True), strict=True):
        last = next(step for step in reversed(steps) if step)
        assert last.draft.rows() == generate_dungeon(seed=seed, depth=4).rows


def test_seeds():
    assert generate_dungeon(seed=42) == generate_dungeon(seed="42")
    assert generate_dungeon(seed="e\u0301") == generate_dungeon(seed="\xe9")
    drawn = generate_dungeon()
    assert generate_dungeon(seed=drawn.seed) == drawn != generate_dungeon()


def test_a_floor_cannot_change_and_is_rock_outside(floors):
    floor = floors[0]
    with pytest.raises(FrozenInstanceError):
        floor.depth = 2
    assert hash(floor) == hash(generate_dungeon(seed=0))
    assert floor.tile(*floor.stairs_up) == "<"
    assert {floor.tile(x, y) for x, y in [(-1, 9), (9, -1), (80, 9), (9, 25)]} == {" "}
    assert repr(floor) == "<Floor of 80x25 tiles, seed '0', depth 1>"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"width": 39}, "size 39x25 is too small: a floor is from 40x20 to 200x100 tiles"),
        ({"height": 19}, "size 80x19 is too small"),
        ({"width": 201}, "size 201x25 is too large"),
        ({"height": 10**5000}, "too large"),
        ({"width": 80.0}, "width must be a whole number"),
        ({"depth": 0}, "depth must be a whole number from 1"),
        ({"version": 3}, "needs a newer Meiro"),
        ({"seed": 1.5}, "seed must be text"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(MeiroError, match=message):
        generate_dungeon(**arguments)

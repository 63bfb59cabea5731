import random
from fractions import Fraction

import pytest

from meiro.games.sight import visible_tiles, within


def scattered(seed, side=13, percent=25):
    """The open tiles of a square strewn with walls."""
    dice = random.Random(seed)
    return {(x, y) for x in range(side) for y in range(side) if dice.randrange(100) >= percent}


def clear_line(a, b, floor):
    """Whether the line between two centres passes, in each row or column, over an open tile."""
    steps = max(abs(a[0] - b[0]), abs(a[1] - b[1]))
    for step in range(1, steps):
        x, y = (p + Fraction(step * (q - p), steps) for p, q in zip(a, b, strict=True))
        near = [(i, j) for i in (int(x), int(x) + 1) for j in (int(y), int(y) + 1)]
        if not any(t in floor for t in near if 2 * max(abs(t[0] - x), abs(t[1] - y)) <= 1):
            return False
    return True


@pytest.mark.parametrize("seed", range(12))
def test_sight_is_symmetric_and_follows_a_clear_line(seed):
    floor = scattered(seed)
    sight = {at: visible_tiles(at, lambda tile: tile not in floor, 7) for at in floor}
    for a in floor:
        for b in sight[a] & floor:
            assert a in sight[b]
            assert a > b or clear_line(a, b, floor)


def test_all_of_a_room_and_its_walls_is_seen_from_anywhere_in_it():
    floor = {(x, y) for x in range(1, 12) for y in range(1, 5)}
    room = {(x, y) for x in range(13) for y in range(6)}
    for at in floor:
        assert visible_tiles(at, lambda tile: tile not in floor, 20) == room


def test_a_pillar_casts_a_shadow():
    seen = visible_tiles((0, 0), lambda tile: tile == (2, 0), 6)
    assert [x for x in range(7) if (x, 0) in seen] == [0, 1, 2]
    assert (5, 2) in seen


@pytest.mark.parametrize("radius", range(7))
def test_open_ground_is_seen_as_far_as_the_radius(radius):
    square = [(x, y) for x in range(-9, 10) for y in range(-9, 10)]
    circle = {tile for tile in square if within((0, 0), tile, radius)}
    assert visible_tiles((0, 0), lambda tile: False, radius) == circle
    assert max(x for x, _ in circle) == radius

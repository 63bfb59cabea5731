"""The measures see each fault in a map that was drawn to have it."""

import pytest

from bench.floor_measures import FAULTS, measure

GOOD = """
---------   -----
|...|...|   |...|
|.<.+...+###+.>.|
|...|...|   |...|
--+---+--   -----
  #   #
  #   #
--+---+--
|.......|
---------
"""


def edited(tile="", points=()):
    rows = [list(row.ljust(17)) for row in GOOD.strip("\n").split("\n")]
    for x, y in points:
        rows[y][x] = tile
    return ["".join(row) for row in rows]


def test_a_good_map():
    measures = measure(edited())
    assert not any(getattr(measures, fault) for fault in FAULTS)
    assert measures[len(FAULTS) :] == (4, 1, 7 / 34, 6 / 13, 3 / 4)


@pytest.mark.parametrize(
    ("fault", "tile", "points"),
    [
        ("touching_doors", "+", [(4, 1)]),
        ("blocks", "#", [(3, 5), (3, 6)]),
        ("dead_ends", "#", [(10, 3)]),
        ("unreachable", "O", [(13, 2)]),
        ("doors_by_corners", "+", [(3, 4)]),
        ("corridor_by_walls", "#", [(9, 1)]),
    ],
)
def test_each_fault_is_seen(fault, tile, points):
    assert getattr(measure(edited(tile, points)), fault)


def test_two_links_between_the_same_rooms_are_no_loop():
    assert measure(edited(".", [(4, 1), (4, 2), (4, 3)])).loops == 0

"""The sets of tiles, the corridors and the landmarks, each on its own."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.floor_measures import route, walk
from meiro.floors.corridors import join, join_at
from meiro.floors.draft import Draft
from meiro.floors.landmark_maps import DRAWINGS
from meiro.floors.landmarks import landmark_shape
from meiro.floors.placement import place_first
from meiro.floors.room_kinds import outlined
from meiro.floors.tile_sets import EAST_SIDE, NORTH_SIDE, WEST_SIDE, Board, board_of

TILES = {(x, y) for x in range(9) for y in range(6)}


@given(st.sets(st.sampled_from(sorted(TILES)), max_size=20), st.data())
def test_floods_agree_with_a_plain_search(solid, data):
    board, ground = Board(9, 6), TILES - solid
    start = data.draw(st.sampled_from(sorted(ground)))
    bits = sum(board.spot(*point) for point in ground)
    reached = set(walk(start, ground))
    assert set(board.listed(board.flood(board.spot(*start), bits))) == reached
    rings = board.ripples(board.spot(*start), bits)
    steps = {point: number for number, ring in enumerate(rings) for point in board.listed(ring)}
    assert steps == {point: len(route(start, point, ground)) - 1 for point in reached}


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_landmark_can_be_entered_from_each_side_and_walked_all_over(name):
    rows = DRAWINGS[name].strip("\n").split("\n")
    tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    (honour,) = [point for point, tile in tiles.items() if tile == "*"]
    ground = {point for point, tile in tiles.items() if tile in ".*g~"}
    assert set(walk(honour, ground)) == ground
    assert all(landmark_shape(board_of(80, 25), name, False).gates)


def closets(*spots):
    draft = Draft(Board(19, 10))
    shape = outlined(draft.board, "hall", draft.board.box(1, 1, 3, 3), (3, 3), (2, 2))
    for spot in spots:
        draft = place_first(draft, "side", shape, spot)
    return draft


def drawn(draft, passage):
    return "".join(f"\n{row.rstrip()}" for row in draft.with_passage(passage).rows()).rstrip()


def test_rooms_that_share_a_wall_get_one_door_and_those_that_only_touch_get_none():
    draft = closets((2, 2), (6, 2))
    assert drawn(draft, join(draft, 0, 1)).split()[2] == "|...+...|"
    assert join(closets((2, 2), (7, 2)), 0, 1) is None


def test_a_corridor_turns_as_late_as_it_can():
    """Two jogs cost the same here. The search's tie order picks this one, for ever."""
    draft = closets((2, 2), (11, 6))
    at = draft.board.row_length
    passage = join_at(draft, (0, 1), (2 * at + 4, EAST_SIDE), (6 * at + 9, WEST_SIDE))
    assert (
        drawn(draft, passage)
        == """
-----
|...|
|...+###
|...|  #
-----  # -----
       # |...|
       ##+...|
         |...|
         -----"""
    )


def test_no_corridor_squeezes_past_a_wall():
    clear, blocked = closets((2, 2), (10, 7)), closets((2, 2), (10, 7), (13, 2))
    at = clear.board.row_length
    doorways = (2 * at + 4, EAST_SIDE), (5 * at + 10, NORTH_SIDE)
    assert join_at(clear, (0, 1), *doorways).corridor.bit_count() == 8
    assert join_at(blocked, (0, 1), *doorways) is None

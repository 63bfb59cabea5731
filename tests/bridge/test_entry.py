import pytest

from linked import maze_from_link
from meiro.bridge.entry import resolve

TODAY, ROOM = "2027-01-31", (390, 590)


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("#/daily", "#/daily?v=2&date=2027-01-31"),
        ("#/daily?v=2", "#/daily?v=2&date=2027-01-31"),
        ("#/path", "#/path?v=1&stage=3"),
    ],
)
def test_a_menu_entry_opens_the_newest_or_the_next(address, link):
    assert resolve(address, TODAY, ROOM, [1, 2]) == link


@pytest.mark.parametrize(
    "address",
    ["#/daily?v=1", "#/daily?date=2027-01-04", "#/daily?v=2&date=2027-01-04&run=x", "#/maze?v=1"],
)
def test_a_link_with_fields_keeps_its_meaning(address):
    assert resolve(address, TODAY, ROOM, []) == address


@pytest.mark.parametrize("room", [(320, 320), (390, 590), (540, 345), (976, 755), (2256, 1395)])
def test_the_first_maze_has_the_rooms_shape_and_cells_for_a_thumb(room):
    maze = maze_from_link(resolve("", TODAY, room, []))
    across, down = room[0] / maze.columns, room[1] / maze.rows
    assert min(across, down) >= 36 and 0.85 < across / down < 1.18


def test_no_room_at_all_still_gives_a_maze():
    assert maze_from_link(resolve("#/maze", TODAY, (0, 0), [])).columns == 5

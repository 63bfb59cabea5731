import pytest

import meiro
from meiro import limits
from meiro.bridge.lab import maps
from meiro.bridge.lab.maps import carried, edited, read_ground, read_link, with_fields
from meiro.links import Link
from meiro.map_code import decode_map, encode_map
from meiro.slices import finish
from search.tile_maps import drawn

YARD = drawn("S.#. ..#G ...G")


def link_of(maze):
    return f"#/lab/search?v=1&map={encode_map(maze)}&search=bfs"


def ground_of(link):
    return finish(read_ground(read_link(link)))


def after(maze, *edits, pinned=True):
    """The map in the link that some edits lead to."""
    orders = [dict(zip(("kind", "x", "y", "index"), edit, strict=False)) for edit in edits]
    link = Link.parse(finish(edited(link_of(maze), orders, pinned)))
    assert link.text("search") == "bfs"
    return decode_map(link.text("map"))


def test_a_bare_link_is_completed_and_then_stays_as_it_is():
    link = ground_of("#/lab/check").describe("lab/check")["link"]
    assert link.startswith("#/lab/check?v=1&ground=maze&algorithm=eller&size=13x9&seed=")
    assert ground_of(link).describe("lab/check")["link"] == link


def test_a_maze_is_the_one_that_the_library_makes():
    ground = ground_of("#/lab/search?algorithm=prim&size=7x5&seed=%E8%BF%B7&braid=40")
    assert ground.maze == meiro.generate_maze(7, 5, algorithm="prim", seed="迷", braid=40)


@pytest.mark.parametrize(
    "fields", ["ground=field&size=1x1", "ground=field", "ground=dungeon&seed=a"]
)
def test_the_other_grounds_have_a_route(fields):
    assert meiro.solve(ground_of(f"#/lab/search?{fields}").maze).length > 0


@pytest.mark.parametrize(
    "field", ["v=3", "ground=moon", "size=0", "size=9999", "braid=101", "map=1x"]
)
def test_a_bad_field_is_named(field):
    with pytest.raises(meiro.MeiroError, match="^" + field.split("=")[0]):
        ground_of(f"#/lab/search?{field}")


def test_walls_are_drawn_erased_and_toggled():
    edits = ("wall", 1, 0), ("wall", 2, 0), ("open", 2, 1), ("open", 0, 1), ("toggle", 0, 2)
    assert after(YARD, *edits) == drawn("S##. ...G #..G")


def test_the_start_and_each_goal_move():
    assert after(YARD, ("start", 0, 1), ("goal", 0, 2, 1)) == drawn("..#. S.#G G...")


@pytest.mark.parametrize(
    "edit",
    [
        ("wall", 0, 0),
        ("toggle", 3, 2),
        ("wall", 4, 0),
        ("toggle", -1, 0),
        ("start", 2, 0),
        ("goal", 9, 9),
        ("goal", 3, 2),
    ],
)
def test_an_edit_that_makes_no_sense_changes_nothing(edit):
    assert after(YARD, edit) == YARD


def test_ends_that_are_not_pinned_make_way_for_a_wall_until_no_passage_is_left():
    walled = after(drawn("SG"), ("toggle", 0, 0), pinned=False)
    assert (str(walled), walled.start) == ("# \n", (1, 0))
    assert after(walled, ("toggle", 1, 0), pinned=False) == walled


def test_an_edit_replaces_the_ground_with_a_map_and_a_new_ground_replaces_the_map():
    link = "#/lab/search?v=1&ground=maze&size=3x3&seed=a%26b&rival=bfs"
    changed = finish(edited(link, [{"kind": "open", "x": 0, "y": 0}], True))
    assert set(Link.parse(changed).raw) == {"v", "rival", "map"}
    assert with_fields(changed, {"ground": "field"}) == "#/lab/search?v=1&rival=bfs&ground=field"
    assert with_fields(link, {"rival": None}) == link.removesuffix("&rival=bfs")


def test_an_edited_map_too_long_for_a_link_is_held_and_not_offered_for_sharing(monkeypatch):
    monkeypatch.setattr(limits, "LINK_LENGTH", 400)
    link = finish(
        edited("#/lab/check?size=40x40&seed=a", [{"kind": "open", "x": 0, "y": 0}], False)
    )
    monkeypatch.setattr(maps, "_last", None)
    ground = ground_of(link)
    assert not ground.maze.is_wall(0, 0)
    handle, code = ground.describe("lab/check")["held"]
    assert (maps.held_in(link), decode_map(code)) == (handle, ground.maze)


def test_mud_is_painted_and_erased_and_takes_the_link_to_version_2():
    def brush(link, kind, *tiles):
        return finish(edited(link, [{"kind": kind, "x": x, "y": y} for x, y in tiles], True))

    muddy = brush(link_of(YARD), "mud", (1, 0), (2, 0), (0, 1), (1, 1), (4, 0))
    assert muddy == link_of(YARD).replace("v=1", "v=2") + "&mud=1-1-2-2-6"
    assert ground_of(muddy).mud == {1, 4, 5}
    assert not ground_of(muddy.replace("v=2", "v=1")).mud
    assert ground_of(brush(muddy, "wall", (1, 1))).mud == {1, 4}
    assert brush(muddy, "open", (1, 0), (0, 1), (1, 1)) == link_of(YARD)
    assert "mud" not in with_fields(muddy, {"ground": "field"})


@pytest.mark.parametrize("mud", ["", "1-2", "1-12", "-12", "6--6", "１２"])
def test_mud_that_does_not_fit_the_map_is_refused(mud):
    with pytest.raises(meiro.MeiroError, match=r"^mud .* 12 places"):
        ground_of(f"#/lab/search?v=2&map={encode_map(YARD)}&mud={mud}")


def test_a_map_is_carried_to_a_view_that_keeps_its_own_options():
    search = "#/lab/search?v=2&ground=field&size=1x1&mud=0-9&rival=bfs&weight=200&step=3"
    check = carried(search, "#/lab/check?v=1&map=1x&look=digits&step=8")
    assert check == "#/lab/check?v=2&ground=field&size=1x1&mud=0-9&look=digits"
    assert carried(check, search) == search

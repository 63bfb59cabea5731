import math
from itertools import pairwise

import pytest

import meiro
from linked import maze_from_link
from meiro.bridge import maze, maze_links, today
from meiro.passages import COMPASS
from meiro.slices import finish


def begin(link):
    return finish(maze.begin(link, "2027-01-04"))


@pytest.mark.parametrize("grid", ["hex", "triangle", "circle"])
def test_each_signpost_and_spoken_way_names_a_key_that_leads_there(grid):
    link = f"#/maze?v=2&grid={grid}&size=6&algorithm=prim&braid=100&seed=a"
    begin(link)
    made, state = maze_from_link(link), maze.restart()
    for x, y, *_ in maze.solution()["path"][1:]:
        signposts = state["signposts"]
        assert len(signposts) == len(made.neighbours(int(state["player"])))
        assert [COMPASS[way] for way in state["ways"]] == [sign["key"] for sign in signposts]
        for sign in signposts:
            for angle in sign["key"], sign["angle"]:
                assert maze.move("step", 0, angle)["place"] == sign["to"]
                maze.resume(state["code"])
        state = maze.move("trace", 0, x=x, y=y)
    assert state["won"]


def test_a_line_round_a_ring_cuts_no_corner():
    hub = begin("#/maze?v=2&grid=circle&size=5&seed=a")["goals"][0]
    line = maze.solution()["path"]
    arcs = [(before, point[2][0]) for before, point in pairwise(line) if len(point) > 2]
    assert arcs
    for before, spots in arcs:
        assert spots[0] == before[:2]
        inner = min(math.dist(hub, end) for end in (spots[0], spots[-1]))
        middles = [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(spots)]
        assert min(math.dist(hub, middle) for middle in middles) > inner - 0.05


def test_a_level_or_the_next_maze_keeps_the_grid_and_the_shape():
    first = begin(maze_links.chosen("triangle", "star"))
    second = begin(maze.level_link("first"))
    third = begin(maze.next_link())
    assert first["form"] == second["form"] == third["form"]
    assert (first["level"], second["level"], third["level"]) == (None, "first", "first")
    assert second["link"] != third["link"]


def test_the_form_holds_what_makes_the_maze_that_a_level_chose():
    game = begin("#/maze?v=2&grid=hex&level=easy&seed=a")
    fields = game["form"] | {name: game["recipe"][name] for name in ("algorithm", "seed")}
    link = maze_links.custom(*map(str, game["size"]), fields)
    assert maze_from_link(link).fingerprint == game["fingerprint"]


def test_every_offer_of_the_menu_makes_a_maze():
    for row in maze_links.menu()["grids"]:
        for shape, offer in ("", row["whole"]), ("heart", row["shaped"]):
            for algorithm in offer["algorithms"] if offer else ():
                fields = {"grid": row["name"], "shape": shape, "algorithm": algorithm}
                assert meiro.check(maze_from_link(maze_links.custom("20", "20", fields))).perfect


def test_today_names_a_grid_only_where_the_link_has_one():
    fields = "grid=hex&shape=heart&seed=a"
    old, new = today.describe([f"#/maze?{fields}", f"#/maze?v=2&level=first&{fields}"])
    assert (old["grid"], old["shape"]) == ("", "")
    assert (new["grid"], new["shape"], new["level"]) == ("hex", "heart", "first")

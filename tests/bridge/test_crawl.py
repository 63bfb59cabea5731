import json

import pytest

from games.crawl.scenes import Scene
from meiro.bridge import crawl
from meiro.errors import MeiroError
from meiro.games.crawl import saves

TODAY, IN_TOKYO = "2027-01-31", "2027-02-01"


def begin(drawing, **options):
    save = json.dumps(saves.save(Scene(drawing, **options).game))
    return crawl.begin("scene", 1, save)["frame"]


@pytest.mark.parametrize(
    ("address", "link"),
    [
        ("#/dungeon?seed=a%20b&x=1", "#/dungeon?v=1&seed=a%20b"),
        ("#/dungeon?date=today", f"#/dungeon?v=1&date={TODAY}"),
        ("#/dungeon?v=2&date=today", f"#/dungeon?v=2&date={IN_TOKYO}"),
        ("#/dungeon?date=2028-02-29", "#/dungeon?v=1&date=2028-02-29"),
    ],
)
def test_a_link_is_completed(address, link):
    found = crawl.identify(address, TODAY, IN_TOKYO)
    assert found["link"] == link
    assert crawl.identify(link, "2030-01-01", "2030-01-01") == found


def test_a_bare_link_draws_a_seed_of_the_newest_kind():
    first, second = (crawl.identify("#/dungeon", TODAY, TODAY) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert first["link"].startswith("#/dungeon?v=2&seed=")
    assert crawl.identify("#/dungeon?x=1", TODAY, TODAY)["version"] == 1


@pytest.mark.parametrize("query", ["v=3", "date=2027-02-30", "seed=%zz"])
def test_a_bad_link_names_its_field(query):
    with pytest.raises(MeiroError, match=query.split("=")[0]):
        crawl.identify(f"#/dungeon?{query}", TODAY, TODAY)


@pytest.mark.parametrize("save", ["{", "[]", json.dumps(saves.save(Scene("@").game))])
def test_a_broken_or_foreign_save_is_refused(save):
    with pytest.raises(MeiroError) as refusal:
        crawl.begin("another", 1, save)
    assert refusal.value.code == "save"


def test_a_frame_shows_only_what_the_player_knows():
    frame = begin("@+.r!")
    assert (frame["map"], frame["monsters"], frame["things"]) == ([".+???"], [], [])


def test_a_journey_goes_a_step_at_a_time():
    begin("@...")
    frames = [crawl.set_out([3, 0])]
    while frames[-1]["more"]:
        frames.append(crawl.go_on())
    assert [frame["player"]["at"][0] for frame in frames] == [1, 2, 3, 3]


def hold():
    frame = crawl.hold()
    while frame["more"]:
        frame = crawl.go_on()
    return frame


@pytest.mark.parametrize(
    ("drawing", "options", "turns", "gap"),
    [
        ("@.....r", {}, 5, 1),
        ("@.....r", {"weapon": "spear"}, 4, 2),
        ("@.....h", {}, 2, 2),  # it could bite from here
        ("@.....B", {}, 5, 1),
        ("@.....a", {}, 1, 6),
        ("@.....r", {"shove_wait": 2}, 2, 4),
        ("@+....r", {}, 5, 1),
    ],
)
def test_holding_lasts_until_there_is_something_to_decide(drawing, options, turns, gap):
    begin(drawing, **options)
    frame = hold()
    assert (frame["turn"], frame["monsters"][0]["at"]) == (turns, (gap, 0))
    assert frame["player"]["health"] == frame["player"]["max_health"]


def test_holding_gives_up_when_nothing_comes():
    begin("@..")
    frame = hold()
    assert (frame["turn"], frame["events"]) == (12, [{"type": "quiet"}])


def test_holding_is_refused_under_a_blow():
    begin("@r")
    frame = hold()
    assert (frame["turn"], frame["events"]) == (0, [{"type": "refused", "why": "upon-you"}])


def test_a_save_of_another_version_is_another_dungeon():
    with pytest.raises(MeiroError, match="another dungeon"):
        crawl.begin("scene", 2, json.dumps(saves.save(Scene("@").game)))


def test_exploring_is_refused_while_hunted():
    begin("@...r")
    frame = crawl.set_out()
    assert (frame["turn"], frame["events"]) == (0, [{"type": "refused", "why": "threatened"}])


def test_picking_a_monster_within_reach_strikes_it():
    begin("@.r", weapon="spear")
    assert crawl.set_out([2, 0])["kills"] == 1

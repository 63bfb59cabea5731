"""Whole games, played by the bots."""

import json
from itertools import islice
from pathlib import Path

import pytest

from bench.bots import BOTS, turns_of
from meiro.errors import MeiroError
from meiro.games.crawl import saves, tables
from meiro.games.crawl.ground import WALKABLE, distance
from meiro.games.crawl.state import Action
from meiro.games.crawl.stocking import stock_level
from meiro.games.crawl.turns import new_game, play
from meiro.games.crawl.view import view_of

OLD_SAVE = Path(__file__).with_name("save-format-1.json")


def through_json(game):
    return saves.load(json.loads(json.dumps(saves.save(game))))


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("seed", "version"), [("one", 1), ("two", 1), ("three", 1), ("one", 2)])
def test_a_game_ends_and_every_wound_was_foreseeable(bot, seed, version):
    game = new_game(seed, version)
    before = view_of(game)
    for action, events in turns_of(game, BOTS[bot]()):
        at = game.player.at
        for cause in [event["cause"] for event in events if event["type"] == "wounded"]:
            if cause in ("fire", "bomb"):
                assert at in before.fire or action.what == "bomb"
                continue
            culprits = [monster for monster in before.monsters if monster.kind == cause]
            assert culprits
            assert at in before.marked or tables.MONSTERS[cause].damage < 3
        places = [at, *(monster.at for monster in game.level.monsters)]
        assert len(set(places)) == len(places)
        before = view_of(game)
        assert all(max(abs(x - at[0]), abs(y - at[1])) <= tables.SIGHT for x, y in before.visible)
    assert game.outcome != "playing"


@pytest.mark.parametrize("version", [1, 2])
def test_saving_and_loading_at_every_turn_changes_nothing(version):
    game, twin = new_game("snapshot", version), new_game("snapshot", version)
    for action, events in turns_of(game, BOTS["careful"]()):
        twin = through_json(twin)
        assert play(twin, action) == events
    assert game.level.depth > 2
    assert saves.save(twin) == saves.save(game)


def test_a_floor_is_the_same_however_those_above_were_played():
    floors = []
    for bot in ("careful", "rush"):
        game = new_game("same")
        game.player.health = game.player.max_health = game.player.oil = 999
        next(turn for turn in turns_of(game, BOTS[bot]()) if game.level.depth == 3)
        level = saves.save(game)["level"]
        floors.append([game.turn, level["terrain"], level["things"], level["offers"]])
        floors[-1].append([(m.kind, m.at, m.mood, m.loot) for m in game.level.monsters])
    assert floors[0][0] != floors[1][0]
    assert floors[0][1:] == floors[1][1:]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("version", [1, 2])
def test_every_floor_is_fit_to_play(seed, version):
    for depth in range(1, tables.FLOORS + 1):
        level, start = stock_level(str(seed), depth, version)
        things, kinds = list(level.things.values()), [monster.kind for monster in level.monsters]
        assert things.count("shrine") == 1
        assert len(set(level.offers)) == 3
        assert things.count("relic") == kinds.count("warden") == (depth == tables.FLOORS)
        places = [start, *level.things, *(monster.at for monster in level.monsters)]
        assert len(set(places)) == len(places)
        assert all(level.tile(at) in WALKABLE for at in places)
        assert depth > 1 or kinds[0] == "rat"


def test_a_beetle_lies_where_it_wakes_at_the_first_stairs():
    for seed in range(20):
        level, _ = stock_level(str(seed), 1, 2)
        (beetle,) = (monster for monster in level.monsters if monster.kind == "beetle")
        assert distance(beetle.at, level.stairs) <= tables.WAKING_DISTANCE


def test_a_save_in_the_first_format_loads_and_plays_on():
    snapshot = json.loads(OLD_SAVE.read_text("utf-8"))
    game = saves.load(snapshot)
    assert json.loads(json.dumps(saves.save(game)["level"])) == snapshot["level"]
    assert any(monster.plan for monster in game.in_sight())
    list(islice(turns_of(game, BOTS["careful"]()), 50))
    assert game.turn > snapshot["turn"]


def test_later_balancing_leaves_a_save_whole_and_is_named_in_it(monkeypatch):
    snapshot = json.loads(OLD_SAVE.read_text("utf-8"))
    monkeypatch.setattr(tables, "RULES", 99)
    for kind, breed in tables.MONSTERS.items():
        monkeypatch.setitem(tables.MONSTERS, kind, breed._replace(health=1))
    game = saves.load(snapshot)
    healths = [monster["health"] for monster in snapshot["level"]["monsters"]]
    assert [monster.health for monster in game.level.monsters] == healths
    assert game.rules == [1, 99]


def spoiled(data):
    """Copies of JSON data, each with one part missing or wrong."""
    yield from (None, "x", -1, [], 10**9)
    if isinstance(data, dict):
        for key, value in data.items():
            yield {name: item for name, item in data.items() if name != key}
            yield from ({**data, key: bad} for bad in spoiled(value))
    elif isinstance(data, list) and data:
        yield from ([bad, *data[1:]] for bad in spoiled(data[0]))


def test_a_damaged_save_is_refused_or_else_harmless():
    snapshot = json.loads(OLD_SAVE.read_text("utf-8"))
    snapshot["level"]["monsters"].sort(key=lambda monster: not monster["plan"])
    refused = 0
    for bad in spoiled(snapshot):
        try:
            game = saves.load(bad)
        except MeiroError:
            refused += 1
            continue
        for action in (Action("wait"), Action("move", "E"), Action("use", "potion")):
            play(game, action)
            view_of(game)
        saves.save(game)
    assert refused > 200


def test_a_save_from_a_newer_release_says_so():
    with pytest.raises(MeiroError, match="newer Meiro"):
        saves.load({**saves.save(new_game("new")), "format": saves.FORMAT + 1})

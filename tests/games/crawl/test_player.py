"""Weapons, the shove, items, upgrades and the ground."""

import pytest

from games.crawl.scenes import Scene
from meiro.games.crawl import saves, tables
from meiro.games.crawl.state import Action
from meiro.games.crawl.tables import HEALTH, ITEMS, UPGRADES, WEAPONS
from meiro.games.crawl.turns import new_game, play

CROWD = """
    BB..
    B@BB
    ..B.
"""


def blessed(upgrade, drawing, **options):
    scene = Scene(drawing, **options)
    scene.level.things[scene.player.at], scene.level.offers = "shrine", [upgrade]
    assert scene.act("choose", upgrade).told("blessed")
    return scene


@pytest.mark.parametrize(
    ("weapon", "struck"),
    [
        ("dagger", {(2, 1)}),
        ("spear", {(2, 1), (3, 1)}),
        ("axe", {(0, 0), (1, 0), (0, 1), (2, 1), (2, 2)}),
    ],
)
def test_each_weapon_has_its_shape(weapon, struck):
    assert {hit["at"] for hit in Scene(CROWD, weapon=weapon).do("E").told("hit")} == struck


def test_a_spear_is_best_at_its_tip_and_does_not_pass_a_pillar():
    tip = Scene("@.B", weapon="spear").do("E").wounds("brute")
    assert tip == WEAPONS["spear"].damage > Scene("@B", weapon="spear").do("E").wounds("brute")
    assert Scene("@OB", weapon="spear").act("move", "E").told("refused")


def test_a_spear_does_not_turn_a_dodge_into_a_thrust():
    scene = Scene(
        """
        a::
        @.B
        """,
        weapon="spear",
    )
    scene["brute"].dazed = 9
    assert scene.do(".E").player.at == (1, 1)


def test_taking_a_weapon_leaves_the_old_one():
    scene = Scene("@)").do("E").act("take")
    assert (scene.player.weapon, scene.level.things) == ("spear", {(1, 0): "dagger"})


def test_a_shove_pushes_two_tiles_stops_an_attack_and_must_recover():
    scene = Scene("@B...").do(".e").shows("@..B.")
    assert scene.hurt == 0
    assert scene.player.shove_wait == tables.SHOVE_COOLDOWN
    assert scene.act("shove", "E").events == [{"type": "refused", "why": "winded"}]


def test_a_shove_into_another_monster_hurts_both_and_into_a_chasm_kills():
    scene = Scene("@Bq").do("e")
    assert scene.wounds("brute") == scene.wounds("boar") == tables.CRASH_DAMAGE
    Scene("@B.:").do("e").shows("@..:")


def test_a_potion_heals_up_to_the_most():
    assert Scene("@", health=1).use("potion").player.health == 1 + ITEMS["potion"].power
    assert Scene("@", health=HEALTH - 1).use("potion").hurt == 0


def test_oil_brings_back_the_light():
    scene = Scene("@......", oil=1)
    assert (6, 0) not in scene.view.visible
    assert (6, 0) in scene.use("oil").view.visible


def test_a_knife_flies_over_a_chasm():
    assert Scene("@::B").use("knife", "brute").wounds("brute") == ITEMS["knife"].power


def test_a_bomb_hurts_all_around_and_sets_grass_burning_as_far_as_water():
    scene = Scene('@:B"""~"').use("bomb", "brute").shows('@:B^""~"')
    assert scene.wounds("brute") == ITEMS["bomb"].power
    scene.do("..").shows('@:B^^^~"')
    assert scene.wounds("brute") == ITEMS["bomb"].power + 2 * tables.FIRE_DAMAGE
    assert "".join(scene.do("." * 5).level.terrain.values()) == '.:.,,,~"'


def test_a_bomb_hurts_its_thrower_unless_in_water():
    assert Scene("@B").use("bomb", "brute").hurt == ITEMS["bomb"].power
    assert Scene("@~B", mood="asleep").do("E").use("bomb", "brute").hurt == 0


def test_a_bell_stops_all_in_sight():
    scene = Scene("rr@BOr").do(".").use("bell")
    assert [bool(monster.dazed) for monster in scene.level.monsters] == [True] * 3 + [False]
    assert scene.hurt == scene.do("." * (ITEMS["bell"].power - 1)).hurt == 1


def test_a_mirror_gives_a_monster_the_blow_meant_for_the_player():
    scene = Scene("q:.@B").do(".").use("mirror", "boar").shows("@:.qB")
    assert (scene.hurt, scene.wounds("boar")) == (0, tables.MONSTERS["brute"].damage)


def test_a_key_opens_the_lock():
    scene = Scene("k@=.")
    assert scene.act("move", "E").events == [{"type": "refused", "why": "locked"}]
    assert not scene.do("WEEE").shows("..'@").player.has_key


def test_grass_hides_a_monster_but_not_the_ground():
    view = Scene('@".r').view
    assert (view.monsters, view.memory[3, 0]) == ([], ".")


def test_the_map_is_remembered_and_monsters_are_not():
    view = Scene("......@.:r").do("WWWW").view
    assert (view.monsters, view.memory[9, 0], (9, 0) in view.visible) == ([], ".", False)


@pytest.mark.parametrize(
    "action",
    [
        ("move", "N"),
        ("move", "W"),
        ("move", "E"),
        ("move", "up"),
        ("shove", "N"),
        ("use", "potion"),
        ("use", "oil"),
        ("use", "bomb", (1, 2)),
        ("use", "knife"),
        ("use", "knife", (3, 0)),
        ("use", "knife", (1, 2)),
        ("use", "mirror", (0, 0)),
        ("use", "sandwich"),
        ("take",),
        ("choose", "vigour"),
        ("descend",),
        ("dance",),
    ],
)
def test_an_illegal_action_changes_nothing(action):
    scene = Scene("b@=r\n .\n c", items={"potion": 1, "oil": 1, "knife": 1, "mirror": 1})
    scene.level.terrain[0, 0] = ":"
    if action == ("move", "W"):
        scene.level.monsters.pop(0)
    before = saves.save(scene.game)
    assert [event["type"] for event in scene.act(*action).events] == ["refused"]
    assert saves.save(scene.game) == before


def test_death_is_final():
    scene = Scene("r@r", health=1).do(".")
    assert (scene.game.outcome, scene.game.cause, len(scene.told("died"))) == ("lost", "rat", 1)
    assert scene.use("potion").events == [{"type": "refused", "why": "over"}]


def test_a_shrine_grants_one_gift():
    assert blessed("edge", "@").act("choose", "edge").told("refused")


def test_gifts_for_the_body():
    assert blessed("vigour", "@").player.health == HEALTH + UPGRADES["vigour"].power
    healing = ITEMS["potion"].power + UPGRADES["herbs"].power
    assert blessed("herbs", "@", health=1).use("potion").player.health == 1 + healing
    assert blessed("salamander", "@b").do(".").hurt == 0
    scene = blessed("grit", "@B", health=1).do(".")
    assert (scene.player.health, scene.player.upgrades) == (UPGRADES["grit"].power, [])


def test_gifts_for_arms():
    assert blessed("edge", "@B").do("E").wounds("brute") == WEAPONS["dagger"].damage + 1
    assert blessed("quick", "@B..").do("e").player.shove_wait == tables.SHOVE_COOLDOWN - 2
    assert blessed("spikes", "@B..").do("e").wounds("brute") == UPGRADES["spikes"].power
    assert blessed("momentum", "@B:").do("e").player.shove_wait == 0
    plain, keen = Scene(".@B").do(".WEE"), blessed("riposte", ".@B").do("WEE")
    assert (plain.count("brute"), keen.count("brute")) == (1, 0)


def test_gifts_of_craft():
    assert blessed("wick", "@", oil=1).player.oil == tables.LANTERN + UPGRADES["wick"].power - 1
    assert blessed("softstep", "@..B", mood="asleep").do("EE")["brute"].mood == "asleep"
    assert blessed("chart", "@+.!").view.things == {(3, 0): "potion"}
    assert blessed("satchel", "@", items={}).player.items == {"bomb": 1, "bell": 1, "mirror": 1}


def test_the_stairs_heal_refill_and_bring_the_gifts_that_wait_for_them():
    game = new_game("stairs")
    player = game.player
    player.at, player.health, player.oil, player.items = game.level.stairs, 1, 0, {}
    player.upgrades = ["rest", "juggler", "chart"]
    play(game, Action("descend"))
    assert game.level.depth == 2
    assert player.health == 1 + tables.STAIRS_HEALING + UPGRADES["rest"].power
    assert (player.oil, player.items) == (tables.EDITIONS[1].stairs_oil - 1, {"knife": 1})
    assert game.level.stairs in game.level.memory

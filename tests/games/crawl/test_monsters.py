"""Each monster's threat, and the answer to it."""

import pytest

from games.crawl.scenes import Scene
from meiro.games.crawl import tables
from meiro.games.crawl.tables import MONSTERS


def damage(kind):
    return MONSTERS[kind].damage


def test_a_pack_surrounds_in_the_open():
    scene = Scene("""
        ......
        .@.rrr
        ......
    """).do("." * 6)
    assert len(scene.told("wounded")) == 3


def test_a_pack_comes_singly_through_a_doorway():
    scene = Scene("""
        ..|...
        .@'rrr
        ..|...
    """).do("." * 6)
    assert len(scene.told("wounded")) == 1


def test_a_rat_waits_for_its_pack_but_not_for_ever():
    scene = Scene("@.r.:r").do("...").shows("@.r.:r")
    scene.do(".").shows("@r..:r")


def test_a_hound_bites_from_two_tiles_but_not_from_three():
    assert Scene("@.h").do(".").hurt == damage("hound")
    assert Scene("@..h").do(".").shows("@h..").hurt == 0


def test_a_hound_shoved_into_a_pillar_is_beaten_unhurt():
    scene = Scene("@hO").do("eE")
    assert (scene.hurt, scene.count("hound")) == (0, 0)


def test_an_archer_steps_into_line_and_marks_it():
    scene = Scene("""
        .@....
        .....a
    """).do(".")
    scene.shows("""
        x@xxxa
        ......
    """)
    assert scene.do("S").hurt == 0
    assert scene["archer"].dazed


def test_an_arrow_crosses_a_chasm_and_hits_the_first_body():
    assert Scene("@::a").do("..").hurt == damage("archer")
    scene = Scene("@:B:a").do("..")
    assert (scene.hurt, scene.wounds("brute")) == (0, damage("archer"))


def test_a_pillar_is_cover_from_an_archer():
    assert Scene("@O..a").do("....").hurt == 0


def test_a_brute_marks_three_tiles_and_hits_its_friends_too():
    scene = Scene("""
        .c:.
        .@.B
        ....
    """)
    scene["beetle"].dazed = 9
    scene.do(".").shows("""
        .c:.
        .@B.
        .x..
    """)
    assert (scene.do("W").hurt, scene.count("beetle")) == (0, 0)


def test_a_brute_is_open_to_the_dagger_after_its_slam():
    scene = Scene(".@B").do(".WEE")
    assert (scene.hurt, scene.wounds("brute")) == (0, tables.WEAPONS["dagger"].off_guard_damage)
    assert Scene("@B").do("..").hurt == damage("brute")


def test_a_boar_can_be_led_into_a_chasm():
    scene = Scene("""
        :.@..q
        ......
    """).do(".")
    scene.shows("""
        xx@xxq
        ......
    """)
    assert scene.do("S").told("fell")
    assert (scene.hurt, scene.count("boar")) == (0, 0)


def test_a_boar_gores_whoever_stays_and_crashes_into_a_pillar():
    assert Scene("@..q").do("..").shows("@q..").hurt == damage("boar")
    scene = Scene("""
        O.@..q
        ......
    """).do(".S")
    assert (scene["boar"].at, scene.wounds("boar")) == ((1, 0), tables.CRASH_DAMAGE)
    assert scene["boar"].dazed > 1


def test_a_boar_does_not_charge_across_a_chasm():
    assert not Scene("@.:.q").do("...").view.marked


def test_a_bloat_floats_over_a_chasm_swells_and_bursts():
    scene = Scene("""
        .@:b
        ..:.
    """).do(".")
    scene.shows("""
        .@bx
        .xxx
    """)
    assert (scene.do("W").hurt, scene.count("bloat")) == (0, 0)
    assert Scene("@b").do("..").hurt == damage("bloat")


def test_a_shoved_bloat_is_a_bomb():
    scene = Scene("@b..B")
    scene["brute"].dazed = 9
    scene.do(".e")
    assert (scene.hurt, scene.wounds("brute")) == (0, damage("bloat"))


def test_a_struck_bloat_still_gives_a_turn_of_warning():
    assert Scene(".@b").do("E").shows(".@b").do("W").hurt == 0


def test_a_bloat_that_swelled_out_of_sight_gives_a_turn_too():
    scene = Scene(".@+b")
    scene.level.terrain[2, 0] = "'"
    scene.game.look()
    scene.use("knife", "bloat").level.terrain[2, 0] = "+"
    scene.game.look()
    assert scene.do("E").hurt == 0
    assert scene.view.marked


def test_a_thief_steals_runs_and_gives_it_back_when_killed():
    scene = Scene("@t.....").do(".").shows("@.t....")
    assert scene.player.items["potion"] == 0
    scene.use("knife", "thief").do("EE")
    assert scene.player.items["potion"] == 1


def test_a_thief_stumbles_so_it_can_be_caught():
    scene = Scene("@t" + "." * 30).do(".")
    scene.do("E" * 12)
    assert not scene.count("thief")


def test_a_thief_out_of_sight_gets_away():
    scene = Scene("@t" + "." * 30).do("." * 20)
    assert (scene.count("thief"), scene.level.things, scene.game.kills) == (0, {}, 0)


def test_what_a_falling_thief_carried_stays_on_the_brink():
    scene = Scene("@t:")
    scene["thief"].loot.append("bell")
    assert scene.do("e").level.things == {(1, 0): "bell"}


def test_a_beetle_must_be_shoved_over():
    scene = Scene("@c...").do("E")
    assert scene.told("glanced")
    assert scene.wounds("beetle") == 0
    assert not scene.do("eEEE").count("beetle")


def test_a_summoners_bones_rise_on_marks_and_crumble_with_it():
    scene = Scene("""
        ......
        .@..S.
    """).do(".")
    graves = scene["summoner"].plan.tiles
    assert {monster.at for monster in scene.do(".").level.monsters[1:]} == set(graves)
    assert scene.hurt == 0
    scene.use("knife", "summoner").use("knife", "summoner")
    assert not scene.level.monsters


def test_a_summoner_runs_out_of_bones():
    scene = Scene(".@.:S", weapon="axe", health=99, max_health=99)
    for _ in range(60):
        ways = [way for way, struck in scene.view.strikes.items() if struck]
        scene.do(ways[0] if ways else ".")
    assert scene.game.kills == tables.GRAVES


def test_the_warden_strikes_in_a_cross_then_a_ring_then_raises_bones():
    scene = Scene("""
        .....
        .@W..
        .....
    """).do(".")
    scene.shows("""
        ..x..
        x@Wxx
        ..x..
    """)
    scene.do("N..").shows("""
        .@xx.
        .xWx.
        .xxx.
    """)
    assert scene.do("W...").count("bones") == 2
    assert scene.hurt == 0


def test_the_warden_can_be_stopped_but_not_moved():
    assert Scene("@W:").do(".e").shows("@W:").hurt == 0


@pytest.mark.parametrize(("version", "wounds"), [(1, 15), (2, 9)])
def test_in_version_2_a_blow_rouses_the_warden_from_a_bell(version, wounds):
    scene = Scene("@W", version=version).use("bell").do("EEE")
    assert (scene.wounds("warden"), bool(scene.hurt)) == (wounds, version == 2)


@pytest.mark.parametrize("letter", "aqW")
def test_in_version_2_there_is_time_to_leave_a_doorway_before_a_line_is_marked(letter):
    room = f"""
        .|.r..
        @+...{letter}
        .|....
    """
    assert Scene(room, "watching").do("E").view.in_harms_way
    scene = Scene(room, "watching", version=2).do("E")
    assert not scene.view.marked
    assert scene.do("E").player.at in scene.view.marked
    assert scene.do("S").hurt == 0


def test_a_charge_is_called_off_when_the_player_slips_out_of_sight():
    scene = Scene("""
        -.----
        .@...q
    """).do(".N")
    assert scene.told("balked")
    assert scene["boar"].at == (5, 1)


def test_the_relic_is_sealed_until_the_warden_dies():
    scene = Scene("&@:W").do("W")
    assert scene.told("sealed")
    scene["warden"].health = 1
    assert scene.use("knife", "warden").game.outcome == "won"


def test_a_shade_comes_through_rock_when_the_lantern_dies_and_leaves_with_oil():
    scene = Scene("@.", oil=2).do("..")
    assert scene.told("lantern-out")
    assert scene.do("." * 8).hurt == damage("shade")
    assert not scene.use("oil").count("shade")


def test_a_shade_cannot_be_hurt_or_block_the_way():
    Scene("@G.").do("E").shows("G@.")


@pytest.mark.parametrize("letter", "rhczt")
def test_nothing_strikes_from_behind_a_door(letter):
    scene = Scene(f"@+{letter}", mood="watching")
    scene.level.monsters[0].mood = "hunting"
    assert scene.do("E").hurt == 0
    assert not scene.told("stole")


def test_an_archer_that_drops_out_of_sight_holds_its_arrow():
    assert Scene("@....a").do("..").hurt == damage("archer")
    scene = Scene("@....a", oil=tables.LOW_LANTERN + 2).do("..")
    assert (scene.hurt, scene.view.monsters) == (0, [])


def test_a_hunter_arrives_round_corners():
    scene = Scene("""
        @|...|..
        .|.|.|..
        ...|.r..
    """)
    assert (
        scene.do("." * 12)
        .shows("""
        @|...|..
        r|.|.|..
        ...|....
    """)
        .hurt
    )


def test_a_hunter_loses_track_in_grass():
    scene = Scene('""""@.....r').do("WWWW" + "." * 8)
    assert (scene["rat"].mood, scene["rat"].at, scene.hurt) == ("watching", (4, 0), 0)


def test_sleepers_wake_when_approached_and_rouse_their_band():
    scene = Scene("@....r..r", mood="asleep").do("E")
    assert not scene.view.threatened
    assert [monster.mood for monster in scene.do("E").level.monsters] == ["hunting"] * 2


def test_water_costs_a_monster_a_turn_for_each_step():
    Scene("@~~~h").do("....").shows("@~h~.")

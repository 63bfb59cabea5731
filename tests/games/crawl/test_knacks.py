"""The gifts that are new ways to fight."""

import pytest

from bench.bots import BOTS, turns_of
from games.crawl.scenes import Scene
from meiro.games.crawl.stocking import stock_level
from meiro.games.crawl.tables import FLOORS, KNACKS
from meiro.games.crawl.turns import new_game
from meiro.games.crawl.view import view_of


def gifted(knack, drawing, **options):
    return Scene(drawing, upgrades=[knack], **options)


def test_each_shrine_of_a_run_offers_another_knack():
    offers = [stock_level("hello", depth, 2)[0].offers for depth in range(1, FLOORS + 1)]
    assert sorted(first for first, _, _ in offers) == sorted(KNACKS)


def test_a_lunge_closes_and_strikes_in_one_turn():
    assert gifted("lunge", "@.r").do("E").shows(".@.").hurt == 0
    assert Scene("@.r").do("E").shows(".@r").hurt == 1


def test_a_lunge_does_not_find_what_a_door_hid():
    gifted("lunge", "@+r").do("E").shows(".@r")


def test_an_ambush_takes_only_the_first_to_step_up():
    gifted("ambush", "r.@.r").do(".").shows("..@r.")


def test_an_ambush_needs_a_wait_and_an_arrival():
    gifted("ambush", "@..r").do("E").shows(".@r.")
    assert gifted("ambush", "@r").do(".").shows("@r").hurt == 1


def test_an_ambush_gains_nothing_from_a_keen_edge_or_a_daze():
    assert Scene("@..h", upgrades=["ambush", "edge"]).do(".").wounds("hound") == 2
    assert gifted("ambush", "@~B").do(".").wounds("brute") == 2


def test_a_whirlwind_throws_every_neighbour():
    scene = gifted("whirl", ":r@r...").do("e").shows(":.@..r.")
    assert (scene.hurt, scene.game.kills) == (0, 1)


def test_the_hook_drags_an_archer_in_for_the_dagger():
    gifted("hook", "@...a").do("e").shows("@a...").do("E").shows("@....")


def test_the_hook_drags_a_monster_into_a_chasm():
    gifted("hook", "@.:B").do("e").shows("@.:.")


@pytest.mark.parametrize("drawing", ["@....a", "@.Oa", '@."a'])
def test_the_hook_needs_a_short_line_in_sight(drawing):
    assert gifted("hook", drawing).act("shove", "E").told("refused")


def test_the_hook_still_pushes_a_neighbour_and_cannot_move_the_warden():
    gifted("hook", "@r...").do("e").shows("@..r.")
    assert gifted("hook", "@..W").do("e").shows("@..W")["warden"].dazed


def test_a_hooked_bloat_marks_where_it_lands():
    gifted("hook", ".@..b").do("e").shows(".@bx.")


def test_a_knife_on_a_cord_comes_back_only_from_a_kill():
    assert gifted("tether", "@..h", items={}).use("knife", "hound").level.things == {
        (3, 0): "knife"
    }
    assert gifted("tether", "@..B", items={}).use("knife", "brute").level.things == {}


def test_only_the_last_knife_is_on_the_cord():
    assert gifted("tether", "@..h", items={"knife": 1}).use("knife", "hound").level.things == {}


@pytest.mark.parametrize(
    ("drawing", "orders", "health"), [("@r:", "e", 7), ("@r", "E", 5), ("@r...", "e", 5)]
)
def test_the_toll_is_paid_by_a_fall_and_not_by_a_blade(drawing, orders, health):
    assert gifted("toll", drawing, health=5).do(orders).player.health == health


def test_the_toll_is_paid_by_a_collision():
    scene = gifted("toll", "@r|", health=5)
    scene["rat"].health = 1
    assert scene.do("e").player.health == 7


@pytest.mark.parametrize("bot", ["careful", "head-on"])
def test_with_every_knack_no_wound_comes_unseen_and_no_two_share_a_tile(bot):
    game = new_game("knacks", 2)
    game.player.upgrades += KNACKS
    before = view_of(game)
    for _, events in turns_of(game, BOTS[bot]()):
        causes = {event["cause"] for event in events if event["type"] == "wounded"}
        assert causes <= {"fire", "bomb", *(monster.kind for monster in before.monsters)}
        places = [game.player.at, *(monster.at for monster in game.level.monsters)]
        assert len(set(places)) == len(places)
        before = view_of(game)
    assert game.outcome != "playing"

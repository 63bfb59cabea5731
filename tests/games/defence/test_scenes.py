"""Each rule, on a field small enough to check by eye."""

import pytest

from games.defence.drawn_fields import battle, drawn, harm, ticks, traced
from meiro.games.defence.margin import breaking_point
from meiro.games.defence.routes import Sealed, route_of
from meiro.games.defence.tables import BREAKING_TICKS, FOES, LIVES, Pack

STRAIGHT = """
    oooofoooo
    G.......L"""
HAIRPIN = """
    G....
    ooof.
    L...."""


def way(text, kind="rat"):
    return traced(text, route_of(*drawn(text), FOES[kind]))


def test_open_ground_is_crossed_by_a_staircase():
    assert way("G... .... .... ...L") == ["G...", "**..", ".**.", "..*L"]


def test_the_route_takes_the_flags_in_order_and_keeps_off_the_lantern_until_last():
    text = """
        G.2L1
        oo..."""
    assert route_of(*drawn(text)) == [0, 1, 2, 7, 8, 9, 4, 9, 8, 7, 2, 3]


def test_towers_block_as_walls_do_and_a_corner_is_no_gap():
    with pytest.raises(Sealed) as sealed:
        way("G.b. .#.1 s..L")
    assert sealed.value.seal == (7, [0, 1, 4])


def test_a_fire_wants_a_hairpin():
    assert harm(STRAIGHT) == [3 * 1]
    assert harm(HAIRPIN) == [7 * 3]
    assert harm(HAIRPIN.replace("f", "F")) == [7 * 6]


def test_the_margin_is_the_health_that_would_have_got_through():
    def margin(*wave):
        return breaking_point(*drawn(HAIRPIN), wave)

    assert margin(Pack("rat", 2, 20)) == ("rat", 2, 22)  # The hairpin burns 21.
    assert margin(Pack("rat", 2, 10)) is None
    assert margin(Pack("rat", 2, 12), Pack("beetle", 1, 10)).kind == "beetle"


def test_a_fire_burns_a_whole_swarm_and_a_bow_one_at_a_time():
    assert harm(HAIRPIN, number=8) == [21] * 8
    assert harm("G.......Lb", number=8).count(0) >= 3


def test_a_bow_wants_a_long_straight():
    assert harm("G.......Lb") == [2 * (9 + 6 + 3)]
    assert harm("G.......LB") > harm("G.......Lb")
    assert harm(HAIRPIN.replace("f", "b")) == [2 + 2]


@pytest.mark.parametrize("block", "o#")
def test_a_bolt_stops_at_whatever_stands(block):
    assert harm(f"G......L{block}b") == [0]


def test_a_bell_does_no_harm_but_holds_foes_under_fire_through_a_wall():
    assert harm(STRAIGHT.replace("f", "s")) == [0]
    belled = """
        oooosoooo
        oooofoooo
        G.......L"""
    assert harm(belled) == [4]
    assert harm(belled.replace("s", "S")) == [6]


def test_a_boar_charges_down_a_straight_but_not_round_corners():
    straight, stairs = "G.......L", "G.ooo o..oo oo..o ooo.. ooooL"
    assert ticks(stairs, "boar") == ticks(stairs, "beetle") == ticks(straight, "beetle")
    assert ticks(straight, "boar") < ticks(straight, "rat")


def test_a_beetle_shrugs_off_fire_but_not_bolts():
    assert harm(HAIRPIN.replace("f", "F"), "beetle") == harm(HAIRPIN, "beetle") == [11]
    assert harm("G.......Lb", "beetle") == harm("G.......Lb", "brute")


def test_a_hound_ignores_the_flags():
    text = "G..1 .oo. L..."
    assert way(text) == ["G**1", ".oo*", "L***"]
    assert way(text, "hound") == ["G..1", "*oo.", "L..."]


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("G... #oo. L...", [4]),  # saves 6 steps
        ("G.. #o. L..", []),  # saves 4
        ("G....... soooooo. L.......", []),
        ("G.... #ooo. #ooo. L....", []),  # two walls would save only 8
    ],
)
def test_a_brute_weighs_breaking_a_wall_against_walking_round(text, broken):
    fought = battle(text, "brute", number=2).finish()
    assert fought.broken == broken
    assert not set(broken) & set(fought.pieces)
    assert fought.lives == LIVES - 2 * FOES["brute"].toll


def test_breaking_takes_time_and_the_gap_lets_a_bow_see_through():
    text = "G....... #oooooo. L....... booooooo"
    assert ticks(text, "brute") == ticks("G.L", "brute") + BREAKING_TICKS
    assert harm(text, "brute") == [6 + 2]


def test_the_fallen_take_no_lives_and_the_warden_takes_them_all():
    assert battle(HAIRPIN, "rat", 3, health=21).finish().lives == LIVES
    assert battle(HAIRPIN, "rat", 3, health=22).finish().lives == LIVES - 3
    assert battle(HAIRPIN, "warden").finish().lives == 0

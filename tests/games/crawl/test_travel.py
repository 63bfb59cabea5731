import pytest

from games.crawl.scenes import Scene
from meiro.games.crawl.ground import WALKABLE
from meiro.games.crawl.travel import Trip, halts
from meiro.games.crawl.turns import new_game, play
from meiro.games.crawl.view import view_of


def walk(game, goal=None):
    """Follow a trip until it ends or halts, and count its steps."""
    trip = Trip(goal)
    for steps in range(2000):
        before = view_of(game)
        action = trip.next_action(before)
        if action is None:
            return steps
        events = play(game, action)
        if halts(before, view_of(game), events):
            return steps + 1
    raise AssertionError("the trip did not end")


def deserted(seed):
    game = new_game(seed)
    game.level.monsters.clear()
    game.player.oil = 10**6
    return game


def test_travel_ends_for_every_tile():
    drawing = """
        @..|....|.:.
        .O.+.::.=.:.
        ~~.|"".:|...
        ---|"".. ---
    """
    for goal in [(x, y) for x in range(-1, 14) for y in range(-1, 5)]:
        scene = Scene(drawing)
        scene.level.memory.update(scene.level.terrain)
        assert walk(scene.game, goal) < 15
        reachable = scene.level.tile(goal) in WALKABLE and goal[0] < 8
        assert (scene.player.at == goal) == reachable


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_exploring_finds_everything_and_ends_on_the_stairs(seed):
    game = deserted(seed)
    level = game.level
    for _ in range(20):
        walk(game)
        if view_of(game).things.get(game.player.at) == "shrine":
            play(game, view_of(game).choices[0])
    assert game.player.at == level.stairs
    assert set(level.things.values()) <= {"spear"}
    assert all(at in level.memory for at, tile in level.terrain.items() if tile in WALKABLE)


@pytest.mark.parametrize("mood", ["asleep", "watching"])
@pytest.mark.parametrize("goal", [None, (9, 0)])
def test_travel_and_exploring_stop_at_the_first_sight_of_a_monster(mood, goal):
    scene = Scene("@...........r", mood=mood)
    if goal:
        scene.level.memory.update(scene.level.terrain)
    assert walk(scene.game, goal) == 6


def test_travel_takes_one_step_at_a_time_while_hunted():
    assert walk(Scene("....@...r").game, (0, 0)) == 1


def test_travel_goes_round_fire():
    scene = Scene("@...\n....")
    scene.level.fire[1, 0] = 99
    walk(scene.game, (2, 0))
    assert (scene.player.at, scene.hurt) == ((2, 0), 0)


def test_travel_stops_at_the_sight_of_a_weapon_and_says_why():
    scene = Scene("@........)")
    assert walk(scene.game) == 3
    assert scene.game.events == [{"type": "spotted", "thing": "spear"}]


def test_travel_passes_a_weapon_like_the_one_in_hand():
    assert walk(Scene("@........)", weapon="spear").game) > 3


@pytest.mark.parametrize(("upgrades", "steps"), [([], 14), (["softstep"], 10)])
def test_travel_gives_a_sleeper_room(upgrades, steps):
    drawing = """
        .....r.....
        ...........
        @..........
        ...........
        ...........
    """
    scene = Scene(drawing, mood="asleep", upgrades=upgrades)
    scene.level.memory.update(scene.level.terrain)
    assert walk(scene.game, (10, 2)) == steps
    assert (scene.player.at, scene["rat"].mood) == ((10, 2), "asleep")


def test_travel_finds_its_way_to_a_place_seen_across_a_chasm():
    drawing = """
        @::!
        .--.
        ....
    """
    scene = Scene(drawing)
    assert (2, 2) not in scene.level.memory
    walk(scene.game, (3, 0))
    assert scene.player.at == (3, 0)

"""The order of a turn: the player, the lantern, marked attacks, other monsters, then fire."""

from meiro.games.crawl import tables
from meiro.games.crawl.actions import VERBS, Refusal, gather, spring
from meiro.games.crawl.effects import burn
from meiro.games.crawl.events import Event
from meiro.games.crawl.ground import NAMES, STEPS, ahead, distance
from meiro.games.crawl.habits import act
from meiro.games.crawl.heavy import release
from meiro.games.crawl.state import Action, Game, Monster, Player
from meiro.games.crawl.stocking import stock_level
from meiro.maze import Point


def new_game(seed: str, version: int = 1) -> Game:
    level, start = stock_level(seed, 1, version)
    oil = tables.EDITIONS[version].lantern
    game = Game(seed, version, Player(start, oil=oil, max_oil=oil), level)
    game.look()
    return game


def play(game: Game, action: Action) -> list[Event]:
    """Take one turn. An action that cannot be done changes nothing, and gives one refusal."""
    if game.outcome != "playing" or action.verb not in VERBS:
        return [{"type": "refused", "why": "unknown" if game.outcome == "playing" else "over"}]

    # What the player had been shown. Nothing else may do harm this turn.
    level, known, flames = game.level, game.in_sight(), sorted(game.level.fire)
    planners = [monster for monster in level.monsters if monster.plan]
    unseen = [at for at in (*sorted(level.things), level.stairs) if at not in level.memory]

    game.events = []
    try:
        VERBS[action.verb](game, action)
    except Refusal as refusal:
        return [{"type": "refused", "why": refusal.args[0]}]
    game.turn += 1
    game.player.shove_wait = max(0, game.player.shove_wait - 1)
    _burn_oil(game)
    game.look()
    gather(game)

    if game.level is level:
        ambushing = action.verb == "wait" and "ambush" in game.player.upgrades
        _monsters_turn(game, known, planners, ambushing)
        if level.fire and game.outcome == "playing":
            burn(game, flames)
            game.look()
        _tell_of_finds(game, unseen)

    for monster in game.in_sight():
        if not monster.met:
            monster.met = True
            game.tell_of(monster, "met", mood=monster.mood)
    return game.events


def _tell_of_finds(game: Game, unseen: list[Point]) -> None:
    """Point out whatever has come into view that calls for a decision."""
    level = game.level
    for at in dict.fromkeys(unseen):
        thing = level.things.get(at) or NAMES[level.tile(at)]
        if at in level.memory and thing in (*tables.WEAPONS, "shrine", "relic", "stairs down"):
            game.tell("spotted", thing=thing)


def _monsters_turn(
    game: Game, known: list[Monster], planners: list[Monster], ambushing: bool
) -> None:
    def able(monster: Monster) -> bool:
        return monster in game.level.monsters and game.outcome == "playing"

    others = [m for m in game.level.monsters if not (m.plan and m in planners)]
    for monster in planners:
        # A bloat can swell out of sight. It holds on for a turn when the player comes upon it.
        surprise = monster not in known and monster.at in game.visible
        if monster.plan and able(monster) and not surprise:
            release(game, monster, monster.plan)
    # Those in front move first, so that a file of monsters keeps together.
    for monster in sorted(others, key=lambda monster: distance(monster.at, game.player.at)):
        if not monster.plan and able(monster):
            was_at = monster.at
            act(game, monster, monster in known)
            if ambushing and monster.at != was_at and able(monster):
                ambushing = not spring(game, monster)


def _burn_oil(game: Game) -> None:
    player = game.player
    if player.oil:
        player.oil -= 1
        if player.oil in (tables.LOW_LANTERN, 0):
            game.tell("lantern-low" if player.oil else "lantern-out")
        return
    if player.dark_turns % tables.SHADE_EVERY == 0:
        # It starts beyond all sight, and on the side of the stairs, so it cannot just be outrun.
        lairs = [ahead(player.at, step, tables.SIGHT + 2) for step in STEPS]
        lairs.sort(key=lambda at: distance(at, game.level.stairs))
        for at in [at for at in lairs if not game.occupied(at)][:1]:
            game.level.spawn("shade", at, "hunting")
            game.tell("haunted")
    player.dark_turns += 1

"""What the player can do. Each verb makes all its checks before it changes anything."""

from collections.abc import Callable

from meiro.floors import tiles
from meiro.games.crawl import items, tables
from meiro.games.crawl.effects import drag, heal, hurt, push, refill
from meiro.games.crawl.ground import (
    OPEN_DOOR,
    STEPS,
    WALKABLE,
    ahead,
    distance,
    heading,
    laid_out,
    ray,
)
from meiro.games.crawl.state import Action, Game, Monster
from meiro.games.crawl.stocking import stock_level
from meiro.games.crawl.tables import ITEMS, UPGRADES, WEAPONS
from meiro.maze import DIRECTIONS, Point


class Refusal(Exception):
    """An action that cannot be done. Its one argument names the reason."""


def _step(action: Action) -> Point:
    if action.what not in DIRECTIONS:
        raise Refusal("unknown")
    return DIRECTIONS[action.what]


def marked_tiles(game: Game) -> set[Point]:
    """The tiles that a heavy attack in sight is about to hurt."""
    plans = [monster.plan for monster in game.in_sight() if monster.plan]
    return {at for plan in plans if plan.move != "raise" for at in plan.tiles}


def victims(game: Game, step: Point) -> list[Monster]:
    """Whom a move in a direction would strike. With nobody, the move is a step."""
    level, at = game.level, game.player.at
    shape, front = WEAPONS[game.player.weapon].shape, ahead(at, step)
    area = laid_out(shape, at, step)
    struck = [m for m in game.in_sight() if m.at in area and not m.breed.ghost]
    if any(monster.at == front for monster in struck):
        return struck
    far = [m for m in struck if m.at == ahead(at, step, 2) and not m.shielded]
    if not far or level.is_solid(front):
        return []
    # A long weapon must not turn a dodge into a thrust.
    marked = marked_tiles(game)
    return [] if at in marked and front not in marked and level.tile(front) in WALKABLE else far


def blow(game: Game, monster: Monster) -> int:
    """The damage that the player's weapon would do to a monster now."""
    player, weapon = game.player, WEAPONS[game.player.weapon]
    damage = weapon.off_guard_damage if monster.off_guard else weapon.damage
    damage -= weapon.cramp * (distance(monster.at, player.at) == 1)
    bonus = player.bonus("edge") + player.dodged * player.bonus("riposte")
    return 0 if monster.shielded else damage + bonus


def _move(game: Game, action: Action) -> None:
    step = _step(action)
    if struck := victims(game, step):
        _strike(game, step, struck)
        return
    _walk(game, ahead(game.player.at, step))
    # Sight is still that of before the step, so a lunge never finds what a door was hiding.
    if "lunge" in game.player.upgrades and (struck := victims(game, step)):
        _strike(game, step, struck)


def spring(game: Game, monster: Monster) -> bool:
    """Strike from ambush at a monster that has just moved, if that brought it within reach."""
    step = heading(game.player.at, monster.at)
    struck = victims(game, step) if step and not monster.shielded else []
    if step and monster in struck:
        _strike(game, step, struck, most=game.player.bonus("ambush"))
    return monster in struck


def _strike(game: Game, step: Point, struck: list[Monster], most: int | None = None) -> None:
    player = game.player
    area = laid_out(WEAPONS[player.weapon].shape, player.at, step)
    game.tell("swung", weapon=player.weapon, to=ahead(player.at, step), tiles=area)
    # Reckoned first, because the first blow wakes the other sleepers.
    for monster, damage in [(monster, blow(game, monster)) for monster in struck]:
        if not damage:
            game.tell_of(monster, "glanced")
        elif monster in game.level.monsters:
            hurt(game, monster, min(damage, most or damage), "weapon")
    player.dodged = False


def _walk(game: Game, to: Point) -> None:
    level, player = game.level, game.player
    tile = level.tile(to)
    if tile == tiles.LOCKED_DOOR:
        if not player.has_key:
            raise Refusal("locked")
        player.has_key = False
        game.tell("unlocked")
    elif tile not in WALKABLE:
        raise Refusal("chasm" if tile == tiles.CHASM else "wall")
    if tile in tiles.DOORS:
        level.terrain[to] = OPEN_DOOR
    if shade := level.monster_at(to):
        shade.at = player.at
    marked = marked_tiles(game)
    player.dodged |= player.at in marked and to not in marked
    player.at = to


def gather(game: Game) -> None:
    """Pick up whatever lies underfoot and needs no decision."""
    level, player = game.level, game.player
    thing = level.things.get(player.at, "")
    if thing == "relic":
        if any(monster.breed.habit == "guard" for monster in level.monsters):
            game.tell("sealed")
            return
        game.outcome = "won"
    elif thing == "key":
        player.has_key = True
    elif thing in ITEMS:
        player.gain(thing)
    else:
        return
    del level.things[player.at]
    game.tell("found", thing=thing, at=player.at)


def within_shove(game: Game, step: Point) -> Monster | None:
    """Whom a shove in a direction would meet: a neighbour or, with the hook, one further off."""
    level, player = game.level, game.player
    if neighbour := level.monster_at(ahead(player.at, step)):
        return neighbour
    line = ray(level.terrain, player.at, step, player.bonus("hook"))
    return next(filter(None, (level.monster_at(at) for at in line if at in game.visible)), None)


def _shove(game: Game, action: Action) -> None:
    player, step = game.player, _step(action)
    monster = within_shove(game, step)
    if player.shove_wait:
        raise Refusal("winded")
    if not monster:
        raise Refusal("nothing-to-shove")
    player.shove_wait = player.shove_cooldown + 1  # this turn takes one off
    others = [way for way in STEPS if way != step and "whirl" in player.upgrades]
    _throw(game, monster, step)
    for way in others:
        if neighbour := game.level.monster_at(ahead(player.at, way)):
            _throw(game, neighbour, way)


def _throw(game: Game, monster: Monster, step: Point) -> None:
    player = game.player
    if distance(monster.at, player.at) == 1:
        game.tell_of(monster, "shoved")
        push(game, monster, step)
    else:
        game.tell_of(monster, "hooked")
        drag(game, monster, (-step[0], -step[1]))
    if "spikes" in player.upgrades and monster in game.level.monsters:
        hurt(game, monster, player.bonus("spikes"), "weapon")


def _use(game: Game, action: Action) -> None:
    item = action.what
    if not game.player.items.get(item):
        raise Refusal("none-left")
    aim = [monster for monster in items.targets(game, item) if monster.at == action.target]
    if ITEMS[item].aimed and not aim:
        raise Refusal("no-target")
    if reason := items.wasted(game, item):
        raise Refusal(reason)
    game.player.items[item] -= 1
    if ITEMS[item].aimed:
        game.tell("used", item=item, at=game.player.at, to=action.target)
        items.AIMED[item](game, ITEMS[item].power, aim[0])
    else:
        game.tell("used", item=item, at=game.player.at)
        items.PLAIN[item](game, ITEMS[item].power)


def _take(game: Game, action: Action) -> None:
    things, player = game.level.things, game.player
    if things.get(player.at) not in WEAPONS:
        raise Refusal("nothing-here")
    player.weapon, things[player.at] = things[player.at], player.weapon
    game.tell("armed", weapon=player.weapon)


def _choose(game: Game, action: Action) -> None:
    level, player, upgrade = game.level, game.player, action.what
    if level.things.get(player.at) != "shrine" or upgrade not in level.offers:
        raise Refusal("nothing-here")
    del level.things[player.at]
    player.upgrades.append(upgrade)
    game.tell("blessed", upgrade=upgrade, at=player.at)
    power, gifts = UPGRADES[upgrade]
    for item in gifts:
        player.gain(item)
    if upgrade == "vigour":
        player.max_health += power
        heal(game, power)
    elif upgrade == "wick":
        player.max_oil += power
        refill(game, player.max_oil)
    elif upgrade == "chart":
        level.memory.update(level.terrain)


def _descend(game: Game, action: Action) -> None:
    player = game.player
    if game.level.tile(player.at) != tiles.STAIRS_DOWN:
        raise Refusal("nothing-here")
    game.level, player.at = stock_level(game.seed, game.level.depth + 1, game.version)
    player.has_key, player.shove_wait = False, 0
    refill(game, tables.EDITIONS[game.version].stairs_oil)
    game.look()
    game.tell("descended", depth=game.level.depth, theme=game.level.theme)
    heal(game, tables.STAIRS_HEALING + player.bonus("rest"))
    if "juggler" in player.upgrades:
        player.gain("knife")
    if "chart" in player.upgrades:
        game.level.memory.update(game.level.terrain)


VERBS: dict[str, Callable[[Game, Action], None]] = {
    "move": _move,
    "shove": _shove,
    "wait": lambda game, action: None,
    "use": _use,
    "take": _take,
    "choose": _choose,
    "descend": _descend,
}

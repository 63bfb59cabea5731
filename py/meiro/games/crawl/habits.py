"""What each kind of monster does with a turn in which it sees the player.

`known` says that the player had it in sight when choosing this turn's action. Only then may it
do anything that is not marked a turn ahead, so nothing strikes from behind a door.
"""

from collections.abc import Callable

from meiro.floors import tiles
from meiro.games.crawl import tables
from meiro.games.crawl.effects import alert, daze, hurt_player, swell
from meiro.games.crawl.ground import STEPS, ahead, beside, distance, heading, laid_out, ray, square
from meiro.games.crawl.heavy import mark
from meiro.games.crawl.hunting import can_enter, flee, hunt, step
from meiro.games.crawl.state import Game, Monster
from meiro.maze import Point

_PACK_PATIENCE = 3
_STRIDES_PER_STUMBLE = 4
_ALONG_A_LINE = ("shoot", "charge", "guard")


def act(game: Game, monster: Monster, known: bool) -> None:
    """A monster's whole turn, when it has no heavy attack to land."""
    sees = monster.at in game.visible
    monster.unseen = 0 if sees else monster.unseen + 1
    if sees and monster.mood == "hunting":
        monster.trail = game.player.at
    if monster.dazed:
        monster.dazed -= 1
    elif monster.mood == "fleeing":
        _run_off(game, monster)
    elif monster.mood != "hunting":
        if sees and (monster.mood == "watching" or _disturbed(game, monster)):
            alert(game, monster)
    elif sees or monster.breed.ghost:
        if known or not _gives_grace(game, monster):
            HABITS[monster.breed.habit](game, monster, known)
    elif monster.at == monster.trail or monster.unseen > tables.PATIENCE:
        monster.mood, monster.trail = "watching", None
    else:
        hunt(game, monster)


def _gives_grace(game: Game, monster: Monster) -> bool:
    """A room is first seen from its doorway, where a marked line could not be dodged."""
    return monster.breed.habit in _ALONG_A_LINE and tables.EDITIONS[game.version].grace


def _disturbed(game: Game, sleeper: Monster) -> bool:
    near = distance(sleeper.at, game.player.at) <= tables.WAKING_DISTANCE
    return near and "softstep" not in game.player.upgrades


def _facing(game: Game, monster: Monster) -> Point | None:
    """The step from a monster onto the player, if they are neighbours."""
    at = game.player.at
    return heading(monster.at, at) if distance(monster.at, at) == 1 else None


def _bite(game: Game, monster: Monster, known: bool) -> None:
    if not _facing(game, monster):
        hunt(game, monster)
    elif known:
        game.tell_of(monster, "lunged", to=game.player.at)
        hurt_player(game, monster.breed.damage, monster.kind)


def _swarm(game: Game, rat: Monster, known: bool) -> None:
    """Hang back for a little while, until another of the pack can close in too."""
    pack = [m for m in game.in_sight() if m.kind == rat.kind and m is not rat and not m.off_guard]
    gaps = [distance(other.at, game.player.at) for other in pack]
    gap = distance(rat.at, game.player.at)
    if gap == 2 and min(gaps, default=0) > 2 and rat.beat < _PACK_PATIENCE:
        rat.beat += 1
    else:
        _bite(game, rat, known)


def _pounce(game: Game, hound: Monster, known: bool) -> None:
    """Two steps, or one step and a bite."""
    if not _facing(game, hound):
        hunt(game, hound)
    if not hound.dazed:
        _bite(game, hound, known)


def _line_to_player(game: Game, at: Point, length: int) -> list[Point]:
    """The open line from a tile through the player and on, or nothing."""
    toward = heading(at, game.player.at)
    line = ray(game.level.terrain, at, toward, length) if toward else []
    return line if game.player.at in line else []


def _shoot(game: Game, archer: Monster, known: bool) -> None:
    """It takes aim in the same turn as it steps into line."""
    if not _line_to_player(game, archer.at, tables.SIGHT):
        posts = [at for at in beside(archer.at) if _line_to_player(game, at, tables.SIGHT)]
        if not any(step(game, archer, at) for at in posts):
            hunt(game, archer)
    line = _line_to_player(game, archer.at, tables.SIGHT)
    if line and archer.at in game.visible and not archer.dazed:
        mark(game, archer, "arrow", line)


def _slam(game: Game, brute: Monster, known: bool) -> None:
    """It winds up as it arrives, so the time to strike it is after the slam."""
    if not _facing(game, brute):
        hunt(game, brute)
    if (facing := _facing(game, brute)) and not brute.dazed:
        mark(game, brute, "slam", laid_out(tables.SLAM, brute.at, facing))


def _charge(game: Game, boar: Monster, known: bool) -> None:
    """It will not charge into a chasm in front of the player, but overlooks one behind."""
    run = []
    for at in _line_to_player(game, boar.at, tables.CHARGE_DISTANCE):
        run.append(at)
        if game.level.tile(at) in (tiles.CHASM, tiles.WATER):
            break
    if game.player.at in run:
        mark(game, boar, "charge", run)
    else:
        hunt(game, boar)


def _burst(game: Game, bloat: Monster, known: bool) -> None:
    if not _facing(game, bloat):
        hunt(game, bloat)
    if _facing(game, bloat):
        swell(game, bloat)


def _steal(game: Game, thief: Monster, known: bool) -> None:
    carried = [item for item in tables.ITEMS if game.player.items.get(item)]
    if not _facing(game, thief):
        hunt(game, thief)
    elif known:
        for item in carried[:1]:
            game.player.items[item] -= 1
            thief.loot.append(item)
            game.tell_of(thief, "stole", item=item)
        thief.mood = "fleeing"
        flee(game, thief)


def _run_off(game: Game, monster: Monster) -> None:
    monster.beat += 1
    if monster.unseen >= tables.GETAWAY:
        game.level.monsters.remove(monster)
        game.tell("escaped", kind=monster.kind)
    elif flee(game, monster) and monster.beat % _STRIDES_PER_STUMBLE == 0:
        daze(monster, 1)


def _mark_graves(game: Game, master: Monster) -> bool:
    """Mark where new minions will rise: next to the player, on the master's side."""
    room = tables.MINIONS - sum(other.master == master.id for other in game.level.monsters)
    wanted = min(2, room, tables.GRAVES - master.raised)
    free = [at for at in square(game.player.at) if can_enter(game, master, at)]
    graves = sorted(free, key=lambda at: distance(at, master.at))[: max(0, wanted)]
    if graves:
        mark(game, master, "raise", graves)
    return bool(graves)


def _summon(game: Game, summoner: Monster, known: bool) -> None:
    if summoner.raised >= tables.GRAVES:
        summoner.mood = "fleeing"
    elif not _mark_graves(game, summoner) and flee(game, summoner):
        daze(summoner, 1)


def _guard(game: Game, warden: Monster, known: bool) -> None:
    """In turn: a cross along its row and column, a ring around itself, and minions."""
    terrain, at = game.level.terrain, warden.at
    phase = warden.beat % 3
    if phase == 2 and _mark_graves(game, warden):
        warden.beat += 1
    elif phase != 0 and game.player.at in square(at):
        mark(game, warden, "slam", laid_out(tables.RING, at, STEPS[0]))
        warden.beat += 1
    elif _line_to_player(game, at, tables.SIGHT):
        mark(game, warden, "cross", [t for s in STEPS for t in ray(terrain, at, s, tables.SIGHT)])
        warden.beat += 1
    else:
        hunt(game, warden)


def _haunt(game: Game, shade: Monster, known: bool) -> None:
    """It needs no sight and no path: it comes straight through the rock."""
    if _facing(game, shade):
        _bite(game, shade, known)
        return
    (x, y), options = game.player.at, [ahead(shade.at, way) for way in STEPS]
    free = [at for at in options if not game.occupied(at)]
    shade.at = min(free, key=lambda at: (at[0] - x) ** 2 + (at[1] - y) ** 2, default=shade.at)


HABITS: dict[str, Callable[[Game, Monster, bool], None]] = {
    "bite": _bite,
    "swarm": _swarm,
    "pounce": _pounce,
    "shoot": _shoot,
    "slam": _slam,
    "charge": _charge,
    "burst": _burst,
    "steal": _steal,
    "summon": _summon,
    "guard": _guard,
    "haunt": _haunt,
}

"""What each consumable does."""

from collections.abc import Callable

from meiro.games.crawl.effects import (
    alert,
    blast,
    blast_area,
    daze,
    heal,
    hurt,
    ignite,
    put,
    refill,
    swell,
)
from meiro.games.crawl.ground import WALKABLE
from meiro.games.crawl.state import Game, Monster


def targets(game: Game, item: str) -> list[Monster]:
    """The monsters at which an aimed item can be used."""
    solid = [monster for monster in game.in_sight() if not monster.breed.ghost]
    if item == "mirror":
        return [m for m in solid if not m.breed.heavy and game.level.tile(m.at) in WALKABLE]
    return [monster for monster in solid if item != "knife" or not monster.shielded]


def wasted(game: Game, item: str) -> str | None:
    """Why an item that needs no aim would do nothing now, if so."""
    player = game.player
    if item == "potion" and player.health >= player.max_health:
        return "unhurt"
    if item == "oil" and player.oil >= player.max_oil:
        return "lantern-full"
    return "no-target" if item == "bell" and not game.in_sight() else None


def _potion(game: Game, power: int) -> None:
    heal(game, power + game.player.bonus("herbs"))


def _bell(game: Game, power: int) -> None:
    for monster in game.in_sight():
        alert(game, monster)
        daze(monster, power)


def _knife(game: Game, power: int, monster: Monster) -> None:
    hurt(game, monster, power, "knife")


def _bomb(game: Game, power: int, monster: Monster) -> None:
    area = blast_area(game, monster.at)
    game.tell("exploded", tiles=area)
    blast(game, area, power, "bomb")
    for at in area:
        ignite(game, at)


def _mirror(game: Game, power: int, monster: Monster) -> None:
    here, game.player.at = game.player.at, monster.at
    put(game, monster, here)
    alert(game, monster)
    daze(monster, power)
    if monster.plan:
        swell(game, monster)  # only a bloat keeps its plan, and its marks go with it


PLAIN: dict[str, Callable[[Game, int], None]] = {"potion": _potion, "oil": refill, "bell": _bell}
AIMED: dict[str, Callable[[Game, int, Monster], None]] = {
    "knife": _knife,
    "bomb": _bomb,
    "mirror": _mirror,
}

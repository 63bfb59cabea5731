"""Heavy attacks. Each marks its tiles, and a turn later hurts whoever is there, friend or foe."""

from collections.abc import Callable, Iterable

from meiro.floors import tiles
from meiro.games.crawl import tables
from meiro.games.crawl.effects import blast, daze, harm, hurt, put, slay
from meiro.games.crawl.ground import ahead, heading
from meiro.games.crawl.state import Game, Monster, Windup
from meiro.maze import Point


def mark(game: Game, monster: Monster, move: str, area: Iterable[Point]) -> None:
    monster.plan = Windup(move, tuple(at for at in area if not game.level.is_solid(at)))
    game.tell_of(monster, "marked", move=move)


def release(game: Game, monster: Monster, plan: Windup) -> None:
    monster.plan = None
    # A bloat reaches only the tiles next to it, from which it is always in sight.
    if monster.at in game.visible or plan.move == "burst":
        game.tell_of(monster, "released", move=plan.move, tiles=plan.tiles)
        MOVES[plan.move](game, monster, plan.tiles)
    else:
        game.tell("balked", kind=monster.kind)


def _smash(game: Game, monster: Monster, area: tuple[Point, ...]) -> None:
    for at in area:
        harm(game, at, monster.breed.damage, monster.kind)
    daze(monster, monster.breed.recovery)


def _arrow(game: Game, archer: Monster, line: tuple[Point, ...]) -> None:
    first = next(filter(game.occupied, line), None)
    _smash(game, archer, (first,) if first else ())


def _charge(game: Game, boar: Monster, line: tuple[Point, ...]) -> None:
    step = heading(boar.at, line[0]) or (0, 0)
    for at in line:
        if game.occupied(at):
            _smash(game, boar, (at,))
            return
        put(game, boar, at)
        if boar not in game.level.monsters or game.level.tile(at) == tiles.WATER:
            return
    daze(boar, boar.breed.recovery)
    if game.level.is_solid(ahead(boar.at, step)):
        game.tell_of(boar, "crashed")
        daze(boar, 4)
        hurt(game, boar, tables.CRASH_DAMAGE, "crash")


def _burst(game: Game, bloat: Monster, area: tuple[Point, ...]) -> None:
    slay(game, bloat)
    blast(game, list(area), bloat.breed.damage, bloat.kind)


def _raise(game: Game, master: Monster, graves: tuple[Point, ...]) -> None:
    for at in graves:
        if not game.occupied(at):
            bones = game.level.spawn("bones", at, "hunting")
            bones.master, bones.trail = master.id, game.player.at
            master.raised += 1
            game.tell_of(bones, "rose")
    daze(master, master.breed.recovery)


MOVES: dict[str, Callable[[Game, Monster, tuple[Point, ...]], None]] = {
    "slam": _smash,
    "cross": _smash,
    "arrow": _arrow,
    "charge": _charge,
    "burst": _burst,
    "raise": _raise,
}

"""Players of Defence. Each spends its coins before a wave, and none looks at how a wave will go."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from bench.defence_plans import planned_walls
from meiro.games.defence.field import Field, Pieces, field_of
from meiro.games.defence.game import Game, Move, Refused
from meiro.games.defence.routes import route_of
from meiro.games.defence.tables import FOES, PIECES, STRIDE, TOOLS, TOWERS, UPGRADE_PRICE, WAVES
from meiro.games.defence.towers import reach_of
from meiro.randomness import Dice

Bot = Callable[[Game], None]

_FIRST_WALLS, _WALLS_PER_WAVE = 8, 4
# How much of a bow each foe has to itself.
_SHARES = {"rat": 0.15, "boar": 0.3, "beetle": 0.4, "hound": 0.4, "brute": 0.7, "warden": 0.8}
# The harm for each tick that would fell the toughest of each kind in one step.
_NEEDS = {kind: health * FOES[kind].pace / STRIDE for wave in WAVES for kind, _, health in wave}


def play(bot: Bot, seed: str) -> Game:
    game = Game(field_of(seed))
    while game.outcome == "playing":
        bot(game)
        game.fight()
    return game


def at_random(game: Game) -> None:
    dice = Dice("defence-bot", str(game.field.stops), game.fought)
    for _ in range(60):
        if game.build.coins:
            with suppress(Refused):
                game.play(Move(dice.choice(TOOLS[:-1]), dice.below(len(game.field.rays))))


def beside_the_route(game: Game) -> None:
    """The best towers that it can find, wherever they leave the route as it is."""
    while _add_tower(game, TOWERS):
        pass


def maze_builder(game: Game, kinds: Sequence[str] = TOWERS) -> None:
    """The same towers, in a maze that it builds a few walls at a time, and mends."""
    for tile in planned_walls(game.field)[: _FIRST_WALLS + _WALLS_PER_WAVE * game.fought]:
        if tile not in game.build.pieces:
            with suppress(Refused):
                game.play(Move("wall", tile))
    while _add_tower(game, kinds, plan=planned_walls(game.field)):
        pass


BOTS: dict[str, Bot] = {
    "random": at_random,
    "no maze": beside_the_route,
    "maze": maze_builder,
    **{f"maze, {kind} only": partial(maze_builder, kinds=[kind]) for kind in TOWERS},
}


def _add_tower(game: Game, kinds: Sequence[str], plan: Sequence[int] = ()) -> bool:
    """The one that helps most against the foes that it is weakest against.

    It is judged in the maze as it stands and as it is planned, and must spoil neither.
    """
    field, (pieces, coins, route) = game.field, game.build
    if coins < UPGRADE_PRICE:
        return False
    outlooks = (
        _Outlook(field, pieces, {pack.kind for pack in WAVES[game.fought]}),
        _Outlook(field, dict.fromkeys(plan, "wall") | pieces, _SHARES),
    )
    trodden = {tile for outlook in outlooks for tile in outlook.route}
    offers = []
    for tile in range(len(field.rays)):
        old = pieces.get(tile, "")
        if old in TOWERS:
            gain = sum(outlook.gain(tile, PIECES[old].upgrade) for outlook in outlooks)
            offers.append((gain / UPGRADE_PRICE, Move("upgrade", tile)))
        elif old in ("", "wall") and tile not in trodden and tile not in field.rocks:
            for kind in kinds:
                gain = sum(outlook.gain(tile, kind) for outlook in outlooks)
                offers.append((gain / PIECES[kind].price, Move(kind, tile)))
    for _, move in sorted(offers, reverse=True)[:3]:
        with suppress(Refused):
            after = game.after(move).route
            if after == route or (plan and len(after) == len(route)):
                game.play(move)
                return True
    return False


class _Outlook:
    """A guess at the harm that each kind of foe would take, with no wave simulated."""

    def __init__(self, field: Field, pieces: Pieces, foes: Iterable[str]) -> None:
        self.field, self.pieces, self.route = field, pieces, route_of(field, pieces)
        self.passes = {foe: Counter(route_of(field, pieces, FOES[foe])) for foe in sorted(foes)}
        self.heat = {foe: [0.0] * len(field.rays) for foe in self.passes}
        self.slowed: set[int] = set()
        for tile, kind in pieces.items():
            reach = reach_of(field, pieces, self.route, tile, kind)
            self.slowed.update(reach if PIECES[kind].radius else ())
            for foe, heat in self.heat.items():
                for near, damage in reach.items():
                    heat[near] += _rate(kind, foe, damage)
        self.harm = {
            foe: _NEEDS[foe] / 8
            + sum(self._stay(foe, tile) * self.heat[foe][tile] for tile in passes)
            for foe, passes in self.passes.items()
        }

    def _stay(self, foe: str, tile: int) -> int:
        return self.passes[foe].get(tile, 0) * (1 + (tile in self.slowed))

    def gain(self, tile: int, kind: str) -> float:
        reach, gain = reach_of(self.field, self.pieces, self.route, tile, kind), 0.0
        share = 0.5 if kind.endswith("2") else 1  # An upgrade doubles what is there.
        for foe, passes in self.passes.items():
            near = [near for near in reach if near in passes]
            if PIECES[kind].radius:
                added = sum(passes[n] * self.heat[foe][n] for n in near if n not in self.slowed)
            else:
                added = share * sum(self._stay(foe, n) * _rate(kind, foe, reach[n]) for n in near)
            need, harm = _NEEDS[foe], self.harm[foe]
            gain += need / harm - need / (harm + added)
        return gain / len(self.passes)


def _rate(kind: str, foe: str, damage: int) -> float:
    if kind.startswith("fire"):
        return (1 if FOES[foe].shell else damage) / PIECES[kind].reload
    return damage and damage * _SHARES[foe] / PIECES[kind].reload

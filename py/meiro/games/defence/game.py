"""A game: moves between waves, and the waves between them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from meiro import limits
from meiro.games.defence.battle import Battle
from meiro.games.defence.field import Field, Pieces
from meiro.games.defence.routes import Seal, Sealed, route_of
from meiro.games.defence.tables import COINS_PER_WAVE, FIRST_COINS, LIVES, PIECES, WAVES

Outcome = Literal["playing", "won", "lost"]
Why = Literal[
    "over", "moves", "rock", "stop", "taken", "empty", "no-tower", "best", "coins", "seal"
]


class Move(NamedTuple):
    tool: str
    tile: int


class Refused(Exception):
    def __init__(self, why: Why, seal: Seal | None = None) -> None:
        self.why, self.seal = why, seal


class Build(NamedTuple):
    """What stands, and what is left to spend."""

    pieces: dict[int, str]
    coins: int
    route: list[int]


class Game:
    def __init__(self, field: Field) -> None:
        self.field = field
        self.lives = LIVES
        self.turns: list[list[Move]] = [[]]  # the moves before each wave; the last is still open
        self._builds = [Build({}, FIRST_COINS, route_of(field, {}))]  # since the last wave
        self.faced: Pieces = {}  # what stood when the last wave set out

    @classmethod
    def replay(cls, field: Field, turns: Sequence[Sequence[Move]]) -> "Game":
        game = cls(field)
        for number, moves in enumerate(turns):
            if number:
                game.fight()
            for move in moves:
                game.play(move)
        return game

    @property
    def build(self) -> Build:
        return self._builds[-1]

    @property
    def fought(self) -> int:
        return len(self.turns) - 1

    @property
    def held(self) -> int:
        """The waves that the lantern has outlasted."""
        return self.fought - (not self.lives)

    @property
    def outcome(self) -> Outcome:
        return "lost" if not self.lives else "won" if self.fought == len(WAVES) else "playing"

    @property
    def stars(self) -> int:
        return 1 + (2 * self.lives >= LIVES) + (self.lives == LIVES) if self.outcome == "won" else 0

    def after(self, move: Move) -> Build:
        """What a move would leave. Raises `Refused`."""
        tool, tile = move
        pieces, coins, route = self.build
        old = pieces.get(tile, "")
        new = self._replacement(move, old)
        coins += self._refund(tile) if tool == "sell" else _price(old) - _price(new)
        pieces = {at: kind for at, kind in (pieces | {tile: new}).items() if kind}
        if not (old and new):
            try:
                route = route_of(self.field, pieces)
            except Sealed as sealed:
                raise Refused("seal", sealed.seal) from None
        if coins < 0:
            raise Refused("coins")
        return Build(pieces, coins, route)

    def _replacement(self, move: Move, old: str) -> str:
        tool, tile = move
        if self.outcome != "playing":
            raise Refused("over")
        if len(self.turns[-1]) == limits.DEFENCE_MOVES:
            raise Refused("moves")
        if tile in self.field.rocks or tile in self.field.stops:
            raise Refused("rock" if tile in self.field.rocks else "stop")
        if tool == "sell":
            if not old:
                raise Refused("empty")
            return ""
        if tool == "upgrade":
            if old in ("", "wall"):
                raise Refused("no-tower")
            if not PIECES[old].upgrade:
                raise Refused("best")
            return PIECES[old].upgrade
        if old == tool or old not in ("", "wall"):  # A tower may take a wall's place.
            raise Refused("taken")
        return tool

    def _refund(self, tile: int) -> int:
        """All that was spent on a tile since the last wave, and half of what was spent before."""
        before = min(_price(build.pieces.get(tile, "")) for build in self._builds)
        return _price(self.build.pieces[tile]) - before + before // 2

    def play(self, move: Move) -> None:
        self._builds.append(self.after(move))
        self.turns[-1].append(move)

    def undo(self) -> None:
        if self.turns[-1]:
            self.turns[-1].pop()
            self._builds.pop()

    def battle(self) -> Battle:
        """The next wave against what stands. It changes nothing until it is given to `fight`."""
        if self.outcome != "playing":
            raise Refused("over")
        return Battle(self.field, dict(self.build.pieces), WAVES[self.fought], self.lives)

    def fight(self, watched: Battle | None = None) -> None:
        """Go through the next wave, or take the result of one that has been run to its end."""
        battle = watched or self.battle().finish()
        self.faced = self.build.pieces
        self.lives = battle.lives
        self.turns.append([])
        coins = self.build.coins + COINS_PER_WAVE * (self.outcome == "playing")
        pieces = self.faced if self.outcome == "won" else battle.pieces  # A win is shown whole.
        self._builds = [Build(pieces, coins, route_of(self.field, pieces))]


def _price(kind: str) -> int:
    return PIECES[kind].price if kind else 0

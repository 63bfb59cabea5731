"""One wave, tick by tick. In each, a foe may come in, all walk, and then the towers strike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from meiro.games.defence.field import Field
from meiro.games.defence.routes import route_of
from meiro.games.defence.tables import (
    BREAKING_TICKS,
    FOES,
    PIECES,
    RUN_UP,
    STRIDE,
    Breed,
    Pack,
)
from meiro.games.defence.towers import reach_of


@dataclass(slots=True)
class Foe:
    number: int
    kind: str
    breed: Breed
    health: int
    route: list[int]
    paces: list[int]  # for each step of the route
    due: int  # the tick on which it leaves the gate
    tile: int
    gone: int = 0  # along the route, in parts of a stride
    pounded: int = 0  # ticks spent on the wall ahead


@dataclass(slots=True)
class _Tower:
    tile: int
    reload: int
    burns: bool  # every foe in reach, where a bow shoots the farthest
    reach: dict[int, int]
    ready: int = 0  # the tick from which it can strike


def _paces(route: list[int], breed: Breed) -> list[int]:
    paces, straight = [], 0
    for step in range(len(route) - 1):
        ahead = step and route[step + 1] - route[step] == route[step] - route[step - 1]
        straight = straight + 1 if ahead else 0
        paces.append(breed.charge if breed.charge and straight >= RUN_UP else breed.pace)
    return paces


class Battle:
    """It takes the walls that are broken out of `pieces`."""

    def __init__(
        self, field: Field, pieces: dict[int, str], wave: Sequence[Pack], lives: int
    ) -> None:
        self.field, self.pieces, self.lives = field, pieces, lives
        self.foes: list[Foe] = []
        due = 0
        for kind, number, health in wave:
            breed = FOES[kind]
            route = route_of(field, pieces, breed)
            paces = _paces(route, breed)
            for _ in range(number):
                self.foes.append(
                    Foe(len(self.foes), kind, breed, health, route, paces, due, route[0])
                )
                due += breed.spacing
        self.through: list[Foe] = []  # those that reached the lantern
        self.broken: list[int] = []
        self.marching: list[Foe] = []  # in this tick, with any that fell in it
        self.blows: list[tuple[int, int]] = []  # in this tick: a tower's tile, and a foe's
        self.slowed: set[int] = set()
        self._route = route_of(field, pieces)
        self._towers = []
        for tile, kind in sorted(pieces.items()):
            piece, reach = PIECES[kind], reach_of(field, pieces, self._route, tile, kind)
            if piece.radius:
                self.slowed.update(reach)
            elif piece.damage:
                self._towers.append(_Tower(tile, piece.reload, kind.startswith("fire"), reach))

    def ticks(self) -> Iterator[int]:
        """Yields after each tick, until no foe or no life is left."""
        waiting, tick = self.foes[::-1], 0
        while self.lives and (waiting or self.marching):
            self.marching = [foe for foe in self.marching if foe.health > 0 and self._walk(foe)]
            if waiting and waiting[-1].due <= tick:
                self.marching.append(waiting.pop())
            self.blows = []
            trodden = {foe.tile for foe in self.marching}
            for tower in self._towers:
                if tower.ready <= tick and not trodden.isdisjoint(tower.reach):
                    self._strike(tower, tick)
            yield tick
            tick += 1

    def finish(self) -> "Battle":
        for _ in self.ticks():
            pass
        return self

    def _walk(self, foe: Foe) -> bool:
        """Whether it is still on the field."""
        step = foe.gone // STRIDE
        if step == len(foe.paces):
            self.through.append(foe)
            self.lives = max(0, self.lives - foe.breed.toll)
            return False
        if foe.breed.patience and foe.route[step + 1] in self.pieces:
            foe.pounded += 1
            if foe.pounded == BREAKING_TICKS:
                self._break(foe.route[step + 1])
            return True
        foe.pounded = 0
        foe.gone += foe.paces[step] // 2 if foe.tile in self.slowed else foe.paces[step]
        foe.tile = foe.route[(foe.gone + STRIDE // 2) // STRIDE]
        return True

    def _break(self, tile: int) -> None:
        del self.pieces[tile]
        self.broken.append(tile)
        for tower in self._towers:  # A bow may see through the gap.
            kind = self.pieces[tower.tile]
            tower.reach = reach_of(self.field, self.pieces, self._route, tower.tile, kind)

    def _strike(self, tower: _Tower, tick: int) -> None:
        reach = tower.reach
        near = [foe for foe in self.marching if foe.tile in reach and foe.health > 0]
        if not near:
            return
        for foe in near if tower.burns else [max(near, key=lambda foe: reach[foe.tile])]:
            foe.health -= 1 if tower.burns and foe.breed.shell else reach[foe.tile]
            self.blows.append((tower.tile, foe.tile))
        tower.ready = tick + tower.reload

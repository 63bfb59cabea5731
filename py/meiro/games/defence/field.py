"""The ground that a game is played on. A tile is its number in reading order."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from meiro.games.defence.tables import VERSION
from meiro.maze import Point
from meiro.randomness import Dice

WIDTH, HEIGHT = 9, 11
ROCKS = 5
OPEN_ROUTE = range(20, 27)  # steps, with nothing in the way
STOPS_APART = 4

Pieces = Mapping[int, str]  # what the player has built, by tile


class Field(NamedTuple):
    width: int
    height: int
    stops: tuple[int, ...]  # the gate, the flags in order, and the lantern
    rocks: frozenset[int]

    def point(self, tile: int) -> Point:
        return tile % self.width, tile // self.width

    @property
    def rays(self) -> list[list[range]]:
        """For each tile, the tiles out to the edge in each direction that has any."""
        return _rays(self.width, self.height)

    def steps_from(self, tile: int) -> list[int]:
        """How far off each tile is, with nothing in the way."""
        return _steps_from(self.width, self.height, tile)


@cache
def _rays(width: int, height: int) -> list[list[range]]:
    def around(tile: int) -> list[range]:
        row = tile - tile % width
        return [
            range(tile + width, width * height, width),
            range(tile - width, -1, -width),
            range(tile + 1, row + width),
            range(tile - 1, row - 1, -1),
        ]

    return [list(filter(None, around(tile))) for tile in range(width * height)]


@cache
def _steps_from(width: int, height: int, tile: int) -> list[int]:
    row, column = divmod(tile, width)
    return [abs(x - column) + abs(y - row) for y in range(height) for x in range(width)]


def _doubles_back(field: Field) -> bool:
    """Whether two legs meet at under 56 degrees, and so would pass the same towers unaided."""
    legs = [(u - x, v - y) for (x, y), (u, v) in pairwise(map(field.point, field.stops))]
    return any(2 * abs(a * d - b * c) < -3 * (a * c + b * d) for (a, b), (c, d) in pairwise(legs))


def field_of(seed: str) -> Field:
    dice = Dice("defence", seed, WIDTH, HEIGHT, version=VERSION)
    flags = dice.choice((1, 2, 2))
    while True:
        rows = [0, *(dice.between(2, HEIGHT - 3) for _ in range(flags)), HEIGHT - 1]
        stops = tuple(row * WIDTH + dice.between(1, WIDTH - 2) for row in rows)
        field = Field(WIDTH, HEIGHT, stops, frozenset())
        length = sum(field.steps_from(a)[b] for a, b in pairwise(stops))
        closest = min(field.steps_from(a)[b] for a, b in combinations(stops, 2))
        if length in OPEN_ROUTE and closest >= STOPS_APART and not _doubles_back(field):
            break
    # No rock touches another or a stop, even at a corner, so none can shut anything in.
    rocks: list[int] = []
    while len(rocks) < ROCKS:
        tile = dice.below(WIDTH * HEIGHT)
        x, y = field.point(tile)
        taken = map(field.point, (*stops, *rocks))
        if all(max(abs(x - u), abs(y - v)) > 1 for u, v in taken):
            rocks.append(tile)
    return field._replace(rocks=frozenset(rocks))

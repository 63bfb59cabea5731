"""The way that foes take: A* from each stop to the next."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from meiro.games.defence.field import Field, Pieces
from meiro.games.defence.tables import FOES, Breed
from meiro.search.best_first import Search


class Seal(NamedTuple):
    """Why there is no route: foes are shut in these tiles, away from that stop."""

    stop: int
    shut_in: list[int]


class Sealed(Exception):
    def __init__(self, seal: Seal) -> None:
        self.seal = seal


@lru_cache(maxsize=8)
def _strays(field: Field, start: int, goal: int) -> list[int]:
    """How far each tile lies off the line between two, as a cross product.

    It breaks ties, so open ground is crossed by a staircase: long straights and wide corners,
    which towers want, have to be built.
    """
    (x0, y0), (x1, y1) = field.point(start), field.point(goal)
    points = map(field.point, range(len(field.rays)))
    return [abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) for x, y in points]


def route_of(field: Field, pieces: Pieces, breed: Breed = FOES["rat"]) -> list[int]:
    """Every tile from the gate to the lantern. A wall among them will be broken."""
    gate, *_, lantern = field.stops
    costs = [1] * (field.width * field.height)  # of entering; 0 where there is no way in
    for tile in (*field.rocks, *pieces, lantern):
        costs[tile] = 1 + breed.patience if breed.patience and pieces.get(tile) == "wall" else 0
    rays = field.rays

    def neighbours(tile: int) -> list[tuple[int, int]]:
        return [(ray.start, cost) for ray in rays[tile] if (cost := costs[ray.start])]

    route = [gate]
    for start, goal in pairwise((gate, lantern) if breed.skips_flags else field.stops):
        costs[goal] = 1
        estimate, stray = field.steps_from(goal), _strays(field, start, goal)
        search = Search(start, goal.__eq__, neighbours, estimate.__getitem__, stray.__getitem__)
        leg = search.run()
        if leg is None:
            raise Sealed(Seal(goal, sorted(search.expanded)))
        for tile in leg:
            costs[tile] = 1  # What it has broken stays broken.
        route += leg[1:]
    return route

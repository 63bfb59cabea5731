"""Which tiles a tower reaches. That is all that makes each want a maze of its own."""

from meiro.games.defence.field import Field, Pieces
from meiro.games.defence.tables import PIECES, STILL_AIR


def _ring(field: Field, tile: int) -> list[int]:
    sides = [ray.start for ray in field.rays[tile]]
    return sides + [a + b - tile for a in sides for b in sides if abs(a - tile) > abs(b - tile)]


def heat_of(field: Field, route: list[int], tile: int, kind: str) -> int:
    """A fire's damage, which grows as the route wraps it."""
    draught = len(set(_ring(field, tile)).intersection(route)) - STILL_AIR
    return PIECES[kind].damage * max(1, draught)


def reach_of(
    field: Field, pieces: Pieces, route: list[int], tile: int, kind: str
) -> dict[int, int]:
    """The damage that it does on each tile that it reaches."""
    piece, steps = PIECES[kind], field.steps_from(tile)
    if piece.radius:
        return {near: 0 for near, far in enumerate(steps) if 0 < far <= piece.radius}
    if kind.startswith("fire"):
        return dict.fromkeys(_ring(field, tile), heat_of(field, route, tile, kind))
    reach = {}
    for ray in field.rays[tile] if piece.damage else ():
        for near in ray:
            if near in pieces or near in field.rocks:
                break
            reach[near] = piece.damage * steps[near]
    return reach

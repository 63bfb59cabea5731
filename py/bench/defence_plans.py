"""The maze that a bot of Defence sets out to build."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, pairwise, product

from meiro.games.defence.field import Field
from meiro.randomness import Dice

_WALLS = 26
_TRIES = 5000


def _zigzags(field: Field) -> Iterator[list[int]]:
    """Three walls across the field or down it, each with a gap at one end."""
    tiles = range(field.width * field.height)
    rows = [tiles[y * field.width :][: field.width] for y in range(1, field.height - 1)]
    columns = [tiles[x :: field.width] for x in range(1, field.width - 1)]
    for lines in rows, columns:
        for three in combinations(range(len(lines) - 2), 3):
            gapped = [(lines[n + k][1:], lines[n + k][:-1]) for k, n in enumerate(three)]
            for walls in product(*gapped):
                yield [tile for wall in walls for tile in wall]


@cache
def planned_walls(field: Field) -> list[int]:
    """The longest zigzag, improved by moving one wall at a time. The most useful come first."""
    row = field.width + 1  # A set of tiles is one integer, and a spare bit keeps its rows apart.
    bits = [1 << tile + tile // field.width for tile in range(len(field.rays))]
    stops = [bits[stop] for stop in field.stops]
    ground = sum(bits) - sum(bits[tile] for tile in field.rocks) - stops[-1]
    legs = [*pairwise(stops), (stops[0], stops[-1])]  # The last is the hound's.

    def length(walls: list[int]) -> int:
        floor, steps = ground - sum(map(bits.__getitem__, walls)), 0
        for start, ring in legs:
            dry = floor & ~ring
            while not ring & start:
                ring = (ring << 1 | ring >> 1 | ring << row | ring >> row) & dry
                if not ring:
                    return 0
                dry ^= ring
                steps += 1
        return steps

    dice = Dice("defence-plan", str(field.stops))
    sites = [tile for tile in range(len(bits)) if tile not in (*field.rocks, *field.stops)]
    zigzags = ([tile for tile in tiles if tile in sites] for tiles in _zigzags(field))
    walls = max(zigzags, key=length)
    best = length(walls)
    for _ in range(_TRIES):
        if (tile := dice.choice(sites)) in walls:
            continue
        tried = [*walls, tile]
        if len(walls) >= _WALLS or (walls and dice.chance(50)):
            del tried[dice.below(len(walls))]
        if (steps := length(tried)) >= best:
            walls, best = tried, steps

    order: list[int] = []
    while walls:
        spare = max(walls, key=lambda tile: length([wall for wall in walls if wall != tile]))
        walls.remove(spare)
        if length(walls) < best:
            order.insert(0, spare)
    return order

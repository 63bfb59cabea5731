"""How near a wave came to getting through.

It is told in health, which the player can set beside the next wave's. Steps to spare would
flatter: those after the last tower are worth nothing.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache

from meiro.games.defence.battle import Battle
from meiro.games.defence.field import Field, Pieces
from meiro.games.defence.tables import Pack

_PERCENTS = range(105, 201, 5)


def breaking_point(field: Field, pieces: Pieces, wave: Sequence[Pack]) -> Pack | None:
    """The pack that is first through as the whole wave is toughened, up to twice its health."""

    @cache
    def first_through(percent: int) -> Pack | None:
        tougher = [pack._replace(health=pack.health * percent // 100) for pack in wave]
        through = Battle(field, dict(pieces), tougher, lives=1).finish().through
        return next((pack for foe in through for pack in tougher if pack.kind == foe.kind), None)

    held = bisect_left(_PERCENTS, True, key=lambda percent: bool(first_through(percent)))
    return first_through(_PERCENTS[held]) if held < len(_PERCENTS) else None

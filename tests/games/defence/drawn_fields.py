"""Fields drawn as text.

G gate    1 2 flags    L lantern    o rock    # wall    b f s bow, fire, bell    B F S upgraded
"""

from meiro.games.defence.battle import Battle
from meiro.games.defence.field import Field
from meiro.games.defence.tables import LIVES, Pack

PIECES = dict(
    zip("#bBfFsS", ["wall", "bow", "bow2", "fire", "fire2", "bell", "bell2"], strict=True)
)
UNKILLABLE = 10_000


def drawn(text):
    """A field, and the pieces on it."""
    rows = text.split()
    tiles = "".join(rows)
    stops = tuple(tiles.index(stop) for stop in "G12L" if stop in tiles)
    rocks = frozenset(tile for tile, mark in enumerate(tiles) if mark == "o")
    pieces = {tile: PIECES[mark] for tile, mark in enumerate(tiles) if mark in PIECES}
    return Field(len(rows[0]), len(rows), stops, rocks), pieces


def traced(text, route):
    """The drawing's rows, with * on open ground that the route crosses."""
    rows = text.split()
    tiles = ["*" if tile in route and c == "." else c for tile, c in enumerate("".join(rows))]
    width = len(rows[0])
    return ["".join(tiles[start : start + width]) for start in range(0, len(tiles), width)]


def battle(text, kind, number=1, health=UNKILLABLE):
    return Battle(*drawn(text), [Pack(kind, number, health)], LIVES)


def harm(text, kind="rat", number=1):
    """The damage that each foe takes on its way through."""
    return [UNKILLABLE - foe.health for foe in battle(text, kind, number).finish().foes]


def ticks(text, kind):
    return len(list(battle(text, kind).ticks()))

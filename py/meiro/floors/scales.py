"""How much there is to a floor. In version 2 floors start small and grow."""

from typing import NamedTuple

from meiro.floors.floor import Pattern
from meiro.maze import Point

STANDARD_SIZE = (80, 25)


class Scale(NamedTuple):
    """A compact floor: its rooms are counted, huddle together, and are seldom large."""

    rooms: int
    patterns: tuple[Pattern, ...]
    small_landmark: bool = False


# By size, in the order of the depths that have them. A lock needs seven rooms.
SCALES = {
    (34, 17): Scale(5, ("two-ways",), small_landmark=True),
    (42, 19): Scale(5, ("two-ways",)),
    (50, 20): Scale(7, ("vault", "lock-and-key")),
    (52, 20): Scale(7, ("two-ways", "lock-and-key", "vault")),
    (54, 20): Scale(7, ("two-ways", "vault")),
    (58, 21): Scale(8, ("lock-and-key", "vault")),
}


def usual_size(depth: int, version: int) -> Point:
    """The size of the game's floor at a depth."""
    return STANDARD_SIZE if version == 1 else list(SCALES)[min(depth, len(SCALES)) - 1]


def scale_of(size: Point, version: int) -> Scale | None:
    """None for a floor that takes as many rooms as its area has space for."""
    return SCALES.get(size) if version > 1 else None

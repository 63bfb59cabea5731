"""Dungeon floors, laid out around the journey from the stairs up to the stairs down."""

from collections.abc import Generator

from meiro import limits
from meiro.dungeon.building import LARGEST_SIZE, SMALLEST_SIZE, Step, build_floor
from meiro.dungeon.floor import Floor
from meiro.randomness import normal_seed

__all__ = ["NEWEST_VERSION", "Floor", "dungeon_steps", "generate_dungeon"]

NEWEST_VERSION = 1
DEEPEST = 1_000_000


def generate_dungeon(
    width: int = 80,
    height: int = 25,
    *,
    seed: str | int | None = None,
    depth: int = 1,
    version: int = 1,
) -> Floor:
    """Lay out one floor, from 40x20 to 200x100 tiles. It depends on these arguments alone.

    With no seed a fresh one is drawn, and `floor.seed` gives it back.
    """
    steps = dungeon_steps(width, height, seed, depth, version)
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            floor: Floor = finished.value
            return floor


def dungeon_steps(
    width: int, height: int, seed: str | int | None, depth: int, version: int
) -> Generator[Step, None, Floor]:
    """`generate_dungeon`, a step at a time."""
    version = limits.known_version("version", version, NEWEST_VERSION)
    return build_floor(
        limits.whole_number("width", width, SMALLEST_SIZE[0], LARGEST_SIZE[0]),
        limits.whole_number("height", height, SMALLEST_SIZE[1], LARGEST_SIZE[1]),
        normal_seed(seed),
        limits.whole_number("depth", depth, 1, DEEPEST),
        version,
    )

"""Dungeon floors, laid out around the journey from the stairs up to the stairs down."""

from collections.abc import Generator

from meiro import limits
from meiro.errors import MeiroError, quoted
from meiro.floors.building import Snapshot, build_floor
from meiro.floors.floor import Floor
from meiro.floors.scales import scale_of, usual_size
from meiro.randomness import normal_seed
from meiro.slices import finish

__all__ = ["NEWEST_VERSION", "Floor", "dungeon_snapshots", "generate_dungeon"]

NEWEST_VERSION = 2


def generate_dungeon(
    width: int | None = None,
    height: int | None = None,
    *,
    seed: str | int | None = None,
    depth: int = 1,
    version: int = 1,
) -> Floor:
    """Lay out one floor, with its size in tiles. It depends on these arguments alone.

    The size is 80x25 unless given; in version 2 it starts small and grows with the depth.
    With no seed a fresh one is drawn, and `floor.seed` gives it back.
    """
    return finish(dungeon_snapshots(width, height, seed, depth, version))


def dungeon_snapshots(
    width: int | None, height: int | None, seed: str | int | None, depth: int, version: int
) -> Generator[Snapshot, None, Floor]:
    """`generate_dungeon`, yielding a snapshot after each piece of the work."""
    version = limits.known_version("version", version, NEWEST_VERSION)
    depth = limits.whole_number("depth", depth, 1, limits.FLOOR_DEPTH)
    usual_width, usual_height = usual_size(depth, version)
    size = (
        usual_width if width is None else limits.whole_number("width", width, 1),
        usual_height if height is None else limits.whole_number("height", height, 1),
    )
    if not scale_of(size, version):
        _check_size(*size)
    return build_floor(*size, normal_seed(seed), depth, version)


def _check_size(width: int, height: int) -> None:
    (least_x, least_y), (most_x, most_y) = limits.SMALLEST_FLOOR, limits.LARGEST_FLOOR
    if least_x <= width <= most_x and least_y <= height <= most_y:
        return
    size, low, high = (
        f"{quoted(width)}x{quoted(height)}",
        f"{least_x}x{least_y}",
        f"{most_x}x{most_y}",
    )
    fault = "small" if width < least_x or height < least_y else "large"
    message = f"size {size} is too {fault}: a floor is from {low} to {high} tiles"
    raise MeiroError(message, "floor-size", value=size, low=low, high=high)

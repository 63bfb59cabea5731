"""Where cells lie and which touch: one file for each grid, and the table that lists them."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from meiro.limits import one_of

if TYPE_CHECKING:
    from meiro.grids.tiling import Tiling

ENDS = ("corners", "farthest", "random", "centre")


class Kind(NamedTuple):
    tiling: str  # the name of its class, in the module that has the grid's name
    algorithm: str  # the one that suits it, and the same for ends
    ends: str = "corners"
    takes_shape: bool = True


GRIDS = {
    "square": Kind("Square", "backtracker"),
    "hex": Kind("Hex", "backtracker"),
    "triangle": Kind("Triangle", "backtracker"),
    "circle": Kind("Circle", "backtracker", "centre", takes_shape=False),
    "weave": Kind("Weave", "kruskal"),
}


def tiling_of(name: str, columns: int, rows: int) -> "Tiling":
    """The whole of a grid at a size, or an error if that is past a limit."""
    kind = GRIDS[one_of("grid", name, GRIDS)]
    tiling: Tiling = getattr(import_module(f"{__name__}.{name}"), kind.tiling)(columns, rows)
    return tiling

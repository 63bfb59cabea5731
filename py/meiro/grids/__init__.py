"""Where cells lie and which touch: one file for each grid, and the table that lists them."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from meiro.errors import MeiroError
from meiro.limits import one_of

if TYPE_CHECKING:
    from meiro.grids.tiling import Tiling

ENDS = ("corners", "farthest", "random", "centre")


class Kind(NamedTuple):
    tiling: str  # the name of its class, in the module that has the grid's name
    algorithm: str  # the one that suits it, and likewise its ends and size
    ends: str = "corners"
    size: tuple[int, int] = 20, 20
    takes_shape: bool = True


GRIDS = {
    "square": Kind("Square", "backtracker"),
    "hex": Kind("Hex", "backtracker"),
    "triangle": Kind("Triangle", "backtracker", size=(29, 17)),
    "circle": Kind("Circle", "backtracker", "centre", (12, 12), takes_shape=False),
    "weave": Kind("Weave", "kruskal"),
}


def tiling_of(name: str, columns: int, rows: int) -> "Tiling":
    """The whole of a grid at a size, or an error if that is past a limit."""
    kind = GRIDS[one_of("grid", name, GRIDS)]
    tiling: Tiling = getattr(import_module(f"{__name__}.{name}"), kind.tiling)(columns, rows)
    return tiling


def check_takes_shape(grid: str) -> None:
    if not GRIDS[grid].takes_shape:
        others = ", ".join(name for name, kind in GRIDS.items() if kind.takes_shape)
        message = f"grid {grid} takes no shape: the grids that do are {others}"
        raise MeiroError(message, "shape-grid", value=grid, choices=others)

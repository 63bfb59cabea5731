"""The size at which a grid, or a shape on it, has about so many cells. Links depend on these."""

from itertools import count
from math import isqrt
from typing import Any

from meiro.errors import MeiroError
from meiro.grids import GRIDS, tiling_of

_USUAL_CELLS = 300  # in a shape
_FEWEST_CELLS = 25
_FEWEST_IN_SHAPE = 40  # its route is the longest there is, and must leave cells for a wrong way


def usual_size(grid: str, shape: Any) -> tuple[int, int]:
    return GRIDS[grid].size if shape is None else size_with(_USUAL_CELLS, grid, shape)


def size_with(cells: int, grid: str, shape: Any = None) -> tuple[int, int]:
    """With no shape, the whole is about as wide as it is high.

    A shape needs some cells to be itself, so it gets those and as many more as a rectangle would.
    """
    if shape is None:
        tiling = tiling_of(grid, 2, 2)
        sizes = map(tiling.size_across, count(2))
        return next(size for size in sizes if 10 * tiling_of(grid, *size).count >= 9 * cells)
    from meiro.grids.shapes import mask_of

    size = 2, 2
    while True:
        try:
            least = mask_of(shape, tiling_of(grid, *size)).count(1)
            break
        except MeiroError as error:
            if error.code != "too-fine":
                raise
            size = int(error.details["columns"]), int(error.details["rows"])
    wanted = max(least, _FEWEST_IN_SHAPE) + max(0, cells - _FEWEST_CELLS)
    percent = isqrt(100**2 * wanted // least)
    columns, rows = ((side * percent + 50) // 100 for side in size)
    return columns, rows

"""Shapes: which slots of a tiling are a maze's cells. The answer is a mask, with 1 for inside."""

from functools import lru_cache
from typing import Any

from meiro.grids import check_takes_shape
from meiro.grids.shapes.bridges import joined
from meiro.grids.shapes.drawings import DRAWINGS
from meiro.grids.shapes.mask_code import decode_mask, encode_mask
from meiro.grids.shapes.patterns import Pattern, array_pattern, array_stencil, drawing_pattern
from meiro.grids.shapes.tracing import size_for, trace
from meiro.grids.tiling import Rows, Tiling
from meiro.limits import one_of

__all__ = ["SHAPES", "Pattern", "decode_mask", "encode_mask", "mask_of", "size_for"]

SHAPES = tuple(DRAWINGS)


def mask_of(shape: Any, tiling: Tiling) -> bytes:
    """A name, a `Pattern` or a 2-D array, as large as fits, in the middle, and all in one piece.

    An array that has the tiling's own size is taken cell for cell.
    """
    check_takes_shape(tiling.name)
    assert isinstance(tiling, Rows)
    if isinstance(shape, str):
        return _named(one_of("shape", shape, SHAPES), type(tiling), tiling.columns, tiling.rows)
    if not isinstance(shape, Pattern):
        stencil = array_stencil(shape)
        if (stencil.width, stencil.height) == (tiling.columns, tiling.rows):
            return joined(stencil.pixels, tiling.neighbours)
        shape = array_pattern(stencil)
    return joined(trace(shape, tiling), tiling.neighbours)


@lru_cache(maxsize=128)  # a book comes back to each shape at a few sizes
def _named(name: str, kind: type[Rows], columns: int, rows: int) -> bytes:
    tiling = kind(columns, rows)
    return joined(trace(drawing_pattern(name, tiling.extent), tiling), tiling.neighbours)

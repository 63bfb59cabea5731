"""Shapes for the page to offer, and masks from the texts and pictures that it has drawn."""

from typing import Literal, TypedDict

from meiro import limits
from meiro.formats.vector import lettering
from meiro.formats.vector.paths import Box, through
from meiro.grids import tiling_of
from meiro.grids.shapes import SHAPES, encode_mask, mask_of, patterns, size_for
from meiro.grids.shapes.drawings import DRAWINGS
from meiro.grids.shapes.stencil import Stencil
from meiro.grids.tiling import Rows
from meiro.links import parse_size

__all__ = ["fit", "menu"]

_ROOMY = 24  # cells along a picture whose size is left to us


class Icon(TypedDict):
    name: str
    box: Box  # an SVG viewBox
    ink: list[str]  # SVG path data, each to be filled by itself
    holes: list[str]  # and these then in the background's colour


class Menu(TypedDict):
    shapes: list[Icon]
    textLength: int  # the most
    textEm: int  # pixels, at which to draw a text
    textHeight: float  # of its canvas, in ems
    textBaseline: float
    pictureSide: int  # pixels, to which a larger picture is shrunk


class Fitted(TypedDict):
    """Fields of a maze's link."""

    mask: str
    size: str


def menu() -> Menu:
    return {
        "shapes": list(map(_icon, SHAPES)),
        "textLength": limits.SHAPE_TEXT_LENGTH,
        "textEm": patterns.TEXT_EM,
        "textHeight": lettering.PICTURE_HEIGHT,
        "textBaseline": lettering.PICTURE_BASELINE,
        "pictureSide": patterns.SILHOUETTE_SIDE,
    }


def _icon(name: str) -> Icon:
    ink, holes = ([through(*part) for part in parts] for parts in DRAWINGS[name].polygons())
    return {"name": name, "box": DRAWINGS[name].box(), "ink": ink, "holes": holes}


def fit(
    kind: Literal["text", "picture"], width: int, pixels: bytes, grid: str, size: str = ""
) -> Fitted:
    """A text has a byte for each pixel, 1 for ink, and a picture RGBA. No `size` lets it choose."""
    if kind == "text":
        pattern = patterns.text_pattern(Stencil(width, pixels))
    else:
        pattern = patterns.silhouette_pattern(width, pixels)
    tiling = tiling_of(grid, *parse_size(size or "2"))
    if not size and isinstance(tiling, Rows):
        tiling = tiling_of(grid, *size_for(pattern, tiling, _ROOMY))
    limits.check_grid_cells(tiling.columns, tiling.rows, tiling.count, limits.PAGE_GRID_CELLS)
    return {
        "mask": encode_mask(mask_of(pattern, tiling)),
        "size": f"{tiling.columns}x{tiling.rows}",
    }

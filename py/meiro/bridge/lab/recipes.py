"""Which generated maze a lab link means, on any grid and in any shape."""

from collections.abc import Mapping
from typing import TypedDict

from meiro.games.maze.spec import MazeSpec
from meiro.generate import ALGORITHMS, algorithms
from meiro.grids import GRIDS
from meiro.limits import one_of
from meiro.links import Link

__all__: list[str] = []  # The page may call nothing here by name.

FORM_FIELDS = ("grid", "shape", "mask", "ends")

_USUAL_CELLS = 160  # off plain squares: few enough to follow on a phone


class Forms(TypedDict):
    """What a maze is, and what else it could be."""

    grid: str
    grids: list[str]
    shape: str | None  # None for a mask, and empty for no shape
    takesShape: bool
    algorithms: list[str]  # those that serve it


def read_spec(link: Link, square_size: str, sides: tuple[int, int], braid: int = 0) -> MazeSpec:
    """`sides` are the longest allowed: of a plain square, and of anything else."""
    grid = link.choice("grid", "square", GRIDS)
    shape, mask = link.text("shape") or None, link.text("mask")
    if grid == "square" and not shape and not mask:
        size = link.size(square_size, sides[0])
    elif "size" in link.raw or mask:
        size = link.size("", sides[1])
    else:
        from meiro.grids.sizing import size_with

        size = size_with(_USUAL_CELLS, grid, shape)
    return MazeSpec.chosen(
        seed=link.seed(),
        size=size,
        braid=braid,
        grid=grid,
        shape=shape,
        mask=mask,
        algorithm=link.text("algorithm") if "algorithm" in link.raw else None,
        ends=link.text("ends") or None,
    )


def form_fields(spec: MazeSpec) -> dict[str, str]:
    """The fields that a link needs only off plain squares from corner to corner."""
    fields = {"grid": spec.grid, "shape": spec.shape, "mask": spec.mask, "ends": spec.ends}
    return {name: text for name, text in fields.items() if text and spec.link_version > 1}


def forms_of(spec: MazeSpec) -> Forms:
    return {
        "grid": spec.grid,
        "grids": list(GRIDS),
        "shape": None if spec.mask else spec.shape,
        "takesShape": GRIDS[spec.grid].takes_shape,
        "algorithms": algorithms(spec.grid, spec.shape or spec.mask or None),
    }


def unsuited(fields: Mapping[str, str | int | None]) -> set[str]:
    """The fields that must be chosen anew when the grid or the shape has changed to these."""
    grid = one_of("grid", fields.get("grid") or "square", GRIDS)
    shape = fields.get("shape") if GRIDS[grid].takes_shape else None
    unable = {*ALGORITHMS} - {*algorithms(grid, shape)}
    generators = {name for name in ("algorithm", "rival") if fields.get(name) in unable}
    return {"size", "mask", "ends", *generators, *([] if shape else ["shape"])}

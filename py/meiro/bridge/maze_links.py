"""Links to new mazes: from the form, from the row of pictures, and like one that is open."""

from typing import TypedDict

from meiro import limits
from meiro.games.maze.spec import MazeSpec
from meiro.generate import NEWEST_LINK, algorithms, suited_algorithm, suited_ends
from meiro.grids import ENDS, GRIDS
from meiro.links import Link, write_link
from meiro.randomness import fresh_seed

__all__ = ["chosen", "custom", "menu"]


class Offer(TypedDict):
    """What suits a grid, either whole or cut to a shape."""

    algorithms: list[str]
    algorithm: str
    ends: str


class GridRow(TypedDict):
    name: str
    size: tuple[int, int]
    hasRings: bool  # its size is then one number
    whole: Offer
    shaped: Offer | None


class TwistRow(TypedDict):
    name: str
    anyGrid: bool  # and any named shape


class Menu(TypedDict):
    twists: list[TwistRow]
    grids: list[GridRow]
    ends: list[str]
    side: int


def menu() -> Menu:
    from meiro.games.maze.twists import TWISTS

    def offer(grid: str, shaped: bool) -> Offer:
        return {
            "algorithms": algorithms(grid, shaped or None),
            "algorithm": suited_algorithm(None, grid, shaped),
            "ends": suited_ends(None, grid, shaped),
        }

    grids: list[GridRow] = [
        {
            "name": name,
            "size": kind.size,
            "hasRings": name == "circle",
            "whole": offer(name, False),
            "shaped": offer(name, True) if kind.takes_shape else None,
        }
        for name, kind in GRIDS.items()
    ]
    twists: list[TwistRow] = [{"name": name, "anyGrid": it.any_grid} for name, it in TWISTS.items()]
    return {"twists": twists, "grids": grids, "ends": list(ENDS), "side": limits.PAGE_SIDE}


def chosen(
    grid: str, shape: str = "", mask: str = "", size: str = "", level: str = "", twist: str = ""
) -> str:
    """A new maze, with what suits these choices in place of all others."""
    form = {"grid": grid, "shape": shape, "mask": mask, "size": size}
    return _checked(**form, level=level, twist=twist, seed=fresh_seed())


def custom(columns: str, rows: str, fields: dict[str, str]) -> str:
    """The link for what was typed into the form, or the error that opening it would give."""
    sides = Link.parse(write_link("maze", columns=columns, rows=rows))
    size = "x".join(str(sides.number(side, 0, 1, limits.PAGE_SIDE)) for side in sides.raw)
    link = _checked(**fields, size=size)
    spec = MazeSpec.from_link(Link.parse(link))
    if spec.link_version > 1:
        from meiro.generate.order import Order
        from meiro.slices import finish

        finish(Order.checked(*spec.size, **spec.options()).grid())  # the shape may not fit
    return link


def _checked(**fields: str) -> str:
    given = {name: text for name, text in fields.items() if text}
    return MazeSpec.from_link(Link.parse(write_link("maze", v=NEWEST_LINK, **given))).link

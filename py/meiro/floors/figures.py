"""Figures to furnish a room with. Each is a set of tiles, drawn from its outline and doors."""

from collections.abc import Callable
from typing import NamedTuple

from meiro.floors.draft import Chamber
from meiro.floors.tile_sets import Board, members
from meiro.randomness import Dice


class Site(NamedTuple):
    """One chamber, as the figures see it."""

    board: Board
    chamber: Chamber
    inside: int
    core: int  # the inside without the tiles along its walls
    doors: int
    dice: Dice


def _cross_hairs(site: Site) -> tuple[int, int]:
    """The row and the column through the chamber's centre."""
    board, (x, y) = site.board, site.chamber.centre
    return board.box(0, y, board.width, 1), board.box(x, 0, 1, board.height)


def _walks(site: Site) -> int:
    """The way from each door straight in, and then to the centre."""
    board, centre = site.board, site.chamber.centre
    walks = 0
    for door in members(site.doors):
        x, y = board.points[door]
        in_upright_wall = site.inside >> door - 1 & 0b101
        corner = (centre[0], y) if in_upright_wall else (x, centre[1])
        walks |= board.line((x, y), corner) | board.line(corner, centre)
    return walks


def _is_wide(site: Site) -> bool:
    return site.chamber.shape.width >= site.chamber.shape.height


def _core(site: Site) -> int:
    """A pool or a pit, with a walk all round it."""
    inner = site.board.shrink(site.core)
    return inner if inner.bit_count() > 4 else site.core


def _heart(site: Site) -> int:
    heart = site.board.spot(*site.chamber.centre)
    return site.board.spread(heart) if site.board.shrink(site.core) & heart else heart


def _rim(site: Site) -> int:
    return site.inside & ~site.core & ~_walks(site) if site.core.bit_count() > 8 else 0


def _beds(site: Site) -> int:
    row, column = _cross_hairs(site)
    return site.core & ~row & ~column


def _expanse(site: Site) -> int:
    """Everything but the walks, and a landing where they meet."""
    return site.inside & ~_walks(site) & ~site.board.grow(site.board.spot(*site.chamber.centre))


def _band(site: Site) -> int:
    """From wall to wall across the middle, with a bridge."""
    board = site.board
    row, column = _cross_hairs(site)
    band, bridge = (column, row) if _is_wide(site) else (row, column)
    if max(site.chamber.shape.width, site.chamber.shape.height) > 8:
        band = board.grow(band)
    return band & site.inside & ~bridge


def _ledge(site: Site) -> int:
    """Along the whole of each wall that has no door, on one or two opposite sides."""
    board, (_, shape, x, y, *_) = site.board, site.chamber
    deep = 2 + (min(shape.width, shape.height) > 7)
    strips = (
        (
            board.box(x, y, shape.width, deep),
            board.box(x, y + shape.height - deep, shape.width, deep),
        ),
        (
            board.box(x, y, deep, shape.height),
            board.box(x + shape.width - deep, y, deep, shape.height),
        ),
    )
    for pair in strips[:: 1 if _is_wide(site) else -1]:
        if ledge := sum(strip for strip in pair if not strip & site.doors):
            return ledge & site.inside if site.core.bit_count() > 2 else 0
    return 0


def _posts(site: Site) -> int:
    """The outer corners of the core."""
    core, row_length = site.core, site.board.row_length
    ends = (core << 1 ^ core >> 1) & (core << row_length ^ core >> row_length)
    return core & ends if site.chamber.shape.kind in ("hall", "round", "chapel") else 0


def _spaced(site: Site, across: int, down: int) -> int:
    """Tiles at even spacing, the same on both sides of the centre, and never in line with it."""
    board, (_, shape, left, top, *_), (x, y) = site.board, site.chamber, site.chamber.centre
    columns = sum(
        1 << at for at in range(left, left + shape.width) if abs(at - x) % across == across // 2
    )
    return sum(
        columns << at * board.row_length
        for at in range(top, top + shape.height)
        if abs(at - y) % down == down // 2
    )


def _aisles(site: Site) -> int:
    """Two rows of columns down the length of the room."""
    board, core = site.board, site.core
    step = board.row_length if _is_wide(site) else 1
    flanks = core & (core << step ^ core >> step)
    spacing = site.dice.choice((2, 2, 4))
    return flanks & (_spaced(site, spacing, 1) if _is_wide(site) else _spaced(site, 1, 2))


def _forest(site: Site) -> int:
    return site.core & _spaced(site, site.dice.choice((2, 4)), 2)


def _patch(site: Site) -> int:
    """A rounded stain that has crept out from a nook."""
    board, shape, inside = site.board, site.chamber.shape, site.inside
    down = board.row_length
    nooks = inside & (inside << 1 ^ inside >> 1) & (inside << down ^ inside >> down)
    away = nooks & ~board.grow(board.grow(site.doors))
    patch = 1 << site.dice.choice(list(members(away or nooks)))
    for step in range((shape.width + shape.height) // 5):
        patch = (board.grow(patch) if step % 2 else board.spread(patch)) & inside
    return patch


def _scatter(site: Site) -> int:
    """A few tiles, none near another."""
    board, free, scatter = site.board, site.core, 0
    while free and scatter.bit_count() < site.inside.bit_count() // 16:
        tile = board.spot(*site.dice.choice(board.listed(free)))
        scatter |= tile
        free &= ~board.grow(board.grow(tile))
    return scatter


FIGURES: dict[str, Callable[[Site], int]] = {
    "aisles": _aisles,
    "band": _band,
    "beds": _beds,
    "core": _core,
    "expanse": _expanse,
    "forest": _forest,
    "heart": _heart,
    "ledge": _ledge,
    "patch": _patch,
    "posts": _posts,
    "rim": _rim,
    "scatter": _scatter,
}

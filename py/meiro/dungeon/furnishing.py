"""Terrain. Each room gets one figure, drawn from its own outline and doors, in one kind of tile."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from meiro.dungeon import tiles
from meiro.dungeon.board import Board, members
from meiro.dungeon.draft import Chamber, Draft
from meiro.dungeon.themes import Theme
from meiro.generate import generate_maze
from meiro.randomness import Dice

Terrain = list[tuple[str, int]]

_TREASURES = {"start": tiles.STAIRS_UP, "goal": tiles.STAIRS_DOWN, "key": tiles.KEY}
_SOLID = tiles.PILLAR + tiles.CHASM + tiles.WALLS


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
    inner = site.board.shrink(site.core)
    return inner if inner.bit_count() > 8 else site.core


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
    return band & site.inside & ~bridge & ~_walks(site)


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
    core, stride = site.core, site.board.stride
    ends = (core << 1 ^ core >> 1) & (core << stride ^ core >> stride)
    return core & ends if site.chamber.shape.kind != "cavern" else 0


def _lattice(site: Site, across: int, down: int) -> int:
    """Tiles at even spacing, the same on both sides of the centre, and never in line with it."""
    board, (_, shape, left, top, *_), (x, y) = site.board, site.chamber, site.chamber.centre
    columns = sum(
        1 << at for at in range(left, left + shape.width) if abs(at - x) % across == across // 2
    )
    return sum(
        columns << at * board.stride
        for at in range(top, top + shape.height)
        if abs(at - y) % down == down // 2
    )


def _aisles(site: Site) -> int:
    """Two rows of columns down the length of the room."""
    board, core = site.board, site.core
    step = board.stride if _is_wide(site) else 1
    flanks = core & (core << step ^ core >> step)
    spacing = site.dice.choice((2, 2, 4))
    return flanks & (_lattice(site, spacing, 1) if _is_wide(site) else _lattice(site, 1, 2))


def _forest(site: Site) -> int:
    return site.core & _lattice(site, site.dice.choice((2, 4)), 2)


def _patch(site: Site) -> int:
    """A rounded stain that has crept in from a wall."""
    board, shape = site.board, site.chamber.shape
    x, y = site.dice.choice(board.listed(site.inside & ~site.core))
    patch = board.spot(x, y)
    for step in range(min(shape.width, shape.height) // 2):
        patch = board.grow(patch) if step % 2 else board.spread(patch)
        patch &= site.inside
    return (patch | patch << 1 | patch >> 1) & site.inside


FIGURES: dict[str, Callable[[Site], int]] = {
    "aisles": _aisles,
    "band": _band,
    "beds": _beds,
    "core": _core,
    "expanse": _expanse,
    "heart": _heart,
    "ledge": _ledge,
    "patch": _patch,
    "posts": _posts,
    "rim": _rim,
}


def _maze(site: Site, theme: Theme) -> Terrain:
    board, shape, offset = site.board, site.chamber.shape, site.chamber.offset
    maze = generate_maze(
        shape.width // 2,
        shape.height // 2,
        algorithm="backtracker",
        seed=site.dice.below(1 << 32),
        version=1,
    )
    walls = sum(row << at * board.stride for at, row in enumerate(maze.wall_bits)) << offset
    walls &= site.inside & ~board.grow(site.doors)
    if theme.maze_walls:
        return [(theme.maze_walls, walls)]
    stride = board.stride
    joined = walls | shape.walls << offset
    alone = walls & ~(joined << 1 | joined >> 1 | joined << stride | joined >> stride)
    return [(tiles.WALL_ACROSS, walls ^ alone), (tiles.PILLAR, alone)]


def _furnish(site: Site, theme: Theme, used: list[tuple[str, str]]) -> Terrain:
    board, chamber, dice = site.board, site.chamber, site.dice
    kind = chamber.shape.kind
    if kind == "landmark":
        return [(tile, where << chamber.offset) for tile, where in chamber.shape.terrain]
    if kind == "maze":
        return _maze(site, theme)
    clear = board.spread(site.doors) & site.inside
    if chamber.role in _TREASURES or chamber.role == "vault":
        clear |= board.spot(*chamber.centre)
    terrain: Terrain = []
    ground = site.inside
    if kind == "pillared":
        pillars = dice.choice((_aisles, _aisles, _forest))(site) & ~clear
        terrain.append((tiles.PILLAR, pillars))
        ground ^= pillars
    motifs = list(theme.perilous if chamber.role in ("danger", "guard") else theme.calm)
    dice.shuffle(motifs)
    for figure, tile in sorted(motifs, key=used.count):
        if terrain and (tile == tiles.PILLAR or figure in ("patch", "heart")):
            continue
        if chamber.role == "start" and (tile == tiles.CHASM or figure == "expanse"):
            continue
        where = FIGURES[figure](site) & ground
        if where & clear and figure != "patch":
            where &= ~(_walks(site) if tile == tiles.CHASM else clear)
        where &= ~clear
        if not where:
            continue
        if tile in _SOLID:
            left = ground ^ where
            reached = board.flood(clear & -clear, left)
            if reached != left:
                continue
        used.append((figure, tile))
        return [*terrain, (tile, where)]
    return terrain


def furnish(draft: Draft, theme: Theme, dice: Dice) -> Iterator[Draft]:
    """Furnish the chambers one by one, and put the stairs, the lock and the key in theirs."""
    board = draft.board
    doors = [0] * len(draft.chambers)
    for passage in draft.passages:
        for chamber_index, door in zip(passage.ends, passage.doors, strict=True):
            doors[chamber_index] |= 1 << door
    has_key = any(chamber.role == "key" for chamber in draft.chambers)
    has_vault = any(chamber.role == "vault" for chamber in draft.chambers)
    locked = "vault" if has_vault else "goal" if has_key else ""
    used: list[tuple[str, str]] = []
    for index, chamber in enumerate(draft.chambers):
        site = Site(
            board, chamber, chamber.inside, board.shrink(chamber.inside), doors[index], dice
        )
        terrain = _furnish(site, theme, used)
        if chamber.role in _TREASURES:
            terrain.append((_TREASURES[chamber.role], board.spot(*chamber.centre)))
        if chamber.role == locked:
            # The lock is on the guard's side, where it can be seen.
            door = next(
                way.doors[way.ends[0] == index] for way in draft.passages if index in way.ends
            )
            terrain.append((tiles.LOCKED_DOOR, 1 << door))
        draft = draft._replace(terrain=(*draft.terrain, *terrain))
        yield draft

"""Terrain. Each room gets one figure, drawn from its own outline and doors, in one kind of tile."""

from collections.abc import Iterator

from meiro.floors import tiles
from meiro.floors.draft import Draft
from meiro.floors.figures import FIGURES, Site
from meiro.floors.themes import Motif, Theme
from meiro.generate import generate_maze
from meiro.randomness import Dice

Terrain = list[tuple[str, int]]

_TREASURES = {"start": tiles.STAIRS_UP, "goal": tiles.STAIRS_DOWN, "key": tiles.KEY}
_PILLARS = {"pillared": ("aisles", "aisles", "forest"), "cavern": ("scatter",)}
_NATURAL = (
    "patch",
    "core",
    "band",
    "expanse",
)  # the figures that do not look out of place in a cave
_AMONG_PILLARS = ("band", "ledge", "rim", "patch")  # those that leave pillars on dry ground


def _maze(site: Site, theme: Theme) -> Terrain:
    board, shape, offset = site.board, site.chamber.shape, site.chamber.offset
    maze = generate_maze(
        shape.width // 2,
        shape.height // 2,
        algorithm="wilson",
        seed=site.dice.below(1 << 32),
        version=1,
    )
    walls = sum(row << at * board.row_length for at, row in enumerate(maze.wall_bits)) << offset
    walls &= site.inside & ~board.grow(site.doors)
    if theme.maze_walls:
        return [(theme.maze_walls, walls)]
    row_length = board.row_length
    joined = walls | shape.walls << offset
    alone = walls & ~(joined << 1 | joined >> 1 | joined << row_length | joined >> row_length)
    return [(tiles.WALL_ACROSS, walls ^ alone), (tiles.PILLAR, alone)]


def _furnish(site: Site, theme: Theme, used: list[Motif]) -> Terrain:
    chamber, dice, kind = site.chamber, site.dice, site.chamber.shape.kind
    if kind == "landmark":
        return [(tile, where << chamber.offset) for tile, where in chamber.shape.terrain]
    if kind == "maze":
        return _maze(site, theme)

    # The least used motif goes first, and one that the theme lists twice lasts twice as long.
    listed = theme.perilous if chamber.role in ("danger", "guard") else theme.calm
    motifs = list(listed)
    dice.shuffle(motifs)
    motifs.sort(key=lambda motif: used.count(motif) // listed.count(motif))
    terrain: Terrain = []
    ground = site.inside
    for motif in motifs:
        if where := _suits(site, motif) and _drawn(site, motif, ground):
            used.append(motif)
            terrain.append((motif[1], where))
            break

    # Pillars go in last, and a large room gets some whatever its kind, for cover.
    figures = _PILLARS.get(kind, ("posts",) if site.inside.bit_count() > 60 else ())
    if figures and not any(tile == tiles.PILLAR for tile, _ in terrain):
        pits = sum(where for tile, where in terrain if tile == tiles.CHASM)
        if pillars := _drawn(site, (dice.choice(figures), tiles.PILLAR), ground ^ pits):
            terrain = [
                *[(tile, where & ~pillars) for tile, where in terrain],
                (tiles.PILLAR, pillars),
            ]
        elif kind == "pillared":
            terrain = [(tiles.PILLAR, _drawn(site, ("aisles", tiles.PILLAR), ground))]
    return terrain


def _suits(site: Site, motif: Motif) -> bool:
    (figure, tile), kind = motif, site.chamber.shape.kind
    if site.chamber.role == "start" and (tile == tiles.CHASM or figure == "expanse"):
        return False
    if kind == "cavern":
        return figure in _NATURAL
    if kind == "pillared":
        return tile != tiles.PILLAR and (tile != tiles.CHASM or figure in _AMONG_PILLARS)
    return True


def _drawn(site: Site, motif: Motif, ground: int) -> int:
    """A motif's tiles on `ground`, or none if they would spoil the room."""
    (figure, tile), board, chamber = motif, site.board, site.chamber
    where = FIGURES[figure](site) & ground
    if chamber.role in _TREASURES or chamber.role == "vault":
        centre = board.spot(*chamber.centre)
        if where & centre:
            where &= ~(centre if tile == tiles.PILLAR else board.grow(centre))  # a dais
            if tile == tiles.CHASM or where.bit_count() < 4:
                return 0
    if tile in tiles.WALKABLE:
        return where
    thresholds = board.spread(site.doors) & site.inside
    if tile == tiles.PILLAR:
        where &= ~thresholds
    left = ground & ~where
    if where & thresholds or board.flood(thresholds & -thresholds, left) != left:
        return 0
    return where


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
    used: list[Motif] = []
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
        draft = draft._replace(terrain=(*draft.terrain, *terrain), furnished=index + 1)
        yield draft

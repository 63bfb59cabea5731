"""The kinds of room: their outlines, their sizes, and where a door may go.

Sizes are odd, so that a room has a middle tile and each wall has a middle for its door.
"""

from collections.abc import Callable
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from meiro.floors.tile_sets import EAST_SIDE, SIDES, SOUTH_SIDE, WEST_SIDE, Board, members, shifted
from meiro.maze import Point
from meiro.randomness import Dice

SMALL, MEDIUM, LARGE = range(3)
CAVERNS = 24  # of each size


class Gate(NamedTuple):
    """A good place for a door."""

    x: int
    y: int
    off_centre: bool


class RoomShape(NamedTuple):
    """A room at the board's top left corner. Its width and height include its walls."""

    kind: str
    width: int
    height: int
    centre: Point
    inside: int
    walls: int
    sills: tuple[int, ...]  # for each side, the wall tiles that could be a door
    gates: tuple[tuple[Gate, ...], ...]  # for each side, the middle and ends of each run of sills
    terrain: tuple[tuple[str, int], ...]  # only a landmark comes furnished


def outlined(
    board: Board,
    kind: str,
    inside: int,
    size: Point,
    centre: Point,
    terrain: tuple[tuple[str, int], ...] = (),
    obstacles: int = 0,
) -> RoomShape:
    """Put walls round a set of tiles, and find where they are straight enough for a door.

    -----     A door needs five tiles of wall in line, so that it is never beside a corner,
     ...      with three tiles of room on one side and none of its own wall on the other.
    """
    footprint = board.grow(inside)
    walls = footprint ^ inside
    sills, gates = [], []
    for side in SIDES:
        out, along = board.steps[side], board.steps[SOUTH_SIDE if side % 2 else EAST_SIDE]
        straight = walls & walls << along & walls >> along
        straight &= straight << along & straight >> along
        roomy = inside & inside << along & inside >> along & ~obstacles
        behind = footprint | footprint << along | footprint >> along
        sill = straight & shifted(roomy, out) & ~shifted(behind, -out)
        sills.append(sill)
        gates.append(_gates(board, sill, along))
    width, height = size
    return RoomShape(
        kind, width + 2, height + 2, centre, inside, walls, tuple(sills), tuple(gates), terrain
    )


def _gates(board: Board, sill: int, along: int) -> tuple[Gate, ...]:
    gates = []
    for first in members(sill & ~(sill << along)):
        length = 1
        while sill >> first + length * along & 1:
            length += 1
        gates.append(Gate(*board.points[first + length // 2 * along], False))
        if length > 2:
            gates.append(Gate(*board.points[first], True))
            gates.append(Gate(*board.points[first + (length - 1) * along], True))
    return tuple(gates)


@lru_cache(maxsize=256)
def oval(board: Board, width: int, height: int) -> int:
    """The ellipse that fills a box at the board's top left corner."""
    tiles = 0
    for y in range(height):
        rise = 2 * y + 1 - height
        reach = isqrt(width * width * (height * height - rise * rise)) // (2 * height)
        tiles |= board.box(width // 2 - reach, y, 2 * reach + 1, 1)
    return tiles


# Each outline takes a width, a height and one of four turns, and gives the tiles and their centre.
Outline = Callable[[Board, int, int, int], tuple[int, Point]]


def _hall(board: Board, width: int, height: int, turn: int) -> tuple[int, Point]:
    return board.box(0, 0, width, height), (width // 2, height // 2)


def _round(board: Board, width: int, height: int, turn: int) -> tuple[int, Point]:
    if min(width, height) > 5:
        return oval(board, width, height), (width // 2, height // 2)
    clipped = board.box(1, 0, width - 2, height) | board.box(0, 1, width, height - 2)
    return clipped, (width // 2, height // 2)


def _arm(length: int) -> int:
    return 5 if length > 9 else 3


def _cross(board: Board, width: int, height: int, turn: int) -> tuple[int, Point]:
    across, down = _arm(width), _arm(height)
    # A long cross may have its arms towards one end, like a church.
    x = width // 2 + (0, -2, 0, 2)[turn] * (width > 11)
    nave = board.box(0, (height - down) // 2, width, down)
    return nave | board.box(x - across // 2, 0, across, height), (x, height // 2)


def _ell(board: Board, width: int, height: int, turn: int) -> tuple[int, Point]:
    across, down = _arm(width), _arm(height + 2)
    x, y = (width - across) * (turn % 2), (height - down) * (turn // 2)
    tiles = board.box(0, y, width, down) | board.box(x, 0, across, height)
    return tiles, (x + across // 2, y + down // 2)


def _chapel(board: Board, width: int, height: int, turn: int) -> tuple[int, Point]:
    """A hall with one rounded end."""
    breadth = min(width, height)
    apse, _ = _round(board, breadth, breadth, turn)
    half, far = breadth // 2, turn % 2
    if width > height:
        apse <<= (width - breadth) * far
        nave = board.box(0 if far else half, 0, width - half, height)
    else:
        apse <<= (height - breadth) * far * board.row_length
        nave = board.box(0, 0 if far else half, width, height - half)
    return apse | nave, (width // 2, height // 2)


def _gallery(board: Board, width: int, height: int, turn: int) -> tuple[int, Point]:
    """A long walk with niches down both sides, and a wider bay in the middle."""
    middle = width // 2
    tiles = board.box(0, 1, width, height - 2) | board.box(middle - 1, 0, 3, height)
    for reach in range(3, middle, 2):
        tiles |= board.box(middle - reach, 0, 1, height) | board.box(middle + reach, 0, 1, height)
    return tiles, (middle, height // 2)


def _cavern(board: Board, width: int, height: int, turn: int) -> tuple[int, Point]:
    """A lobe against each side of a box, run together round one in the middle."""
    dice, row_length = Dice("cavern", str(turn), width, height), board.row_length
    tiles = oval(board, width - 4, height - 2) << row_length + 2
    for side in SIDES:
        across = dice.choice((5, 5, 7) if width > 11 else (5,))
        down = 5 if side in (EAST_SIDE, WEST_SIDE) else dice.choice((3, 5))
        spare_x, spare_y = width - across, height - down
        x = (dice.between(0, spare_x), spare_x, dice.between(0, spare_x), 0)[side]
        y = (0, dice.between(0, spare_y), spare_y, dice.between(0, spare_y))[side]
        tiles |= _round(board, across, down, turn)[0] << y * row_length + x
    smooth = board.shrink(board.grow(tiles << row_length + 1)) >> row_length + 1
    centre = (width // 2, height // 2)
    return board.flood(board.spot(*centre), smooth), centre


_OUTLINES: dict[str, Outline] = {
    "hall": _hall,
    "pillared": _hall,
    "maze": _hall,
    "round": _round,
    "cross": _cross,
    "ell": _ell,
    "chapel": _chapel,
    "gallery": _gallery,
    "cavern": _cavern,
}

# For each kind, its small, medium and large sizes within the walls.
SIZES: dict[str, tuple[tuple[Point, ...], ...]] = {
    "hall": (
        ((3, 3), (5, 3), (3, 5), (5, 5), (7, 3)),
        ((7, 5), (9, 5), (5, 7), (7, 7), (11, 3)),
        ((11, 7), (13, 7), (13, 5), (9, 9)),
    ),
    "pillared": ((), ((9, 5), (7, 7), (11, 5), (5, 9)), ((13, 7), (15, 7), (11, 9), (17, 5))),
    "maze": ((), ((9, 7),), ((11, 7), (13, 7), (9, 9))),
    "round": (((5, 5),), ((7, 7), (7, 7), (9, 5)), ((9, 9), (9, 9), (13, 7))),
    "cross": ((), ((7, 7), (9, 7)), ((9, 9), (13, 9), (13, 7), (11, 9))),
    "ell": ((), ((7, 7), (9, 7), (7, 6)), ((11, 9), (13, 7), (11, 7))),
    "chapel": ((), ((7, 5), (9, 5), (5, 7)), ((11, 7), (13, 7), (7, 9))),
    "gallery": ((), ((9, 5),), ((13, 5), (17, 5))),
    "cavern": (((7, 6),), ((9, 7), (11, 7), (11, 6)), ((13, 8), (15, 8), (17, 7))),
}


def draw_shape(board: Board, kind: str, size: int, dice: Dice) -> RoomShape:
    """A room of a kind that comes in that size."""
    width, height = dice.choice(SIZES[kind][size])
    return _built(board, kind, width, height, dice.below(CAVERNS if kind == "cavern" else 4))


@lru_cache(maxsize=1024)
def _built(board: Board, kind: str, width: int, height: int, turn: int) -> RoomShape:
    tiles, (x, y) = _OUTLINES[kind](board, width, height, turn)
    return outlined(board, kind, tiles << board.row_length + 1, (width, height), (x + 1, y + 1))

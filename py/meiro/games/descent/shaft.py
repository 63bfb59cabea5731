"""The shaft: Eller's maze, row after row without end, made fair.

Plain Eller can hide a cell's way down behind a climb of dozens of rows, far off the screen. So
each row gets extra floors opened until every cell in it can reach the next row without rising
more than `CLIMB` rows. By induction it can then reach any depth within that same bound.

All of this is terrain, which the link's `v` fixes for ever.

A stretch of the shaft is one integer, in which tile x, y is bit `y * WIDTH + x`.
"""

from collections.abc import Iterator
from itertools import islice

from meiro.generate import stream_rows
from meiro.maze import Maze
from meiro.randomness import Dice

NEWEST_VERSION = 1
COLUMNS = 13
WIDTH = 2 * COLUMNS + 1
ENTRANCE = COLUMNS  # x of the gap in the top border
CLIMB = 3

_TILE_ROW = (1 << WIDTH) - 1
_CELLS = sum(1 << x for x in range(1, WIDTH, 2))
_ROWS = 10**18  # Eller treats only its last row differently, and this one is never reached


def spread(tiles: int, passages: int) -> int:
    """`tiles` and the passages next to them. The side walls keep a shift from wrapping round."""
    return (tiles | tiles << 1 | tiles >> 1 | tiles << WIDTH | tiles >> WIDTH) & passages


def _region(tiles: int, passages: int) -> int:
    while (grown := spread(tiles, passages)) != tiles:
        tiles = grown
    return tiles


def passage_rows(seed: str, version: int = 1) -> Iterator[int]:
    """Every row of tiles from the top border down, with a bit set for each passage."""
    walls = stream_rows(COLUMNS, _ROWS, algorithm="eller", seed=seed, version=1)
    dice = Dice("descent", seed, COLUMNS, version=version)
    next(walls)
    yield 1 << ENTRANCE

    # The rows that a climb may use, upside down: the newest is in the lowest bits.
    band, within_climb = 0, (1 << (2 * CLIMB + 1) * WIDTH) - 1
    for cell_walls, floor_walls in zip(walls, walls, strict=True):
        cells, ways_down = cell_walls ^ _TILE_ROW, floor_walls ^ _TILE_ROW
        band = (band << WIDTH | cells) & within_climb
        stranded = _CELLS & ~_region(ways_down, band)
        while stranded:
            way = 1 << dice.choice([x for x in range(WIDTH) if stranded >> x & 1])
            ways_down |= way
            stranded &= ~_region(way, band)
        band = band << WIDTH | ways_down
        yield cells
        yield ways_down


def fingerprint(seed: str, version: int = 1) -> str:
    """That of the first 100 rows of cells, taken as a maze."""
    walls = tuple(row ^ _TILE_ROW for row in islice(passage_rows(seed, version), 201))
    return Maze(WIDTH, walls, (ENTRANCE, 1), ()).fingerprint

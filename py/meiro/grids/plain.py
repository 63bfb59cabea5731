"""A plain square maze both ways: as a `Maze` of tiles, and as the joins of a square grid."""

from meiro.grids.grid import Grid
from meiro.maze import Maze, Point, pack_rows

_EAST_WALL = bytes(not bits & 2 for bits in range(256))
_SOUTH_WALL = bytes(not bits & 4 for bits in range(256))


def tile_of(grid: Grid, cell: int) -> Point:
    row, column = divmod(cell, grid.tiling.columns)
    return 2 * column + 1, 2 * row + 1


def joins_of(maze: Maze) -> bytes:
    """For a maze that has enclosed cells. They are numbered in reading order."""
    tiles, width, count = maze.tiles(), maze.width, maze.columns * maze.rows
    firsts = range(width + 1, len(tiles) - width, 2 * width)
    shut = 0
    for side, move in enumerate([-width, 1, width, -1]):
        rows = (tiles[first + move : first + move + width - 1 : 2] for first in firsts)
        shut |= int.from_bytes(b"".join(rows)) << side
    return (shut ^ int.from_bytes(b"\x0f" * count)).to_bytes(count)


def wall_bits_of(grid: Grid, joins: bytes) -> tuple[int, ...]:
    columns, width = grid.tiling.columns, 2 * grid.tiling.columns + 1
    tiles = bytearray([1]) * width
    for first in range(0, len(joins), columns):
        row = joins[first : first + columns]
        level, below = bytearray([1]) * width, bytearray([1]) * width
        level[1::2], level[2::2] = bytes(columns), row.translate(_EAST_WALL)
        below[1::2] = row.translate(_SOUTH_WALL)
        tiles += level + below
    return pack_rows(tiles, width)

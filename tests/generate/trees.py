"""Mazes as graphs, read from their text and judged by SciPy, apart from the engine's own checks."""

import numpy as np
from scipy import ndimage


def passages(maze):
    return np.array([[tile == " " for tile in line] for line in str(maze).splitlines()])


def is_connected_lattice(maze):
    """Whether every cell is open and can be reached, and every post and the border stand."""
    tiles = passages(maze)
    stands = not (tiles[::2, ::2].any() or tiles[[0, -1]].any() or tiles[:, [0, -1]].any())
    return stands and tiles[1::2, 1::2].all() and ndimage.label(tiles)[1] == 1


def is_perfect(maze):
    return is_connected_lattice(maze) and passages(maze).sum() == 2 * maze.columns * maze.rows - 1


def dead_ends(maze):
    tiles = passages(maze).astype(int)
    ways = tiles[:-2:2, 1::2] + tiles[2::2, 1::2] + tiles[1::2, :-2:2] + tiles[1::2, 2::2]
    return int((ways == 1).sum())


def doors(maze):
    """The open tiles between cells."""
    lines = enumerate(str(maze).splitlines())
    return frozenset(
        (x, y) for y, line in lines for x, tile in enumerate(line) if tile == " " and (x + y) % 2
    )

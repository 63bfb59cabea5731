"""Tiles, cells and posts: the pattern that lets a tile map be walked and drawn as a thin maze.

        0 1 2 3 4 5 6
    0   + # + # + # +      Every position is a tile: here 7 by 5, which hold 3 by 2 cells.
    1   # o . o # o #
    2   + # + . + . +      o    a cell: x and y are both odd, and it is always open
    3   . o . o . o #      +    a post: both are even, and it always stands
    4   + # + # + # +      # .  any other tile may be wall or passage

The border is among those other tiles, so the pattern allows an opening such as the one at 0,3.
That is all that drawing and playing need: `has_cells`. But an opening is a passage that joins no
two cells, and a search that visits only cells would miss it. That needs `has_enclosed_cells`.
"""

from collections.abc import Sequence

from meiro.maze import Maze, Point


def is_cell(tile: Point) -> bool:
    """Whether the pattern has a cell at this tile."""
    return bool(tile[0] & tile[1] & 1)


def first_off_lattice(maze: Maze) -> Point | None:
    """The first tile that spoils the pattern of wall posts and open cells, if any does."""
    return _first_misfit(maze.width, maze.wall_bits)


def is_lattice(width: int, rows: Sequence[int]) -> bool:
    """Whether rows of wall bits follow the pattern. The border may have openings."""
    return _first_misfit(width, rows) is None


def has_cells(maze: Maze) -> bool:
    """`is_lattice` for a maze. One that has a recipe was generated, and is not looked at."""
    return maze.recipe is not None or is_lattice(maze.width, maze.wall_bits)


def has_enclosed_cells(maze: Maze) -> bool:
    """Whether the tiles follow the pattern, and the border has no opening."""
    rows, sides = maze.wall_bits, 1 | 1 << maze.width - 1
    return (
        rows[0] == rows[-1] == (1 << maze.width) - 1
        and is_lattice(maze.width, rows)
        and all(row & sides == sides for row in rows[1::2])
    )


def _first_misfit(width: int, rows: Sequence[int]) -> Point | None:
    height = len(rows)
    if min(width, height) < 3 or width % 2 == 0 or height % 2 == 0:
        return width - 1, height - 1
    posts = (1 << width + 1) // 3  # 0b1010…1
    cells = posts >> 1
    for y, row in enumerate(rows):
        if wrong := (row & cells if y % 2 else row & posts ^ posts):
            return (wrong & -wrong).bit_length() - 1, y
    return None

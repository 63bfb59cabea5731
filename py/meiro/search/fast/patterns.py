"""Small shapes in a map, found a whole row at a time. Each result is one integer per row."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from meiro.maze import Maze, Point, row_digits


def passages(maze: Maze) -> list[int]:
    solid = (1 << maze.width) - 1
    return [row ^ solid for row in maze.wall_bits]


def dead_ends(maze: Maze) -> Iterator[int]:
    """The passage tiles that have exactly one passage beside them."""
    rows = [0, *passages(maze), 0]
    for north, row, south in zip(rows, rows[1:], rows[2:], strict=False):
        east, west = row >> 1, row << 1
        odd = north ^ south ^ east ^ west  # one neighbour, or three
        yield row & odd & ~(north & south | east & west)


def plazas(maze: Maze) -> Iterator[int]:
    """The top left tile of every open 2 by 2 block."""
    for upper, lower in pairwise(passages(maze)):
        both = upper & lower
        yield both & both >> 1


def points(rows: Iterable[int]) -> Iterator[Point]:
    """Where the set bits are, in reading order."""
    for y, row in enumerate(rows):
        digits, x = row_digits(row, 1), -1
        while (x := digits.find(b"1", x + 1)) >= 0:
            yield x, y

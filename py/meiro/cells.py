"""Whether a map is made of cells and posts, and so can be drawn with thin walls."""

from meiro.maze import Maze, Point


def first_off_lattice(maze: Maze) -> Point | None:
    """The first tile that spoils the pattern of wall posts and open cells, if any does."""
    if min(maze.width, maze.height) < 3 or maze.width % 2 == 0 or maze.height % 2 == 0:
        return maze.width - 1, maze.height - 1
    posts = (1 << maze.width + 1) // 3  # 0b1010…1
    for y, row in enumerate(maze.wall_bits):
        wrong = row & ~posts if y % 2 else posts & ~row
        if wrong:
            return (wrong & -wrong).bit_length() - 1, y
    return None

"""Changing a map by hand, one tile at a time."""

from typing import Literal

from meiro.ends import with_ends
from meiro.maze import Maze, Point

EditKind = Literal["wall", "open", "toggle", "start", "goal"]


def with_edit(maze: Maze, kind: EditKind, at: Point, index: int = 0, *, pinned: bool) -> Maze:
    """The map after one edit. One that makes no sense, such as a start in a wall, is skipped.

    `index` says which goal moves. `pinned` ends cannot be walled over; others are found anew.
    """
    x, y = at
    is_wall, is_end = maze.is_wall(x, y), at == maze.start or at in maze.goals
    if kind in ("start", "goal"):
        if is_wall or is_end:
            return maze
        if kind == "start":
            return maze._replace(start=at)
        return maze._replace(goals=(*maze.goals[:index], at, *maze.goals[index + 1 :]))
    inside = 0 <= x < maze.width and 0 <= y < maze.height
    if not inside or (pinned and is_end) or kind == ("wall" if is_wall else "open"):
        return maze
    rows = (*maze.wall_bits[:y], maze.wall_bits[y] ^ 1 << x, *maze.wall_bits[y + 1 :])
    if not is_end:
        return Maze(maze.width, rows, maze.start, maze.goals)
    moved = with_ends(maze.width, rows)
    return maze if moved.is_wall(*moved.start) else moved  # a map needs one passage at least

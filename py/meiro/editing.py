"""Changing a map by hand, one tile at a time: its walls, its ends and its mud."""

import re
from collections.abc import Collection
from itertools import accumulate, pairwise
from typing import Literal

from meiro.ends import with_ends
from meiro.errors import MeiroError
from meiro.maze import Maze, Point

EditKind = Literal["wall", "open", "toggle", "start", "goal", "mud"]

MUD_COST = 5  # of entering mud, where dry ground costs 1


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
    if not inside or (pinned and is_end) or kind in ("mud", "wall" if is_wall else "open"):
        return maze
    rows = (*maze.wall_bits[:y], maze.wall_bits[y] ^ 1 << x, *maze.wall_bits[y + 1 :])
    if not is_end:
        return Maze(maze.width, rows, maze.start, maze.goals)
    moved = with_ends(maze.width, rows)
    return maze if moved.is_wall(*moved.start) else moved  # a map needs one passage at least


def mud_code(places: Collection[int], total: int) -> str:
    """Mud as the lengths of its runs, dry first: places 9 to 11 of 28 are `9-3-16`."""
    changes = sorted({*places} ^ {place + 1 for place in places})
    return "-".join(str(end - start) for start, end in pairwise([0, *changes, total]))


def read_mud(code: str, total: int) -> frozenset[int]:
    """The places that a code from `mud_code` stands for."""
    well_formed = re.fullmatch(r"\d{1,9}(-\d{1,9})*", code, re.ASCII)
    ends = list(accumulate(map(int, code.split("-")))) if well_formed else []
    if ends[-1:] != [total]:
        message = f"mud must be lengths, such as 9-3-16, that add up to the map's {total:,} places"
        raise MeiroError(message, "mud", field="mud", total=total)
    runs = zip(ends[::2], ends[1::2], strict=False)
    return frozenset(place for start, end in runs for place in range(start, end))

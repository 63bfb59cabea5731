"""Where a map's route starts and ends: options, else marks, else openings, else corners."""

import operator
import re
from collections.abc import Iterable, Sequence
from typing import Any

from meiro import limits
from meiro.errors import MeiroError, quoted
from meiro.maze import Maze, Point, row_digits

_SOURCES = "options", "marks", "openings", "corners"
# `Maze.ends_from` for each source of the start and source of the goals, and the way back.
_ENDS_FROM = {(a, b): a if a == b else f"{a} and {b}" for a in _SOURCES for b in _SOURCES}
_END_SOURCES = {name: sources for sources, name in _ENDS_FROM.items()}


def check_map_size(width: int, height: int) -> None:
    """Refuse a map that is empty or past the limit, before its tiles are built."""
    if width < 1 or height < 1:
        raise MeiroError("the map has no tiles", "map-empty")
    if width * height > limits.MAP_TILES:
        raise MeiroError(
            f"a map of {width}x{height} tiles is past the limit of {limits.MAP_TILES:,} tiles",
            "map-size",
            value=f"{width}x{height}",
            high=limits.MAP_TILES,
        )


def with_ends(
    width: int, rows: tuple[int, ...], start: Point | None = None, goals: Sequence[Point] = ()
) -> Maze:
    """A map with the start and goals that were marked on it. Its shape decides those not marked."""
    if start is not None and goals:
        return Maze(width, rows, start, tuple(goals), ends_from="marks")
    marked = [*goals] if start is None else [start]
    spare = [opening for opening in _openings(width, rows) if not set(opening) & set(marked)]
    if len(spare) == (1 if marked else 2):
        source, found = "openings", sorted((_doorstep(o, width, rows) for o in spare), key=_order)
    else:
        source, corners = "corners", _corners(width, rows)
        found = [corner for corner in corners if corner not in marked] or corners
    return Maze(
        width,
        rows,
        found[0] if start is None else start,
        tuple(goals) or (found[-1],),
        ends_from=_ENDS_FROM["marks" if start else source, "marks" if goals else source],
    )


def with_options(maze: Maze, start: Any = None, goal: Any = None) -> Maze:
    """`maze` with the start or goals that the user named in place of its own."""
    if start is None and goal is None:
        return maze
    start_from, goal_from = end_sources(maze)
    return Maze(
        maze.width,
        maze.wall_bits,
        maze.start if start is None else open_tile(maze, "start", start),
        maze.goals if goal is None else goal_tiles(maze, goal),
        ends_from=_ENDS_FROM[
            start_from if start is None else "options", goal_from if goal is None else "options"
        ],
    )


def end_sources(maze: Maze) -> tuple[str, str]:
    """Where the start came from, and where the goals did."""
    return _END_SOURCES.get(maze.ends_from, ("marks", "marks"))  # or its maker placed them


def parse_point(field: str, text: str) -> Point:
    """A tile as a user types it: "3,14"."""
    found = re.fullmatch(r"\s*(-?\d{1,18})\s*[,，、]\s*(-?\d{1,18})\s*", text)
    if not found:
        message = f"{field} must look like 1,1, not {quoted(text)}"
        raise MeiroError(message, "map-point", field=field, value=quoted(text))
    return int(found[1]), int(found[2])


def open_tile(maze: Maze, field: str, value: Any) -> Point:
    """`value` as a passage tile of `maze`, or an error that names `field` and the tile."""
    try:
        x, y = map(operator.index, value)
    except (TypeError, ValueError):
        message = f"{field} must be a pair of whole numbers x, y, not {quoted(value)}"
        raise MeiroError(message) from None
    if not (0 <= x < maze.width and 0 <= y < maze.height):
        place, last = f"{quoted(x)},{quoted(y)}", f"{maze.width - 1},{maze.height - 1}"
        message = f"{field} {place} is outside the map, which runs from 0,0 to {last}"
        raise MeiroError(message, "map-outside", field=field, place=place, last=last)
    if maze.is_wall(x, y):
        message = f"{field} {x},{y} is in a wall"
        raise MeiroError(message, "map-in-wall", field=field, place=f"{x},{y}")
    return x, y


def goal_tiles(maze: Maze, goal: Any) -> tuple[Point, ...]:
    """The distinct goals, from one point or from several."""
    try:
        parts = [] if isinstance(goal, str) else list(goal)
    except TypeError:
        parts = []
    several = parts and all(isinstance(each, Iterable) for each in parts)
    points = parts if several else [parts or goal]
    return tuple(dict.fromkeys(open_tile(maze, "goal", point) for point in points))


def check_has_passage(maze: Maze) -> None:
    """A map's own start is in a wall only if there is nothing else."""
    if maze.is_wall(*maze.start):
        raise MeiroError("the map is solid wall, with nowhere to start", "file-solid")


def border_ring(width: int, rows: Sequence[int]) -> bytes:
    """The border as b"1" for wall and b"0" for passage, clockwise from the top left."""
    return (
        row_digits(rows[0], width)[:-1]
        + bytes(ord("0") + (row >> width - 1) for row in rows[:-1])
        + row_digits(rows[-1], width)[:0:-1]
        + bytes(ord("0") + (row & 1) for row in rows[:0:-1])
    )


def _order(point: Point) -> Point:
    return point[1], point[0]


def _openings(width: int, rows: tuple[int, ...]) -> list[list[Point]]:
    """The gaps in the border, if there are one or two in a border that is mostly wall."""
    right, bottom = width - 1, len(rows) - 1
    if min(right, bottom) < 2:
        return []
    ring = border_ring(width, rows)
    if 2 * ring.count(b"0") >= len(ring):
        return []

    def tile(place: int) -> Point:
        far, along = divmod(place % len(ring), right + bottom)
        x, y = min(along, right), max(along - right, 0)
        return (right - x, bottom - y) if far else (x, y)

    first_wall = ring.index(b"1")  # begin there, so that no gap wraps round the end
    gaps = re.compile(rb"0+").finditer(ring + ring[:first_wall], first_wall)
    openings = [[tile(place) for place in range(*gap.span())] for gap in gaps]
    return openings if len(openings) <= 2 else []


def _doorstep(opening: list[Point], width: int, rows: tuple[int, ...]) -> Point:
    """The tile that stands for a gap: its corner if it turns one, else its middle."""
    corners = [(x, y) for x, y in opening if x in (0, width - 1) and y in (0, len(rows) - 1)]
    return corners[0] if corners else sorted(opening)[(len(opening) - 1) // 2]


def _corners(width: int, rows: tuple[int, ...]) -> list[Point]:
    """The passage tiles nearest the top left and the bottom right."""
    all_wall = (1 << width) - 1
    passages = [(y, row ^ all_wall) for y, row in enumerate(rows) if row != all_wall]
    firsts = (((bits & -bits).bit_length() - 1, y) for y, bits in passages)
    lasts = ((bits.bit_length() - 1, y) for y, bits in reversed(passages))
    return [
        min(firsts, key=sum, default=(0, 0)),
        max(lasts, key=sum, default=(width - 1, len(rows) - 1)),
    ]

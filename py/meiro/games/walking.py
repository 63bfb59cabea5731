"""How a player moves through passages, in any mode that has them.

A `stride` is the tiles in one step: 2 from cell to cell, or 1 on a map without cells.
Every walk returns the places stepped on, in order, without the one that it began from.
"""

from collections import deque
from collections.abc import Callable, Container

from meiro.maze import DIRECTIONS, OPPOSITE, Point

IsWall = Callable[[int, int], bool]

TRACE_REACH = 10  # steps; a finger that jumps further is pointing, not tracing


def ahead(place: Point, direction: str, stride: int = 2) -> Point:
    dx, dy = DIRECTIONS[direction]
    return place[0] + dx * stride, place[1] + dy * stride


def heading(place: Point, to: Point) -> str:
    """The direction from a place to one in line with it."""
    if to[0] != place[0]:
        return "E" if to[0] > place[0] else "W"
    return "S" if to[1] > place[1] else "N"


def open_ways(is_wall: IsWall, place: Point, stride: int = 2) -> str:
    """The directions in which a step can be taken, such as "NS"."""
    x, y = place
    return "".join(
        way
        for way, (dx, dy) in DIRECTIONS.items()
        if not is_wall(x + dx, y + dy) and not is_wall(x + dx * stride, y + dy * stride)
    )


def run_on(
    is_wall: IsWall, start: Point, direction: str, stop_at: Container[Point] = (), stride: int = 2
) -> list[Point]:
    """Follow a passage round its bends to the next junction, dead end or place in `stop_at`."""
    path: list[Point] = []
    place, onward = start, direction if direction in open_ways(is_wall, start, stride) else ""
    while len(onward) == 1:
        place = ahead(place, onward, stride)
        path.append(place)
        if place in stop_at or place == start:  # the second ends a ring with no junction
            break
        onward = open_ways(is_wall, place, stride).replace(OPPOSITE[onward], "")
    return path


def trace_to(is_wall: IsWall, start: Point, target: Point, stride: int = 2) -> list[Point]:
    """The way to a place under a finger, if it is so direct that finding it solves nothing.

    A finger that cuts a hairpin may be led two steps round. One that strays over a single wall
    is not, or the player would dart round the wall's end at every tremor.
    """
    apart = (abs(target[0] - start[0]) + abs(target[1] - start[1])) // stride
    if apart > TRACE_REACH:
        return []
    longest = apart + 2 if apart > 1 else apart
    paths: dict[Point, list[Point]] = {start: []}
    frontier = deque([start])
    while frontier and target not in paths:
        place = frontier.popleft()
        for way in open_ways(is_wall, place, stride) if len(paths[place]) < longest else "":
            if (step := ahead(place, way, stride)) not in paths:
                paths[step] = [*paths[place], step]
                frontier.append(step)
    return paths.get(target, [])


def unwind(thread: list[Point], path: list[Point]) -> int:
    """Carry a thread along a path, winding it up where that retraces it.

    Returns how many of its points were left in place.
    """
    kept = len(thread)
    for place in path:
        if len(thread) > 1 and place == thread[-2]:
            thread.pop()
            kept = min(kept, len(thread))
        else:
            thread.append(place)
    return kept

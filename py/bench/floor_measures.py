"""What makes a dungeon feel wrong, counted from its text alone.

This shares no code with the generator, so the tests and the benchmark can hold both it and its
peers to the same measure. A room is a 4-connected region of anything but walls, rock, doors and
corridors.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

Point = tuple[int, int]

WALLS, DOORS, WAYS = "-|", "+=", "+=#"
INDOORS = '.<>kO:"~'
WALKABLE = '.<>k"~' + WAYS

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Measures(NamedTuple):
    touching_doors: int  # even at a corner
    blocks: int  # 2 by 2, of corridor or door
    dead_ends: int  # of corridor or door
    unreachable: int  # walkable tiles
    doors_by_corners: int
    corridor_by_walls: int  # tiles
    rooms: int
    loops: int  # through three or more rooms
    corridor_per_floor: float
    route_in_corridors: float
    rooms_on_route: float


FAULTS = Measures._fields[:6]


class Map:
    """Rows of text, with rock beyond their ends."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.tiles = {
            (x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != " "
        }

    def where(self, kinds: str) -> set[Point]:
        return {point for point, tile in self.tiles.items() if tile in kinds}

    def find(self, kind: str) -> Point:
        (point,) = self.where(kind)
        return point


def beside(point: Point) -> list[Point]:
    return [(point[0] + dx, point[1] + dy) for dx, dy in _SIDES]


def walk(start: Point, ground: Collection[Point]) -> dict[Point, Point]:
    """Each tile that can be reached, nearest first, with the tile that it is reached from."""
    came_from, queue = {start: start}, [start]
    for point in queue:
        for step in beside(point):
            if step in ground and step not in came_from:
                came_from[step] = point
                queue.append(step)
    return came_from


def route(start: Point, goal: Point, ground: Collection[Point]) -> list[Point]:
    """A shortest walk with both its ends, or nothing if there is none."""
    came_from = walk(start, ground)
    path = [goal] if goal in came_from else []
    while path and path[-1] != start:
        path.append(came_from[path[-1]])
    return path[::-1]


def regions(points: Iterable[Point]) -> Iterator[set[Point]]:
    left = set(points)
    while left:
        region = set(walk(min(left), left))
        left -= region
        yield region


def _count_loops(rooms: int, links: Iterable[frozenset[int]]) -> int:
    """Each link is the rooms that one system of corridors serves."""
    group, loops = list(range(rooms)), 0
    neighbours: list[set[int]] = [set() for _ in group]
    for link in sorted(map(sorted, links), key=len, reverse=True):
        for at, room in enumerate(link[1:], 1):
            keep, drop = group[link[0]], group[room]
            loops += keep == drop and neighbours[room].isdisjoint(link[:at])
            group = [keep if name == drop else name for name in group]
        for room in link:
            neighbours[room].update(link)
    return loops


def _is_by_a_corner(door: Point, walls: set[Point]) -> bool:
    """A good door has straight wall on either hand, and no wall turning off it there."""
    x, y = door
    in_line = {(x - 1, y), (x + 1, y)} <= walls or {(x, y - 1), (x, y + 1)} <= walls
    return not in_line or any((x + dx, y + dy) in walls for dx in (-1, 1) for dy in (-1, 1))


def measure(rows: Sequence[str]) -> Measures:
    floor = Map(rows)
    walls, doors, ways, ground = map(floor.where, (WALLS, DOORS, WAYS, WALKABLE))
    corridors = ways - doors
    rooms = list(regions(floor.where(INDOORS)))
    room_at = {point: number for number, room in enumerate(rooms) for point in room}
    links = {
        frozenset(room_at[near] for point in way for near in beside(point) if near in room_at)
        for way in regions(ways)
    }
    main_route = route(floor.find("<"), floor.find(">"), ground)
    after = ((1, 0), (-1, 1), (0, 1), (1, 1))
    return Measures(
        touching_doors=sum((x + dx, y + dy) in doors for x, y in doors for dx, dy in after),
        blocks=sum({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= ways for x, y in ways),
        dead_ends=sum(len(ground.intersection(beside(point))) < 2 for point in ways),
        unreachable=len(ground) - len(walk(floor.find("<"), ground)),
        doors_by_corners=sum(_is_by_a_corner(door, walls) for door in doors),
        corridor_by_walls=sum(not walls.isdisjoint(beside(point)) for point in corridors),
        rooms=len(rooms),
        loops=_count_loops(len(rooms), links),
        corridor_per_floor=len(corridors) / len(ground - ways),
        route_in_corridors=len(ways.intersection(main_route)) / max(1, len(main_route)),
        rooms_on_route=len({room_at[at] for at in main_route if at in room_at}) / len(rooms),
    )

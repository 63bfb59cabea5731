"""What can be seen from a tile: symmetric shadowcasting, after Albert Ford's description.

Each quarter of the plane is scanned in rows of growing depth, between two slopes that walls
narrow. An open tile is seen only if its centre lies between the slopes, so of two open tiles
either each sees the other or neither does. A wall is seen if any of its width does, so a room
shows all its walls. A slope is a pair of integers, (sideways, depth), and never a float.
"""

from collections.abc import Callable

from meiro.maze import DIRECTIONS, Point


def within(a: Point, b: Point, radius: int) -> bool:
    """Whether two tiles are at most `radius` and a half apart, which draws a plump circle."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 <= radius * (radius + 1)


def visible_tiles(origin: Point, blocks_sight: Callable[[Point], bool], radius: int) -> set[Point]:
    """The tiles, walls included, that can be seen from `origin` and lie `within` the radius.

    `blocks_sight((x, y))` may be asked about tiles off the map, unless the map's edge blocks.
    """
    seen = {origin}
    x, y = origin
    reach = radius * (radius + 1)
    for dx, dy in DIRECTIONS.values():
        rows = [(1, -1, 1, 1, 1)]  # depth, then the slopes low / low_depth and high / high_depth
        while rows:
            depth, low, low_depth, high, high_depth = rows.pop()
            if depth > radius:
                continue
            # Round both ends to the nearest tile; a tie goes inward.
            first = (2 * depth * low + low_depth) // (2 * low_depth)
            last = -((high_depth - 2 * depth * high) // (2 * high_depth))
            after_wall = None
            for side in range(first, last + 1):
                tile = (x + dx * depth - dy * side, y + dy * depth + dx * side)
                wall = blocks_sight(tile)
                if depth * depth + side * side <= reach and (
                    wall or (side * low_depth >= depth * low and side * high_depth <= depth * high)
                ):
                    seen.add(tile)
                if wall and after_wall is False:
                    rows.append((depth + 1, low, low_depth, 2 * side - 1, 2 * depth))
                elif after_wall and not wall:
                    low, low_depth = 2 * side - 1, 2 * depth
                after_wall = bool(wall)
            if after_wall is False:
                rows.append((depth + 1, low, low_depth, high, high_depth))
    return seen

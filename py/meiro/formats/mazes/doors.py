"""Doors in a plain square maze: gaps in the outer wall, beside its start and its goals."""

from collections.abc import Sequence

from meiro.maze import Maze, Point

Doors = Sequence[Point | None]  # the start's, and then each goal's


def tile_doors(maze: Maze) -> Doors:
    """Where there is a choice, the way in is at the top and the way out at the bottom."""

    def door(x: int, y: int, down: int) -> Point | None:
        upright = [(x, y + dy) for dy in (down, -down) if y + dy in (0, maze.height - 1)]
        sideways = [(x + dx, y) for dx in (down, -down) if x + dx in (0, maze.width - 1)]
        return next(iter(upright + sideways), None)

    return [door(*maze.start, -1), *(door(*goal, 1) for goal in maze.goals)]


def with_doors(maze: Maze, doors: Doors) -> Maze:
    rows = list(maze.wall_bits)
    for x, y in filter(None, doors):
        rows[y] &= ~(1 << x)
    return maze._replace(wall_bits=tuple(rows))


def through_doors(maze: Maze, route: Sequence[Point], doors: Doors) -> list[Point]:
    if not route:
        return []
    way_out = doors[1 + maze.goals.index(route[-1])]
    return list(filter(None, [doors[0], *route, way_out]))

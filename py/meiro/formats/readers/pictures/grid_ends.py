"""From a grid and the marks on it to a maze with a start and a goal."""

from bisect import bisect
from collections.abc import Sequence
from math import dist

from meiro.ends import with_ends
from meiro.formats.readers.pictures.doubts import is_blurred
from meiro.formats.readers.pictures.grid import Grid
from meiro.formats.readers.pictures.marks import Mark, ends_among
from meiro.formats.readers.pictures.planes import Spot
from meiro.formats.readers.pictures.refusals import off_maze
from meiro.formats.readers.pictures.scraps import is_part_of, scraps_among, standing_out
from meiro.maze import Maze, Point

_DOORSTEP = 5  # tiles; a mark outside the maze that is so near a door stands for that door


def on_tiles(grid: Grid, marks: Sequence[Mark]) -> list[Mark]:
    """The marks that are spots in the maze or at a door, each moved to its tile."""
    step = grid.step
    scraps = scraps_among(marks, step)
    placed: dict[Point, Mark] = {}
    for mark in sorted(marks, key=lambda mark: -mark.area):
        tile = None if mark in scraps else _tile_under(grid, mark)
        beside = (own for other, own in placed.items() if tile and dist(tile, other) < 2)
        if tile and tile not in placed and not any(is_part_of(mark, own) for own in beside):
            placed[tile] = mark
    spots = [mark._replace(at=tile) for tile, mark in placed.items()]
    return standing_out(spots, grid.route, scraps)


def _tile_under(grid: Grid, mark: Mark) -> Point | None:
    """None, if it has not the size, shape or place of a mark."""
    step = grid.step
    x, y = grid.view.in_view(*mark.at)
    u, v = _tile_number(grid.xs, x), _tile_number(grid.ys, y)
    is_inside = -0.5 < u < grid.width - 0.5 and -0.5 < v < len(grid.rows) - 0.5
    if is_inside and not step / 12 <= mark.size <= 3.2 * step:
        return None
    if not mark.size**2 / 7 <= mark.area <= (5 * step) ** 2:
        return None  # a sliver along a wall, or the table that the page lies on
    is_in_cell = is_inside and max(abs(u % 2 - 1), abs(v % 2 - 1)) < 0.3
    if grid.colour_is_wall and (mark.is_ring or not is_in_cell):
        return None
    if mark.is_weak and not (is_in_cell and step / 3 < mark.size < 2 * step):
        return None
    tile = _open_tile_near(grid, u, v, is_inside)
    is_speck = mark.size < min(5, step / 4)  # at a wall's edge, that is the wall's own fringe
    return None if tile and is_inside and dist(tile, (u, v)) > (0.3 if is_speck else 0.9) else tile


def tile_at(grid: Grid, spot: Spot) -> Point:
    """The open tile that a place in the picture stands for."""
    x, y = grid.view.in_view(*spot)
    u, v = _tile_number(grid.xs, x), _tile_number(grid.ys, y)
    is_inside = -0.5 < u < grid.width - 0.5 and -0.5 < v < len(grid.rows) - 0.5
    tile = _open_tile_near(grid, u, v, is_inside)
    if tile is None:
        raise off_maze("the place", (int(spot[0]), int(spot[1])))
    return tile


def _tile_number(middles: Sequence[float], at: float) -> float:
    if len(middles) < 2:
        return 0
    after = min(max(bisect(middles, at), 1), len(middles) - 1)
    return after - 1 + (at - middles[after - 1]) / (middles[after] - middles[after - 1])


def _open_tile_near(grid: Grid, u: float, v: float, is_inside: bool) -> Point | None:
    reach, right, bottom = 1 if is_inside else _DOORSTEP, grid.width - 1, len(grid.rows) - 1
    near = [
        (x, y)
        for y in range(max(0, round(v) - reach), min(bottom, round(v) + reach) + 1)
        for x in range(max(0, round(u) - reach), min(right, round(u) + reach) + 1)
        if not grid.rows[y] >> x & 1 and (is_inside or x in (0, right) or y in (0, bottom))
    ]
    return min(near, key=lambda tile: dist(tile, (u, v)), default=None)


def maze_of(grid: Grid, marks: Sequence[Mark]) -> tuple[Maze, list[Point]]:
    """The maze, and the tiles of the marks that are not its ends. `marks` are on tiles."""
    doors = grid.doors() if min(grid.width, len(grid.rows)) > 2 else 0
    blots = [Mark(tile, "") for tile in grid.blots if tile not in {mark.at for mark in marks}]
    are_flaws = doors == 2 and not is_blurred(grid) and all(mark.is_weak for mark in marks)
    start, goals = ends_among([] if are_flaws else marks)
    if not goals and doors != 2 and grid.route:
        ends = sorted(
            [grid.route[0], grid.route[-1]], key=lambda tile: not start or tile != start.at
        )
        start, *goals = (Mark(tile, "") for tile in ends)
    elif not goals and not doors and len(marks) + len(blots) == 2:
        start, goals = ends_among([*marks, *blots])
    elif not start and doors == 1 and len(marks) + len(blots) == 1:
        goals = [*marks, *blots]
    maze = with_ends(grid.width, grid.rows, start and _tile(start), [*map(_tile, goals)])
    seen = [*marks, *blots] if len(blots) <= 4 else marks
    return maze, [tile for tile in map(_tile, seen) if tile not in (maze.start, *maze.goals)]


def _tile(mark: Mark) -> Point:
    return int(mark.at[0]), int(mark.at[1])

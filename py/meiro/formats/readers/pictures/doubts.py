"""Reasons not to trust a grid that fits: it is part of the maze, or more, or has lost an end."""

from collections.abc import Sequence
from itertools import compress, product
from math import dist

from meiro.formats.readers.pictures.grid import Grid
from meiro.formats.readers.pictures.marks import Mark, hue_of
from meiro.formats.readers.pictures.pieces import bounds
from meiro.formats.readers.pictures.planes import Box, Plane, Spot, quantile
from meiro.formats.readers.pictures.raster import Channels
from meiro.formats.readers.pictures.rulings import peaks
from meiro.maze import Maze, Point, row_digits

MOST_SPOTS = 4

_OUTWARD = 0.7, 1, 1.3, 1.7, 2  # tiles from the frame; a ruled line may cross one of them
_BLURRED = 12  # pixels to a cell, under which compression can drain a mark of its colour
_PLAINLY = 30  # levels of colour
_ASIDE = -0.17, 0.17  # tiles
_STRIPE = 40  # levels between a line and the ground on each side


def is_part(grid: Grid, tone: Plane) -> bool:
    """Whether the maze goes on past some side, so that what seems its frame is a long wall.

    Then a wall leads out from that side, beside open cells, to a further line of posts and walls.
    Axes and borders have no wall that leads to them, and a margin has no cells.
    """
    xs, ys, rows = grid.xs, grid.ys, grid.rows
    if min(len(xs), len(ys)) < 3:
        return False
    for edge, inner in (0, 1), (-1, -2):
        x, across, y, down = xs[edge], xs[edge] - xs[inner], ys[edge], ys[edge] - ys[inner]
        standing = [bool(row >> edge % len(xs) & 1) for row in rows]
        lying = [bool(rows[edge] >> at & 1) for at in range(len(xs))]
        if _leads_on(grid, tone, [(x, v) for v in ys], standing, (across, 0)):
            return True
        if _leads_on(grid, tone, [(u, y) for u in xs], lying, (0, down)):
            return True
    return False


def takes_in_margin(grid: Grid) -> bool:
    """Whether some sides are a border or axes, and the passage along them is the page's margin.

    No wall crosses such a passage, and it runs out where the border leaves the grid.
    """
    if min(grid.width, len(grid.rows)) < 7 or (grid.doors() <= 2 and grid.is_perfect()):
        return False
    rows = [row_digits(row, grid.width) for row in grid.rows]
    sides = rows[1], rows[-2], *(bytes(row[x] for row in rows) for x in (1, -2))
    return sum(2 - side.count(b"1") for side in sides if b"1" not in side[1:-1]) >= 2


def is_scrap(grid: Grid, box: Box, mask: Plane) -> bool:
    """A letter, a border or a piece of something larger can look like a maze of a few cells."""
    tiles = grid.width * len(grid.rows)
    wider = box.grown(5).within(mask.box)
    beside = mask.crop(wider).data.count(1) - mask.crop(box).data.count(1)
    if tiles < 200 and beside > 0.4 * min(box.width, box.height) and not grid.is_perfect():
        return True
    whole = bounds(mask) if tiles < 120 else None
    share = grid.view.width * grid.view.height / (whole.width * whole.height) if whole else 1
    return share < (0.5 if tiles < 60 else 0.03)


def is_too_plain(grid: Grid, channels: Channels) -> bool:
    """Whether a grid of a few cells has far more lines in it than walls: a maze in a border."""
    if grid.width * len(grid.rows) >= 60:
        return False
    for seen in map(grid.view.seen, channels):
        for plane, tiles in (seen, grid.width), (seen.transposed(), len(grid.rows)):
            lines = list(plane.rows())[:: 1 + plane.height // 60]
            if quantile(map(_stripes, lines), 0.96) > tiles // 2 + 4:
                return True
    return False


def _stripes(line: bytes) -> int:
    return len(peaks(line, _STRIPE / max(_STRIPE, max(line) - min(line))))


def is_inverse(grid: Grid) -> bool:
    """Whether blocks with no frame are a maze's passages: its posts are open, its cells solid."""
    rows = [row_digits(row, grid.width) for row in grid.rows]
    posts = b"".join(row[::2] for row in rows[::2])
    cells = b"".join(row[1::2] for row in rows[1::2])
    is_ringed = grid.width % 2 == len(rows) % 2 == 1 and (rows[0] + rows[-1]).count(b"1") <= 2
    return is_ringed and len(cells) > 8 and b"1" not in posts and cells.count(b"0") <= 2


def is_blurred(grid: Grid) -> bool:
    return grid.xs[-1] - grid.xs[0] < _BLURRED * (grid.width // 2)


def stray_cells(grid: Grid, channels: Channels) -> dict[Point, str]:
    """The hue of each open cell whose colour stands out from the rest. Only a few can."""
    if channels.red == channels.green == channels.blue:
        return {}
    cells = product(range(1, grid.width, 2), range(1, len(grid.rows), 2))
    tints = {(x, y): _tint(grid, (x, y), channels) for x, y in cells if not grid.rows[y] >> x & 1}
    paper = [quantile(part, 0.5) for part in zip(*tints.values(), strict=True)]
    strays = {tile: dist(own, paper) for tile, own in tints.items()}
    for tile, stray in () if is_blurred(grid) else strays.items():
        if stray > _PLAINLY / 2:  # a spot reaches towards the corners, and a thin route does not
            around = (_tint(grid, tile, channels, aside) for aside in product(_ASIDE, repeat=2))
            strays[tile] = min(dist(own, paper) for own in around)
    noise = min(sorted(strays.values())[-MOST_SPOTS:], default=0)
    return {
        tile: hue_of(paper[0] - tints[tile][0], 0, paper[1] - tints[tile][1])
        for tile, stray in strays.items()
        if stray > max(_PLAINLY, 2 * noise)
    }


def has_lost_mark(grid: Grid, marks: Sequence[Mark], maze: Maze, channels: Channels) -> bool:
    """Whether a small picture has colour that would give other ends, if it could be made out."""
    if not is_blurred(grid) or grid.route:
        return False
    ends, hues = (maze.start, *maze.goals), {mark.at: mark.hue for mark in marks}
    if maze.ends_from == "marks":  # green starts, so a goal of no clear hue must not be greener
        start, goal = (min(_tint(grid, end, channels)) for end in (maze.start, maze.goal))
        return goal > start + _PLAINLY / 2 and maze.goal not in hues
    lost = [tile for tile in stray_cells(grid, channels) if not (tile in hues and tile in ends)]
    return len(lost) == 2 if grid.doors() else bool(lost)


def _tint(grid: Grid, tile: Point, channels: Channels, aside: tuple[float, ...] = (0, 0)) -> Spot:
    """How much greener than red it is, and than blue."""
    u, v = grid.xs[tile[0]] + grid.step * aside[0], grid.ys[tile[1]] + grid.step * aside[1]
    x, y = grid.view.in_picture(u, v)
    at = min(max(int(y) * channels.red.width + int(x), 0), len(channels.red.data) - 1)
    green = channels.green.data[at]
    return green - channels.red.data[at], green - channels.blue.data[at]


def _leads_on(
    grid: Grid, tone: Plane, side: Sequence[Spot], walls: Sequence[bool], step: Spot
) -> bool:
    def tones(tiles: float, *, is_loose: bool = True) -> list[int]:
        places = (grid.view.in_picture(x + tiles * step[0], y + tiles * step[1]) for x, y in side)
        return [_strongest(tone, place, 0.5 * is_loose) for place in places]

    level = 0.6 * quantile(compress(tones(0), walls), 0.6)

    def is_line(tiles: int) -> bool:
        inked = [at for at, own in enumerate(tones(tiles)) if own > level]
        return 3 * len(inked) > len(side) and inked[-1] - inked[0] > 0.7 * len(side) - 1

    def has_cells(tiles: int) -> bool:
        return 4 * sum(own < level / 2 for own in tones(tiles, is_loose=False)) > len(side)

    if 0 < 2 * sum(walls) < len(side) and quantile(tones(1, is_loose=False), 0.2) > level:
        return True  # this side is a passage, and the frame lies just past it
    rays = zip(walls, tones(0.25), *map(tones, _OUTWARD), strict=True)
    if not any(is_wall and min(root, sorted(ray)[1]) > level for is_wall, root, *ray in rays):
        return False
    return any(has_cells(tiles) and is_line(tiles + 1) for tiles in (1, 2))


def _strongest(plane: Plane, place: Spot, reach: float) -> int:
    xs, ys = ({int((at + by) // 1) for by in (-reach, reach)} for at in place)
    inside = ((x, y) for x, y in product(xs, ys) if 0 <= x < plane.width and 0 <= y < plane.height)
    return max((plane.data[y * plane.width + x] for x, y in inside), default=0)

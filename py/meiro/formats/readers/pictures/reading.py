"""The maze in a picture. Readers are tried from the strictest to the loosest:

1. `exact`: every pixel is a tile's colour, and the tiles are plainly a maze.
2. `lattice`, then `blocks`: a square grid is fitted, with dark walls and with light.
3. `outline`: anything else that has long passages inside an outer wall, to be solved in pixels.
4. `exact` again, for a map that has nothing but its tiles to show that it is one.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil, sqrt
from typing import NamedTuple

from meiro.ends import border_ring, with_ends
from meiro.errors import MeiroError
from meiro.formats.mazes.png import WIDTH_NOTE
from meiro.formats.readers.common import Options
from meiro.formats.readers.likeness import is_framed
from meiro.formats.readers.pictures import exact, refusals
from meiro.formats.readers.pictures.exact import Exact, Palette
from meiro.formats.readers.pictures.fitting import Fitting
from meiro.formats.readers.pictures.grid import Grid, likelier
from meiro.formats.readers.pictures.grid_ends import maze_of
from meiro.formats.readers.pictures.kinds import HEAD
from meiro.formats.readers.pictures.panel import recoloured
from meiro.formats.readers.pictures.planes import Box
from meiro.formats.readers.pictures.raster import Raster
from meiro.formats.readers.pictures.tracing import Drawing
from meiro.limits import one_of
from meiro.maze import Maze, Point
from meiro.slices import Work

WALL_TONES = "dark", "light", "colour"

_FIRST_PIXELS = 800_000  # a larger picture is first looked at shrunk
_MOST_PIXELS = 20_000_000
_LONGEST = 10_000  # pixels along a side


class Squares(NamedTuple):
    """A maze on a square grid. The grid's view leads to the picture's own pixels."""

    maze: Maze
    grid: Grid
    unused: Sequence[Point] = ()  # marks


def read_picture(data: bytes, raster: Raster, options: Options) -> Work[Squares | Drawing]:
    """`data` is the file, or its first bytes. The ends are those that the picture shows."""
    wall = options.wall and one_of("--wall", options.wall.replace("color", "colour"), WALL_TONES)
    box = _cropped(raster, options.crop)

    def squares(found: Exact) -> Squares:
        maze, unused = maze_of(found.grid, found.marks)
        return Squares(maze, _placed(found.grid, raster, box, 1), unused)

    size = options.tile_size and options.tile_size * raster.zoom
    palette = exact.palette_of(raster.rows(box), any_colours=bool(size))
    if palette and not size and (own := _own(data, palette, wall)):
        return own
    if palette and len(palette.used) == 1 and not wall and box.width * box.height < 100:
        raise refusals.one_tone()
    tiles = palette and _exact(palette, wall, size)
    if tiles and not wall and (exact.is_qr_code(tiles.grid) or exact.is_ruled_paper(tiles.grid)):
        raise refusals.no_maze()
    if tiles and _is_plain(tiles, is_told=bool(size or (wall and tiles.tile_size >= 4))):
        return squares(tiles)

    fitting, shrink = None, 1
    for shrink in _shrinks(box):
        fitting = Fitting(recoloured(raster.channels(box, shrink)), wall)
        try:
            grid = yield from fitting.grid(has_ends=bool((options.start and options.goal) or wall))
        except Fitting.Several as error:
            first = _placed_box(error.first.grown(3).within(fitting.box), raster, box, shrink)
            raise refusals.several(*first) from None
        if grid and (found := fitting.maze(grid, has_ends=bool(options.start and options.goal))):
            maze, unused = found
            return Squares(maze, _placed(grid, raster, box, shrink), unused)
        if not fitting.is_fine():
            break
    is_map = tiles and _may_be_map(tiles, is_told=bool(size or (wall and _is_tiled(tiles))))
    is_walled = tiles and _is_framed(tiles.grid) and tiles.grid.weight > 0.25
    is_safe = (is_map or is_walled) and tiles and not tiles.grid.has_moat()
    if tiles and is_safe and tiles.tile_size >= (2 if is_walled else 4):
        return squares(tiles)
    if fitting and not fitting.trouble:
        yield 0.9
        if drawing := fitting.drawing(has_ends=bool(options.start and options.goal)):
            return _placed_drawing(drawing, raster, box, shrink)
    if tiles and is_safe:
        return squares(tiles)
    if fitting and fitting.trouble:
        raise fitting.trouble
    if tiles and (wall or size) and _is_tiled(tiles):
        return squares(tiles)
    if fitting.is_blank() if fitting else palette and len(palette.used) == 1:
        raise refusals.one_tone()
    raise refusals.unknown_tone() if tiles and _is_tiled(tiles) else refusals.no_maze()


def _cropped(raster: Raster, crop: Sequence[int] | None) -> Box:
    whole = Box(0, 0, raster.width, raster.height)
    if crop is None:
        return whole
    box = Box(*(side * raster.zoom for side in crop))
    if not box.meets(whole):
        size = f"{raster.width // raster.zoom}x{raster.height // raster.zoom}"
        message = f"the crop leaves nothing of the picture, which is {size} pixels"
        raise MeiroError(message, "file-crop", value=size)
    return box.within(whole)


def _shrinks(box: Box) -> Iterator[int]:
    """From a quick look to the finest that is affordable."""
    pixels, side = box.width * box.height, max(box.width, box.height)
    finest = max(ceil(sqrt(pixels / _MOST_PIXELS)), ceil(side / _LONGEST))
    shrink = max(finest, round(sqrt(pixels / _FIRST_PIXELS)))
    shrink += shrink >= 4  # a camera's picture is softer than its size suggests
    while shrink >= finest:
        if min(box.width, box.height) >= 5 * shrink:
            yield shrink
        shrink = max(shrink // 2, finest) if shrink > finest else 0


def _own(data: bytes, palette: Palette, wall: str | None) -> Squares | None:
    """A PNG that Meiro wrote says how many tiles it has, unless an editor kept only the note."""
    note = re.search(re.escape(WIDTH_NOTE) + rb"([1-9][0-9]{0,8})\.", data[:HEAD])
    rows = palette.rows
    size, spare = divmod(len(rows[0]), int(note[1])) if note else (0, 1)
    if spare or len(rows) % size or any(row != rows[y - y % size] for y, row in enumerate(rows)):
        return None
    found = exact.read_exact(palette, _tone(palette, wall or "dark"), size, is_own=True)
    if not found:
        return None
    starts, goals = (
        [(int(mark.at[0]), int(mark.at[1])) for mark in found.marks if mark.hue == hue]
        for hue in ("green", "blue")
    )
    start, goals = (starts[0], goals) if len(starts) == 1 else (None, [])
    return Squares(with_ends(found.grid.width, found.grid.rows, start, goals), found.grid)


def _tone(palette: Palette, wall: str) -> str:
    return palette.commonest_hue() if wall == "colour" else wall


def _exact(palette: Palette, wall: str | None, size: int | None) -> Exact | None:
    tones = palette.tones
    if not size and max(tones.count("dark"), tones.count("light")) > 2:
        return None  # smoothed edges
    if wall:
        return exact.read_exact(palette, _tone(palette, wall), size)
    if len(set(tones)) < 2:
        return None
    dark = exact.read_exact(palette, _tone(palette, "dark" if "dark" in tones else "colour"), size)
    if dark and exact.is_maze(dark.grid) and not dark.grid.may_be_negative():
        return _if_faithful(dark, tones, size)
    light = exact.read_exact(
        palette, "light" if "light" in tones else _tone(palette, "colour"), size
    )
    if light and exact.is_maze(light.grid):
        if dark and exact.is_maze(dark.grid):
            is_likelier = likelier(dark.grid, light.grid) is light.grid
        else:  # a small map's passages may look like a maze by chance
            is_likelier = light.grid.width > 7 or not (dark and _is_framed(dark.grid))
        if is_likelier:
            return _if_faithful(light, tones, size)
    return dark and _if_faithful(dark, tones, size)


def _if_faithful(found: Exact, tones: list[str], size: int | None) -> Exact | None:
    """A second pale tone may be grey walls, unless the dark ones make a perfect maze alone."""
    paper = "dark" if found.grid.wall == "light" else "light"
    return found if size or tones.count(paper) < 2 or found.grid.is_perfect() else None


def _is_framed(grid: Grid) -> bool:
    return is_framed(grid.width, grid.rows)


def _is_plain(found: Exact, *, is_told: bool) -> bool:
    """Whether the tiles are surely the map, and not the pixels of a drawing of one."""
    grid = found.grid
    if exact.is_maze(grid):
        return True
    if grid.has_moat():
        return False
    if is_told and (_is_framed(grid) or found.tile_size >= 4):
        return True
    if found.tile_size < 2 and grid.weight > 0.7:
        return False  # such passages may be the pale hairlines of a maze
    return (
        exact.has_narrow_passages(grid) and _is_tiled(found) and _may_be_map(found, is_told=is_told)
    )


def _is_tiled(found: Exact) -> bool:
    grid = found.grid
    is_small = max(grid.width, len(grid.rows)) <= 64
    return (
        found.tile_size > 2 or is_small or (exact.has_narrow_passages(grid) and not grid.has_moat())
    )


def _may_be_map(found: Exact, *, is_told: bool) -> bool:
    """With no frame, only wall that reaches the border suggests that dark is wall."""
    width, rows = found.grid.width, found.grid.rows
    ring = border_ring(width, rows)
    is_solid = 3 * sum(row.bit_count() for row in rows) > 2 * width * len(rows)
    is_negative = is_solid and 5 * ring.count(b"1") < len(ring)  # pale thin walls, in their frame
    return is_told or (b"1" in ring and not is_negative and _is_tiled(found))


def _placed(grid: Grid, raster: Raster, box: Box, shrink: int) -> Grid:
    zoom = raster.zoom
    return grid._replace(view=grid.view.enlarged(shrink / zoom, box.left / zoom, box.top / zoom))


def _placed_box(part: Box, raster: Raster, box: Box, shrink: int) -> Box:
    starts = chain(box[:2], box[:2])
    return Box(
        *((at + side * shrink) // raster.zoom for at, side in zip(starts, part, strict=True))
    )


def _placed_drawing(drawing: Drawing, raster: Raster, box: Box, shrink: int) -> Drawing:
    scale, left, top = shrink / raster.zoom, box.left / raster.zoom, box.top / raster.zoom
    outline = drawing.outline._replace(view=drawing.outline.view.enlarged(scale, left, top))
    marks = [
        mark._replace(at=(left + scale * mark.at[0], top + scale * mark.at[1]))
        for mark in drawing.marks
    ]
    return Drawing(outline, marks, drawing.wall)

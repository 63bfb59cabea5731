"""A picture in the page: what was read, placed on the picture so that it can be drawn over it."""

import re
from typing import TypedDict
from zlib import crc32

from meiro.bridge.files import Reading, described, options_from
from meiro.ends import with_options
from meiro.errors import MeiroError
from meiro.formats.readers import common
from meiro.formats.readers.pictures.grid_ends import tile_at
from meiro.formats.readers.pictures.planes import Spot
from meiro.formats.readers.pictures.raster import RgbaRaster
from meiro.formats.readers.pictures.reading import Squares, read_picture
from meiro.formats.readers.pictures.tracing import Drawing
from meiro.maze import Point
from meiro.search.solving import solve_in_slices
from meiro.slices import Work, part

__all__ = ["read"]

_MOST_OUTLINED = 250_000  # tiles; the walls of a larger maze could not be made out on a screen


class Image(TypedDict):
    width: int
    pixels: bytes  # RGBA


class Wash(TypedDict):
    """The passages of a maze that has no grid."""

    width: int
    pixels: bytes  # 1 for passage
    corners: list[Spot]  # the top left and the bottom right


class Picture(TypedDict):
    """Every place is in the image's pixels."""

    maze: Reading | None  # if it has a square grid
    walls: list[list[Spot]]  # each from end to end
    wash: Wash | None
    passage: float  # how wide one is
    ends: list[Spot]  # the start and then the goals; none if they are not plain
    route: list[Spot]
    unused: list[Spot]  # marks


# Choosing other ends need not read the picture again.
_latest: dict[object, Squares | Drawing] = {}


def read(
    head: bytes,
    image: Image,
    choices: dict[str, str],
    crop: list[int] | None = None,
    taps: list[Spot] | None = None,
) -> Work[Picture]:
    """`head` is the start of the file, and `taps` are a start and a goal that the user chose."""
    options = options_from(choices)._replace(crop=common.crop_box(crop))
    key = crc32(image["pixels"]), image["width"], options._replace(start=None, goal=None)
    if key not in _latest:
        _latest.clear()
        raster = RgbaRaster(image["width"], image["pixels"])
        _latest[key] = yield from part(read_picture(head, raster, options), 0, 0.7)
    found = _latest[key]
    if isinstance(found, Squares):
        ends = [tile_at(found.grid, tap) for tap in taps] if taps else [options.start, options.goal]
        return (yield from part(_squares(found, *ends), 0.7, 1))
    given = [(int(x), int(y)) for x, y in taps or ()]
    return (yield from part(_drawing(found, given), 0.7, 1))


def _squares(found: Squares, start: object, goal: object) -> Work[Picture]:
    grid, maze = found.grid, with_options(found.maze, start, goal)

    def place(tile: Point) -> Spot:
        x, y = grid.view.in_picture(grid.xs[tile[0]], grid.ys[tile[1]])
        return round(x, 1), round(y, 1)

    reading = yield from part(described(common.Reading(maze, "image", grid.wall)), 0, 0.8)
    walls, route = [], []
    if maze.width * maze.height <= _MOST_OUTLINED:
        tiles, width = maze.tiles(), maze.width
        for y in range(maze.height):
            runs = re.finditer(b"\1+", tiles[y * width : (y + 1) * width])
            walls += [[place((run.start(), y)), place((run.end() - 1, y))] for run in runs]
        for x in range(width):
            runs = re.finditer(b"\1\1+", tiles[x::width])
            walls += [[place((x, run.start())), place((x, run.end() - 1))] for run in runs]
        route = (yield from part(solve_in_slices(maze), 0.8, 1)).path
    (left, _), (right, _) = place((0, 0)), place((maze.width - 1, 0))
    return {
        "maze": reading,
        "walls": walls,
        "wash": None,
        "passage": (right - left) / max(1, maze.width - 1),
        "ends": [place(end) for end in (maze.start, *maze.goals)],
        "route": [place(tile) for tile in route],
        "unused": [place(tile) for tile in found.unused if tile not in (maze.start, *maze.goals)],
    }


def _drawing(drawing: Drawing, given: list[Point]) -> Work[Picture]:
    sheet, view = drawing.outline.sheet, drawing.outline.view
    corners = [view.in_picture(0, 0), view.in_picture(sheet.width, sheet.height)]
    floor = sheet.mask(drawing.outline.floor).data
    picture: Picture = {
        "maze": None,
        "walls": [],
        "wash": {"width": sheet.width, "pixels": floor, "corners": corners},
        "passage": drawing.passage,
        "ends": [],
        "route": [],
        "unused": [],
    }
    try:
        trace = yield from drawing.trace(given[0] if given else None, given[1:])
    except MeiroError as error:
        if error.code == "file-ends":
            return picture
        raise
    picture["ends"], picture["unused"] = [trace.start, trace.goal], [*trace.unused]
    picture["route"] = [(round(x, 1), round(y, 1)) for x, y in trace.path]
    return picture

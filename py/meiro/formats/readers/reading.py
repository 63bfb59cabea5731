"""A maze from the bytes of a file, whatever its kind."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from meiro import limits
from meiro.ends import with_options
from meiro.errors import MeiroError, quoted
from meiro.formats.mazes.text import WALL_NOTE
from meiro.formats.readers.body import is_writing, typical_row, unwrapped
from meiro.formats.readers.characters import picture_body, read_characters
from meiro.formats.readers.common import PADS, Line, Options, Reading, not_a_maze
from meiro.formats.readers.decoding import decode, numbered
from meiro.formats.readers.foreign_json import read_foreign_json
from meiro.formats.readers.hex_cells import read_hex_cells
from meiro.formats.readers.json_maps import read_json
from meiro.formats.readers.line_art import is_drawing, read_drawing
from meiro.formats.readers.matrix import read_matrix, separator_of
from meiro.formats.readers.moving_ai import read_moving_ai
from meiro.formats.readers.pasted import out_of_table, without_colours
from meiro.formats.readers.pictures.kinds import picture_kind
from meiro.formats.readers.symbols import half_width
from meiro.limits import one_of
from meiro.maze import Maze

if TYPE_CHECKING:
    from meiro.grids.maze import AnyMaze


def read_bytes(data: bytes, **options: Any) -> "AnyMaze":
    """The maze in a file. The options are the fields of `Options`."""
    return read(data, Options(**options)).maze


def read(data: bytes, options: Options) -> Reading:
    """The maze in a file, and how it was read."""
    check_options(options)
    if kind := picture_kind(data):
        from meiro.formats.readers.pictures.pillow import read_picture_file

        reading = read_picture_file(data, kind, options)
    elif options.crop:
        raise MeiroError("only a picture can be cropped, and this file is none")
    else:
        reading = _read_text(decode(data), options)
    if not isinstance(reading.maze, Maze):
        from meiro.formats.readers.graph_json import with_ends

        return reading._replace(maze=with_ends(reading.maze, options.start, options.goal))
    return reading._replace(maze=with_options(reading.maze, options.start, options.goal))


def check_options(options: Options) -> None:
    if not isinstance(options.wall, str | None):
        raise MeiroError(f'wall must be text such as "#" or "0,4", not {quoted(options.wall)}')
    if options.pad is not None:
        one_of("pad", options.pad, PADS)
    if options.tile_size is not None:
        limits.whole_number("tile size", options.tile_size, 1)


def _read_text(text: str, options: Options) -> Reading:
    if reading := read_json(text, lambda value: read_foreign_json(value, options, _read_text)):
        return reading
    text = half_width(without_colours(text))
    lines = numbered(text)
    if reading := read_moving_ai(lines) or read_hex_cells(lines):
        return reading
    if "<" in text:  # the stairs up; no other file need pay for importing the dungeon
        from meiro.formats.readers.dungeon_text import read_dungeon

        if reading := read_dungeon(lines):
            return reading
    if options.wall is None and WALL_NOTE in text:
        options = options._replace(wall="1")
    lines = unwrapped(out_of_table(lines))
    if options.wall is not None or not is_writing(lines):
        return _read_rows(lines, options)
    with suppress(MeiroError):  # a small maze may stand under a long description
        reading = _read_rows(lines, options)
        if isinstance(reading.maze, Maze) and reading.maze.height > 2:
            return reading
    raise not_a_maze()


def _read_rows(lines: list[Line], options: Options) -> Reading:
    typical = typical_row(lines, options.wall)
    separator = separator_of(typical, lines)
    if separator is not None:
        return read_matrix(lines, typical, separator, options)
    body = picture_body(lines, typical, options.wall)
    if options.wall is None and is_drawing(body):
        return read_drawing(body, options)
    return read_characters(body, options)

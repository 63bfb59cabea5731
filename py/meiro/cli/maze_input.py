"""The FILE argument of `check` and `solve`, with the options that settle an ambiguous one."""

import argparse
import re
import warnings

from meiro.cli.files import read_input
from meiro.ends import parse_point
from meiro.errors import MeiroError, quoted
from meiro.files import in_utf8
from meiro.formats.readers.common import PADS, Options, Reading, crop_box
from meiro.formats.readers.reading import read
from meiro.maze import Maze, Point


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a maze of any known kind; - is standard input"
    )
    group = parser.add_argument_group("reading the file")
    group.add_argument(
        "--from",
        dest="start",
        metavar="X,Y",
        help="the start tile; a pixel in a picture with no square grid, or a cell in JSON 2",
    )
    group.add_argument(
        "--to", dest="goals", action="append", metavar="X,Y", help="a goal tile; may be repeated"
    )
    group.add_argument(
        "--wall",
        metavar="SYMBOLS",
        help="the symbols that are wall, such as 0,4; for an image: dark, light or colour",
    )
    group.add_argument(
        "--crop", metavar="L,T,R,B", help="the part of a picture to read, by its edges in pixels"
    )
    group.add_argument("--pad", choices=PADS, help="what fills a row that is too short")
    group.add_argument(
        "--tile-size", type=int, metavar="N", help="pixels, or characters, across one tile"
    )
    group.add_argument(
        "--encoding", metavar="NAME", help="of a text file, such as big5 (default: recognised)"
    )


def read_argument(args: argparse.Namespace) -> Reading:
    named = [text for text in (args.start, *(args.goals or ())) if text is not None]
    by_cell = bool(named) and all(re.fullmatch(r"\d{1,9}", text) for text in named)
    ends = (None, None) if by_cell else given_ends(args)
    options = Options(*ends, args.wall, args.pad, args.tile_size, _crop(args.crop))
    with warnings.catch_warnings(action="ignore"):  # Pillow's, about a file's size or metadata
        reading = read(in_utf8(read_input(args.file), args.encoding), options)
    if not by_cell:
        return reading
    if isinstance(reading.maze, Maze):
        option = "--to" if args.start is None else "--from"
        raise MeiroError(f"{option} must look like 1,1, not {quoted(named[0])}")
    from meiro.formats.readers.graph_json import with_ends

    start, goals = args.start and int(args.start), args.goals and list(map(int, args.goals))
    return reading._replace(maze=with_ends(reading.maze, start, goals))


def given_ends(args: argparse.Namespace) -> tuple[Point | None, list[Point] | None]:
    start = None if args.start is None else parse_point("--from", args.start)
    return start, args.goals and [parse_point("--to", goal) for goal in args.goals]


def _crop(text: str | None) -> tuple[int, int, int, int] | None:
    if text is None:
        return None
    is_numbers = re.fullmatch(r" *\d{1,9} *(, *\d{1,9} *){3}", text)
    return crop_box([int(side) for side in text.split(",")] if is_numbers else text)

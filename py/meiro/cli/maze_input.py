"""The FILE argument of `check` and `solve`, with the options that settle an ambiguous one."""

import argparse

from meiro.cli.files import read_input
from meiro.ends import parse_point
from meiro.files import in_utf8
from meiro.formats.readers.common import PADS, Options, Reading
from meiro.formats.readers.reading import read


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a maze of any known kind; - is standard input"
    )
    group = parser.add_argument_group("reading the file")
    group.add_argument("--from", dest="start", metavar="X,Y", help="the start tile")
    group.add_argument(
        "--to", dest="goals", action="append", metavar="X,Y", help="a goal tile; may be repeated"
    )
    group.add_argument(
        "--wall",
        metavar="SYMBOLS",
        help="the symbols that are wall, such as 0,4; for an image: dark, light or colour",
    )
    group.add_argument("--pad", choices=PADS, help="what fills a row that is too short")
    group.add_argument(
        "--tile-size", type=int, metavar="N", help="pixels, or characters, across one tile"
    )
    group.add_argument(
        "--encoding", metavar="NAME", help="of a text file, such as big5 (default: recognised)"
    )


def read_argument(args: argparse.Namespace) -> Reading:
    start = None if args.start is None else parse_point("--from", args.start)
    goals = None if args.goals is None else [parse_point("--to", goal) for goal in args.goals]
    options = Options(start, goals, args.wall, args.pad, args.tile_size)
    return read(in_utf8(read_input(args.file), args.encoding), options)

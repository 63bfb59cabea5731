"""The FILE argument of `check` and `solve`, with the options that settle an ambiguous one."""

import argparse
import re

from meiro.cli.files import read_input
from meiro.cli.options import seed_text
from meiro.errors import quoted
from meiro.formats.readers.common import PADS, Options, Reading
from meiro.formats.reading import read
from meiro.grid import Point


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a maze of any known kind; - is standard input"
    )
    group = parser.add_argument_group("reading the file")
    group.add_argument("--from", dest="start", type=_point, metavar="X,Y", help="the start tile")
    group.add_argument("--to", dest="goal", type=_point, metavar="X,Y", help="the goal tile")
    group.add_argument(
        "--wall",
        type=seed_text,
        metavar="SYMBOLS",
        help="the symbols that are wall, such as 0,4; for an image: dark, light or colour",
    )
    group.add_argument("--pad", choices=PADS, help="what fills a row that is too short")
    group.add_argument(
        "--tile-size", type=int, metavar="N", help="pixels, or characters, across one tile"
    )


def read_argument(args: argparse.Namespace) -> Reading:
    options = Options(args.start, args.goal, args.wall, args.pad, args.tile_size)
    return read(read_input(args.file), options)


def _point(text: str) -> Point:
    found = re.fullmatch(r"\s*(-?\d{1,18})\s*,\s*(-?\d{1,18})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"a tile looks like 1,1, not {quoted(text)}")
    return int(found[1]), int(found[2])

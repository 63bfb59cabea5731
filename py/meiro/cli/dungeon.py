"""`meiro dungeon`: lay out a floor and write it."""

import argparse

from meiro import limits
from meiro.cli.files import atomic_output
from meiro.cli.options import add_output_arguments, add_seed_argument, refuse_binary_on_terminal
from meiro.cli.remarks import remark, reporting_seed
from meiro.files import format_for, save_tile_set
from meiro.floors import NEWEST_VERSION, generate_dungeon
from meiro.formats.floors.tiled import TILE_SET_FILE
from meiro.formats.floors.writing import EXTENSIONS, WRITERS
from meiro.links import parse_size

SUMMARY = "lay out a dungeon floor and write it as text, JSON, SVG, PNG or a Tiled map"
EXAMPLES = """
    meiro dungeon
    meiro dungeon --seed hello --depth 5 -o rift.png
    meiro dungeon --seed hello --size 120x40 --format json
    meiro dungeon --seed hello -o floor.tmj
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_seed_argument(parser)
    parser.add_argument(
        "--depth", type=int, default=1, metavar="N", help="1 to 6 have a theme each (default: 1)"
    )
    parser.add_argument(
        "--size",
        metavar="WIDTHxHEIGHT",
        help="in tiles, from {}x{} to {}x{} (default: 80x25, or in version 2 by depth)".format(
            *limits.SMALLEST_FLOOR, *limits.LARGEST_FLOOR
        ),
    )
    parser.add_argument(
        "--maze-version", type=int, default=1, metavar="N", help="a link's v (default: 1)"
    )
    add_output_arguments(parser, WRITERS)


def run(args: argparse.Namespace) -> int:
    format = args.format or format_for(args.output, EXTENSIONS)
    refuse_binary_on_terminal(format, args.output)
    version = limits.known_version("--maze-version", args.maze_version, NEWEST_VERSION)
    width, height = (None, None) if args.size is None else parse_size(args.size)
    floor = generate_dungeon(width, height, seed=args.seed, depth=args.depth, version=version)
    drawn = floor.seed if args.seed is None else None
    with reporting_seed(drawn), atomic_output(args.output) as output:
        output.write(WRITERS[format](floor))
    if format == "tiled" and (args.output in (None, "-") or not save_tile_set(floor, args.output)):
        remark(f"With -o FILE.tmj, the map's tiles are written beside it as {TILE_SET_FILE}.")
    return 0

"""`meiro check`: is the maze in a file perfect?"""

import argparse
import json

from meiro.cli.maze_input import add_input_arguments, read_argument
from meiro.cli.progress import with_progress
from meiro.cli.remarks import remark
from meiro.formats.readers.account import describe_reading
from meiro.search.checking import check_in_slices

SUMMARY = "say whether a maze is perfect, and if not, where the first fault is"
EXAMPLES = """
    meiro check maze.txt
    meiro check matrix.csv --wall 0 --json
    meiro maze --braid 50 | meiro check -
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    add_input_arguments(parser)


def run(args: argparse.Namespace) -> int:
    reading = read_argument(args)
    report = with_progress("checking", check_in_slices(reading.maze))
    if args.json:
        print(json.dumps(report.to_json()), flush=True)
        if reading.skipped or reading.maybe_inverted:
            remark(describe_reading(reading))
    else:
        print(describe_reading(reading), report, sep="\n")
    return 0 if report.perfect else 1

"""`meiro diff`: compare two files, and perhaps draw their edit graph."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from meiro import limits
from meiro.cli.files import atomic_output, read_input
from meiro.cli.progress import with_progress
from meiro.diff import edit_script_in_slices
from meiro.diff.inline import inline_diff
from meiro.diff.text import decode, encode, is_binary, split
from meiro.diff.unified import CONTEXT, Piece, header, quoted_name, unified_diff
from meiro.errors import MeiroError, quoted

SUMMARY = "compare two files by the shortest path through their edit graph"
EXAMPLES = """
    meiro diff old.txt new.txt > change.patch
    meiro diff --words old.txt new.txt
    meiro diff --chars old.txt new.txt --graph graph.svg
"""

_COLOURS = {"header": "1", "range": "36", "delete": "31", "insert": "32", "note": "2"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a file, or - for standard input")
    parser.add_argument("new", metavar="NEW", help="likewise")
    parser.add_argument(
        "-U",
        "--unified",
        type=int,
        default=CONTEXT,
        metavar="N",
        help=f"lines of context round each change (default {CONTEXT})",
    )
    parser.add_argument(
        "-u", action="store_true", help="ignored, since the output is always unified"
    )
    units = parser.add_mutually_exclusive_group()
    for unit, noun in ("words", "word"), ("chars", "character"):
        about = f"compare by {noun}, and mark changes as [-old-]{{+new+}}"
        units.add_argument(f"--{unit}", dest="unit", action="store_const", const=unit, help=about)
    parser.set_defaults(unit="lines")
    parser.add_argument(
        "--graph",
        metavar="FILE",
        help="draw the edit graph as .svg or .png, with the path that A* takes among the shortest",
    )
    parser.add_argument(
        "--color",
        choices=("auto", "always", "never"),
        default="auto",
        help="auto means on a terminal, unless NO_COLOR is set",
    )


def run(args: argparse.Namespace) -> int:
    context = limits.whole_number("-U", args.unified, 0)
    if args.graph is not None and Path(args.graph).suffix.lower() not in (".svg", ".png"):
        raise MeiroError(
            f"--graph needs a name that ends in .svg or .png, not {quoted(args.graph)}"
        )
    old_data = read_input(args.old)
    new_data = old_data if args.new == args.old else read_input(args.new)
    names = decode(os.fsencode(args.old)), decode(os.fsencode(args.new))

    pieces: list[Piece] = []
    if is_binary(old_data) or is_binary(new_data):
        if args.graph:
            raise MeiroError("--graph needs text, and a file with a NUL byte is binary")
        old_name, new_name = map(quoted_name, names)
        pieces.append(Piece("equal", f"Binary files {old_name} and {new_name} differ\n"))
    else:
        old_text, new_text = decode(old_data), decode(new_data)
        old, new = split(old_text, args.unit), split(new_text, args.unit)
        script = with_progress("comparing", edit_script_in_slices(old, new))
        if args.graph:
            from meiro.formats.diffs.edit_graph import draw_edit_graph

            picture = draw_edit_graph(old, new, script, Path(args.graph).suffix.lower()[1:])
            with atomic_output(args.graph) as output:
                output.write(picture)
        pieces += header(*names)
        if args.unit == "lines":
            pieces += unified_diff(old, new, script, context)
        else:
            pieces += inline_diff(old_text, new_text, args.unit, script, context)

    if old_data == new_data:
        return 0
    texts = _coloured(pieces) if _wants_colour(args.color) else (text for _, text in pieces)
    with atomic_output(None) as output:
        output.writelines(map(encode, texts))
    return 1


def _wants_colour(choice: str) -> bool:
    if choice != "auto":
        return choice == "always"
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not refused


def _coloured(pieces: list[Piece]) -> Iterator[str]:
    for kind, text in pieces:
        # Line by line, because a pager forgets the colour at each line's end.
        colour = _COLOURS.get(kind)
        yield re.sub(r"[^\r\n]+", f"\x1b[{colour}m\\g<0>\x1b[m", text) if colour else text

"""`meiro diff`: compare two files, and perhaps draw their edit graph."""

import argparse
import io
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from meiro import limits
from meiro.cli.files import atomic_output, is_input, read_input
from meiro.cli.progress import with_progress
from meiro.diff import edit_script_in_slices
from meiro.diff.comparing import compare
from meiro.diff.inline import inline_diff
from meiro.diff.text import decode, encode, has_more_than, is_binary, split
from meiro.diff.unified import CONTEXT, Piece, header, quoted_name, unified_diff
from meiro.errors import MeiroError, quoted

SUMMARY = "compare two files by the shortest path through their edit graph"
EXAMPLES = """
    meiro diff old.txt new.txt > change.patch
    meiro diff --words old.txt new.txt
    meiro diff --chars old.txt new.txt --graph graph.svg
"""

_COLOURS = {"header": 1, "range": 36, "delete": 31, "insert": 32, "note": 2}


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
    if args.graph is not None:
        _check_graph_name(args.graph, args.old, args.new)
    old = read_input(args.old)
    new = old if args.new == args.old else read_input(args.new)
    names = decode(os.fsencode(args.old)), decode(os.fsencode(args.new))
    if args.graph:
        _write_graph(args.graph, old, new, args.unit)
    if old == new:
        return 0

    pieces: Iterable[Piece]
    if is_binary(old) or is_binary(new):
        old_name, new_name = map(quoted_name, names)
        pieces = [Piece("equal", encode(f"Binary files {old_name} and {new_name} differ\n"))]
    else:
        changes = with_progress("comparing", compare(old, new, args.unit))
        write = unified_diff if args.unit == "lines" else inline_diff
        pieces = chain(header(*names), write(old, new, changes, context))
    texts = _coloured(pieces) if _wants_colour(args.color) else (text for _, text in pieces)
    with atomic_output(None) as output:
        output.writelines(texts)
    return 1


def _check_graph_name(graph: str, *inputs: str) -> None:
    if Path(graph).suffix.lower() not in (".svg", ".png"):
        raise MeiroError(f"--graph needs a name that ends in .svg or .png, not {quoted(graph)}")
    if any(is_input(graph, name) for name in inputs):
        raise MeiroError(f"--graph would overwrite {quoted(graph)}, which is being compared")


def _write_graph(path: str, old: bytes, new: bytes, unit: str) -> None:
    from meiro.formats.diffs.edit_graph import draw_edit_graph

    if is_binary(old) or is_binary(new):
        raise MeiroError("--graph needs text, and a file with a NUL byte is binary")
    texts = decode(old), decode(new)
    if any(has_more_than(limits.GRAPH_ITEMS, text, unit) for text in texts):
        raise MeiroError(f"a file is past the limit of {limits.GRAPH_ITEMS:,} {unit} for --graph")
    old_items, new_items = (split(text, unit) for text in texts)
    script = with_progress("drawing", edit_script_in_slices(old_items, new_items))
    picture = draw_edit_graph(old_items, new_items, script, Path(path).suffix.lower()[1:])
    with atomic_output(path) as output:
        output.write(picture)


def _wants_colour(choice: str) -> bool:
    if choice != "auto":
        return choice == "always"
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not refused


def _coloured(pieces: Iterable[Piece]) -> Iterator[bytes]:
    for kind, text in pieces:
        # Line by line, because a pager forgets the colour at each line's end.
        if colour := _COLOURS.get(kind):
            painted = b"\x1b[%dm\\g<0>\x1b[m" % colour
            yield from (re.sub(rb"[^\r\n]+", painted, line) for line in io.BytesIO(text))
        else:
            yield text

"""Options that several subcommands share."""

import argparse
import sys
from collections.abc import Collection

from meiro.errors import MeiroError


def add_seed_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", metavar="TEXT", help="any text (default: drawn, and reported)")


def add_output_arguments(
    parser: argparse.ArgumentParser,
    formats: Collection[str],
    output_help: str = "where to write (default: standard output)",
) -> None:
    parser.add_argument("--format", choices=formats, help="(default: by extension, else text)")
    parser.add_argument("-o", "--output", metavar="FILE", help=output_help)


def refuse_binary_on_terminal(format: str, path: str | None) -> None:
    if format in ("png", "pdf") and path in (None, "-") and sys.stdout.isatty():
        raise MeiroError(f"a {format.upper()} would garble the terminal: name a file with -o")

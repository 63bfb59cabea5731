"""The `meiro` command. Exit 0 means yes, 1 a true "no", and 2 bad input.

Each subcommand is a module here with `SUMMARY`, `EXAMPLES` (text, one example a line),
`add_arguments(parser)` and `run(args) -> int`.
"""

import argparse
import io
import signal
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

from meiro.cli.remarks import discard, is_closed_pipe, remark
from meiro.errors import MeiroError
from meiro.version import VERSION

COMMANDS = ("play", "maze", "book", "check", "solve", "dungeon", "diff")

EXAMPLES = """
    meiro play
    meiro maze --size 30x20 --seed hello -o maze.svg
    meiro maze | meiro solve -
    meiro solve --help
"""

# What a shell reports for a program that the signal of each case has ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_SIGNALLED = 128  # plus the number of any other


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise MeiroError(f"{message} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    if sys.stdout is None:
        return _fail("standard output is closed")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # the locale may not be UTF-8
    try:
        with _cleaning_up_on_signals():
            try:
                return _run(sys.argv[1:] if argv is None else argv)
            finally:
                sys.stdout.flush()
    except MeiroError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("out of memory")
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:  # `files` has explained any other
        discard(sys.stdout)
        if is_closed_pipe(error):
            return _PIPE_CLOSED
        return _fail(f"cannot write standard output: {error.strerror or error}")


def _run(words: Sequence[str]) -> int:
    parser = _Parser(
        prog="meiro",
        description="Play, make, check and solve mazes; lay out dungeons; diff by shortest path.",
        epilog=_examples(EXAMPLES),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"meiro {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in words[:1] if words and words[0] in COMMANDS else COMMANDS:
        module = import_module(f"meiro.cli.{name}")
        command = commands.add_parser(
            name,
            help=module.SUMMARY,
            description=module.SUMMARY,
            epilog=_examples(module.EXAMPLES),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # an abbreviation would break when an option is added
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(words or ["--help"])
    status: int = args.run(args)
    return status


def _examples(text: str) -> str:
    return "examples:\n" + textwrap.indent(textwrap.dedent(text).strip("\n"), "  ")


def _fail(message: str) -> int:
    remark(" ".join(["meiro:", *message.splitlines()]))
    return 2


@contextmanager
def _cleaning_up_on_signals() -> Iterator[None]:
    """Unwind as on Ctrl-C, so that a half-written temporary file is removed."""
    # Windows has only the first. One that is ignored, as by `nohup`, stays so.
    numbers = [getattr(signal, n) for n in ("SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, n)]
    previous = {
        number: signal.signal(number, lambda caught, _: sys.exit(_SIGNALLED + caught))
        for number in numbers
        if signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)

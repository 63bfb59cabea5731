"""Standard error: remarks beside the output, which never change the result or its status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

_WINDOWS = os.name == "nt"


def remark(text: str) -> None:
    if sys.stderr is None:  # closed; `print` would fall back on standard output
        return
    try:
        print(text, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Python flushes a stream again as it exits, and would report the same failure."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def is_closed_pipe(error: BaseException) -> bool:
    """Windows reports a write to a pipe whose reader has gone as an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or (is_invalid and _WINDOWS)


@contextmanager
def reporting_seed(drawn: str | None) -> Iterator[None]:
    """Say which seed was drawn when the output ends. A failure has only its own line."""
    try:
        yield
    except Exception as error:
        if not is_closed_pipe(error):
            drawn = None
        raise
    finally:
        if drawn is not None:
            remark(f"seed: {drawn}")

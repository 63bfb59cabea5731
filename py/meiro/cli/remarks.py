"""Standard error: remarks beside the output, which never change the result or its status."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO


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


@contextmanager
def reporting_seed(drawn: str | None) -> Iterator[None]:
    """Say which seed was drawn when the output ends. A failure has only its own line."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, BrokenPipeError):
            drawn = None
        raise
    finally:
        if drawn is not None:
            remark(f"seed: {drawn}")

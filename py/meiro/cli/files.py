"""Files as the command names them: `-` is standard input or output."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from meiro.errors import MeiroError
from meiro.files import FilePath, file_output, read_file, read_stream


def read_input(path: FilePath) -> bytes:
    """The bytes of a file, or of standard input for `-`."""
    if path != "-":
        return read_file(path)
    if sys.stdin is None:
        raise MeiroError("cannot read standard input: it is closed")
    return read_stream(sys.stdin.buffer, "standard input")


@contextmanager
def atomic_output(path: FilePath | None) -> Iterator[BinaryIO]:
    """A binary stream to a file, or to standard output for None and `-`."""
    if path is None or path == "-":
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    else:
        with file_output(path) as stream:
            yield stream

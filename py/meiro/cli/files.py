"""Files as the command names them: `-` is standard input or output."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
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


def is_input(output: FilePath, path: FilePath) -> bool:
    """Whether `output` is the file that `read_input(path)` reads, by any name."""
    try:
        read = os.fstat(0) if path == "-" else Path(path).stat()
        return os.path.samestat(read, Path(output).stat())
    except (OSError, ValueError):  # reading or writing will say what is wrong
        return False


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

"""What the generators' areas share: a test of perfection, and Meiro and C as contenders."""

import ctypes
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

import meiro
from bench.harness import Contender, call, run_command

PEERS = Path(__file__).with_name("peers")
SIDE = 1024


def is_perfect(walls: Any, columns: int, rows: int) -> bool:
    """Whether tiles, 0 for passage, are a tree that takes in every cell of a maze of that size."""
    passage = np.asarray(walls) == 0
    return bool(
        passage.shape == (2 * rows + 1, 2 * columns + 1)
        and passage[1::2, 1::2].all()
        and not passage[::2, ::2].any()
        and passage.sum() == 2 * columns * rows - 1
        and import_module("scipy.ndimage").label(passage)[1] == 1
    )


def ours(
    algorithm: str, columns: int = SIDE, rows: int = SIDE, seed: Callable[[], int] = lambda: 0
) -> Contender:
    perfect: set[meiro.Maze] = set()  # checking costs far more than making, so it is done once

    def verify(maze: meiro.Maze) -> bool:
        if maze not in perfect and is_perfect(maze, columns, rows):
            perfect.add(maze)
        return maze in perfect

    def make() -> meiro.Maze:
        return meiro.generate_maze(columns, rows, algorithm=algorithm, seed=seed())

    return call(f"Meiro {algorithm} {columns}x{rows}", make, verify)


@cache
def _c_library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = Path(folder, "eller.so")
        run_command(["cc", "-O2", "-shared", "-fPIC", "-o", library, PEERS / "eller.c"])
        return ctypes.CDLL(str(library))


def c_eller(columns: int = SIDE, rows: int = SIDE) -> Contender:
    """The C baseline. Its memory is made ready, and its bits unpacked, off the clock."""
    row_bytes = (columns + 63) // 64 * 8
    east, south = (ctypes.create_string_buffer(rows * row_bytes) for _ in range(2))

    def make() -> None:
        _c_library().eller(columns, rows, ctypes.c_uint64(1), east, south)

    def run() -> tuple[float, bytes]:
        _c_library()
        seconds, _ = call("", make, bool).run()
        return seconds, east.raw + south.raw

    def verify(output: bytes) -> bool:
        bits = np.frombuffer(output, np.uint8).reshape(2, rows, row_bytes)
        open_east, open_south = np.unpackbits(bits, axis=2, count=columns, bitorder="little")
        walls = np.ones((2 * rows + 1, 2 * columns + 1), np.uint8)
        walls[1::2, 1::2], walls[1::2, 2::2], walls[2::2, 1::2] = 0, 1 - open_east, 1 - open_south
        return is_perfect(walls, columns, rows)

    return Contender("C Eller", run, verify)

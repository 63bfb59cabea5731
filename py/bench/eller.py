"""Eller's algorithm against C and rot.js, and what it costs to write, to stream and to scale."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import meiro
from bench.harness import (
    Command,
    Row,
    at_least,
    at_most,
    call,
    figure,
    peak_memory,
    program,
    race,
    speed_up,
    time_ratio,
)
from bench.mazes import PEERS, SIDE, c_eller, is_perfect, ours
from meiro.formats.mazes.writing import write_maze
from meiro.generate import stream_rows
from meiro.maze import row_digits
from sitebuild.tools import PACKAGES

TILES = 2 * SIDE + 1
TALL = 100_000


def _as_wide(digits: bytes) -> bytes:
    return digits.replace(b"1", "■".encode()).replace(b"0", "\u3000".encode()) + b"\n"


def _streamed_peak(rows: int) -> float | None:
    """The command's peak memory in MB, or None if the file that it wrote is not the maze."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "maze.txt")
        words = ["maze", "--size", f"{SIDE}x{rows}", "--seed", "0", "-o", str(path)]
        peak = peak_memory(f"from meiro.cli import main; assert main({words!r}) == 0")
        tile_rows, as_digits = (
            stream_rows(SIDE, rows, algorithm="eller", seed=0),
            bytes.maketrans(b"# ", b"10"),
        )
        with path.open("rb") as lines:
            pairs = zip(lines, tile_rows, strict=True)
            same = all(int(line.translate(as_digits)[::-1], 2) == row for line, row in pairs)
    return peak if same else None


def _is_perfect_tiles(tiles: bytes) -> bool:
    return is_perfect(np.frombuffer(tiles, np.uint8).reshape(TILES, TILES), SIDE, SIDE)


def rows() -> Iterator[Row]:
    maze = meiro.generate_maze(SIDE, SIDE, seed=0)
    wide = b"".join(_as_wide(row_digits(row, TILES)) for row in maze.wall_bits)
    generating, c, writing, tenfold = race(
        ours("eller"),
        c_eller(),
        call("Meiro wide text", lambda: write_maze(maze, "wide"), wide.__eq__),
        ours("eller", SIDE, 10 * SIDE),
        seconds=20,
        rounds=(10, 60),
    )
    yield time_ratio("Eller 1024x1024 against C", generating, c, must=at_most(3), aim=at_most(2))
    yield time_ratio("Eller 1024x1024, level with C", generating, c, aim=at_most(1))

    node: Command = ["node", PEERS / "rot-eller.cjs", PACKAGES / "rot-js", str(SIDE)]
    timings = race(
        ours("eller"),
        program("rot.js in Node", node, _is_perfect_tiles),
        seconds=12,
        rounds=(5, 25),
    )
    yield speed_up("Eller 1024x1024 against rot.js", *timings, must=at_least(4), aim=at_least(10))

    work = f"writing the {len(wide) / 1e6:.1f} MB wide text, against generating"
    yield time_ratio(work, writing, generating, must=at_most(2), aim=at_most(1))
    yield time_ratio("Eller, ten times the rows", tenfold, generating, must=at_most(12))
    timings = race(ours("eller", 10 * SIDE, SIDE), ours("eller"), seconds=5, rounds=(8, 25))
    yield time_ratio("Eller, ten times the columns", *timings, must=at_most(12))

    square, tall = _streamed_peak(SIDE), _streamed_peak(TALL)
    work = f"streaming {SIDE}x{TALL} to a file: peak memory over {SIDE}x{SIDE}"
    if square is None or tall is None:
        yield figure(work, None, "MB", must=at_most(10), note="wrong output")
    else:
        note = f"{tall:.1f} MB against {square:.1f} MB"
        yield figure(work, tall - square, "MB", must=at_most(10), note=note)

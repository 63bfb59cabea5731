"""What a book costs as it grows, in time and in bytes."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.harness import Contender, Row, at_most, call, figure, race, time_ratio
from meiro.cli import main

# Two levels, because three cannot share 10 mazes and 100 in the same proportions.
_WORDS = [
    "book",
    "--levels",
    "medium..hard",
    "--seed",
    "bench",
    "--site",
    "https://example.org/meiro/",
]
_KINDS = {
    "squares": [],
    "mixed grids and shapes": ["--grid", "mixed", "--shape", "mixed", "--pictures"],
}


def _book(count: int, words: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "book.pdf")
        main([*_WORDS, *words, "--count", str(count), "-o", str(path)])
        return path.read_bytes()


def _binding(count: int, words: list[str], sizes: dict[int, int]) -> Contender:
    def is_whole(pdf: bytes) -> bool:
        sizes[count] = len(pdf)
        keys = -(-count // 6)
        return len(re.findall(rb"/Type /Page\b", pdf)) == count + keys

    return call(f"{count} mazes", lambda: _book(count, words), is_whole)


def rows() -> Iterator[Row]:
    for kind, words in _KINDS.items():
        sizes: dict[int, int] = {}
        bindings = (_binding(count, words, sizes) for count in (100, 10))
        large, small = race(*bindings, seconds=12, rounds=(2, 7))
        work = f"a book of 100 with keys, medium to hard, {kind}"
        yield time_ratio(f"{work}: against a book of 10", large, small, must=at_most(12))
        megabytes = sizes[100] / 1e6 if large.seconds else None
        yield figure(f"{work}: its file", megabytes, "MB", must=at_most(5))

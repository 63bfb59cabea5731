"""`edit_script` against difflib, with GNU diff beside them, and its cost on heavy edits."""

import difflib
import random
import statistics
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from bench.harness import (
    Contender,
    Row,
    at_least,
    at_most,
    call,
    figure,
    peak_memory,
    race,
    speed_up,
    time_ratio,
    whole_process,
)
from meiro.diff import edit_script
from meiro.diff.text import decode, encode, split

Pair = tuple[list[str], list[str]]
Opcodes = Sequence[tuple[str, int, int, int, int]]

LINES = 10_000
OUTSIDE_PAIRS = Path(__file__).resolve().parents[3] / "shared" / "data" / "diff"


def edited(edits: int, *, copies: bool = False) -> Pair:
    """Distinct lines, then as many deletions, insertions and replacements as `edits`.

    The lines put in are new ones, or else `copies` of others, which cannot be set aside.
    """
    dice = random.Random(edits)
    old = [f"line {number}: {dice.getrandbits(96):x}\n" for number in range(LINES)]
    new = old[:]
    for number in range(edits):
        at, (removed, added) = dice.randrange(len(new)), dice.choice([(1, 0), (0, 1), (1, 1)])
        new[at : at + removed] = [dice.choice(old) if copies else f"edit {number}\n"] * added
    return old, new


def heavy(kind: str) -> Pair:
    dice, (old, _) = random.Random(kind), edited(0)
    if kind == "five distinct lines":
        return dice.choices(old[:5], k=LINES), dice.choices(old[:5], k=LINES)
    return old, old[::-1] if kind == "reversed" else [f"other {line}" for line in old]


def _as_if_read(pair: Pair) -> Pair:
    """Equal lines as separate objects, so that comparing them is not a check of identity."""
    return split("".join(pair[0]), "lines"), split("".join(pair[1]), "lines")


def _fewest_changes(old: list[str], new: list[str]) -> int:
    """By the textbook table, a row at a time in NumPy."""
    import numpy as np

    numbers = {line: number for number, line in enumerate(new)}
    columns = np.array([numbers[line] for line in new])
    row = np.zeros(len(new) + 1, np.int32)
    for line in old:
        diagonal = row[:-1] + (columns == numbers.get(line, -1))
        row[1:] = np.maximum.accumulate(np.maximum(row[1:], diagonal))
    return len(old) + len(new) - 2 * int(row[-1])


def _rebuilds(opcodes: Opcodes, old: list[str], new: list[str]) -> bool:
    parts = (old[a:b] if tag == "equal" else new[c:d] for tag, a, b, c, d in opcodes)
    return [line for part in parts for line in part] == new


def _repeats(old: list[str]) -> int:
    return max(1, LINES // len(old))


def _meiro(name: str, pair: Pair) -> Contender:
    old, new = _as_if_read(pair)
    fewest = _fewest_changes(old, new)

    def is_minimal(opcodes: Opcodes) -> bool:
        changes = sum(b - a + d - c for tag, a, b, c, d in opcodes if tag != "equal")
        return _rebuilds(opcodes, old, new) and changes == fewest

    return call(name, lambda: edit_script(old, new), is_minimal, _repeats(old))


def _against_peers(work: str, pair: Pair) -> tuple[Row, Row]:
    old, new = _as_if_read(pair)
    fewest = _fewest_changes(old, new)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("old", "new")]
        for file, lines in zip(files, pair, strict=True):
            file.write_bytes(encode("".join(lines)))
        ours, python, gnu = race(
            _meiro("Meiro", pair),
            call(
                "difflib",
                lambda: difflib.SequenceMatcher(None, old, new).get_opcodes(),
                lambda opcodes: _rebuilds(opcodes, old, new),
                _repeats(old),
            ),
            whole_process(
                "GNU diff --minimal (whole process)",
                ["diff", "--minimal", *files],
                lambda output: output.count(b"\n< ") + output.count(b"\n> ") == fewest,
                exits=(1,),
            ),
            seconds=3,
        )
    return speed_up(work, ours, python, must=at_least(1)), time_ratio(work, ours, gnu)


def _outside_pairs() -> Iterator[tuple[str, Pair]]:
    for folder in sorted(OUTSIDE_PAIRS.glob("*/")):
        old, new = (decode((folder / name).read_bytes()) for name in ("before.txt", "after.txt"))
        yield folder.name, (split(old, "lines"), split(new, "lines"))


def _one_change_rows() -> Iterator[Row]:
    """The whole command, on 21 MB of prose with one word changed in the middle."""
    dice = random.Random(21)
    words = [f"{dice.getrandbits(dice.randint(8, 32)):x}" for _ in range(5000)]
    half = "".join(" ".join(dice.choices(words, k=11)) + "\n" for _ in range(157_000))
    marks = {"lines": b"\n+a short way\n", "words": b"[-long-]{+short+}", "chars": b"[-l-]{+sh+}"}
    with tempfile.TemporaryDirectory() as folder:
        files = [str(Path(folder, word)) for word in ("long", "short")]
        for file in map(Path, files):
            file.write_text(f"{half}a {file.name} way\n{half[::-1]}\n")
        lines = {unit: ["diff", *[f"--{unit}"] * (unit != "lines"), *files] for unit in marks}

        def command(unit: str) -> Contender:
            words = [sys.executable, "-m", "meiro", *lines[unit]]
            return whole_process(f"by {unit}", words, lambda out: marks[unit] in out, exits=(1,))

        timings = dict(zip(marks, race(*map(command, marks), seconds=4), strict=True))
        peaks = {u: peak_memory(f"from meiro.cli import main; main({lines[u]!r})") for u in marks}
        work = f"{2 * len(half) / 1e6:.0f} MB with one change"
    for unit in "words", "chars":
        yield time_ratio(f"{work}, by {unit}", timings[unit], timings["lines"], must=at_most(3))
        yield figure(
            f"{work}, by {unit}: peak memory",
            peaks[unit] / peaks["lines"],
            "x that by lines",
            must=at_most(2),
            note=f"{peaks[unit]:.0f} MB",
        )


def rows() -> Iterator[Row]:
    pairs = dict(_outside_pairs())
    if not pairs:
        yield figure("published pairs", None, note="the folder of outside test data is absent")
    pairs |= {f"10,000 lines, {edits:,} edits": edited(edits) for edits in (100, 1000)}
    compared = [_against_peers(work, pair) for work, pair in pairs.items()]
    yield from (against_difflib for against_difflib, _ in compared)
    gains = [row.value for row, _ in compared if row.value]
    yield figure(
        f"geometric mean of those {len(compared)}",
        statistics.geometric_mean(gains) if len(gains) == len(compared) else None,
        "x as fast",
        must=at_least(3),
        aim=at_least(10),
    )
    yield from (against_gnu for _, against_gnu in compared)
    yield from _against_peers("1,000 edits that copy other lines", edited(1000, copies=True))

    kinds = "unrelated", "reversed", "five distinct lines"
    usual, *timings = race(
        _meiro("1,000 edits", edited(1000)), *(_meiro("Meiro", heavy(kind)) for kind in kinds)
    )
    for kind, timing in zip(kinds, timings, strict=True):
        yield time_ratio(f"10,000 lines, {kind}", timing, usual, must=at_most(20))
        peak = peak_memory(f"from bench.diff import *; edit_script(*heavy({kind!r}))")
        yield figure(f"10,000 lines, {kind}: peak memory", peak, "MB", must=at_most(200))
    yield from _one_change_rows()

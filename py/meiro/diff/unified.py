"""Unified diffs, as `patch` and `git apply` read them."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from meiro.diff.script import Edit

CONTEXT = 3  # lines

_NAME_ESCAPES = {'"': '\\"', "\\": "\\\\", "\t": "\\t", "\n": "\\n", " ": " "}


class Piece(NamedTuple):
    """A stretch of a diff's text, with what it is so that it can be coloured."""

    kind: Literal["header", "range", "equal", "delete", "insert", "note"]
    text: str


def hunks(script: Sequence[Edit], context: int) -> Iterator[list[Edit]]:
    """The changes in groups, each with up to `context` equal items before and after it."""
    hunk: list[Edit] = []
    for number, edit in enumerate(script):
        tag, x, x_end, y, y_end = edit
        is_last = number == len(script) - 1
        if tag != "equal" or (hunk and not is_last and x_end - x <= 2 * context):
            hunk.append(edit)
            continue
        kept = min(context, x_end - x)
        if hunk:
            yield [*hunk, Edit(tag, x, x + kept, y, y + kept)]
        hunk = [] if is_last else [Edit(tag, x_end - kept, x_end, y_end - kept, y_end)]
    if hunk:
        yield hunk


def header(old_name: str, new_name: str) -> list[Piece]:
    names = ("---", old_name), ("+++", new_name)
    return [Piece("header", f"{sign} {quoted_name(name)}\n") for sign, name in names]


def quoted_name(name: str) -> str:
    """A file name as it is, or in C's quotes if it has anything that would end or bend it."""

    def escape(found: re.Match[str]) -> str:
        data = found[0].encode("utf-8", "surrogateescape")
        return _NAME_ESCAPES.get(found[0]) or "".join(f"\\{byte:03o}" for byte in data)

    escaped, count = re.subn(r'[\0- "\\\x7f-\x9f\udc80-\udcff]', escape, name)
    return f'"{escaped}"' if count else name


def range_line(old_start: int, old_end: int, new_start: int, new_end: int) -> Piece:
    def lines(start: int, end: int) -> str:
        # Lines count from 1, and an empty range is named by the line before it.
        return str(end) if end - start == 1 else f"{min(start + 1, end)},{end - start}"

    return Piece("range", f"@@ -{lines(old_start, old_end)} +{lines(new_start, new_end)} @@\n")


def unified_diff(
    old: Sequence[str], new: Sequence[str], script: Sequence[Edit], context: int = CONTEXT
) -> Iterator[Piece]:
    """The hunks that follow the header, a line to a piece."""
    for hunk in hunks(script, context):
        yield range_line(hunk[0].old_start, hunk[-1].old_end, hunk[0].new_start, hunk[-1].new_end)
        for tag, x, x_end, y, y_end in hunk:
            if tag == "equal":
                yield from _signed("equal", " ", old[x:x_end])
            else:
                yield from _signed("delete", "-", old[x:x_end])
                yield from _signed("insert", "+", new[y:y_end])


def _signed(
    kind: Literal["equal", "delete", "insert"], sign: str, lines: Sequence[str]
) -> Iterator[Piece]:
    for line in lines:
        if line.endswith("\n"):
            yield Piece(kind, sign + line)
        else:
            yield Piece(kind, f"{sign}{line}\n")
            yield Piece("note", "\\ No newline at end of file\n")

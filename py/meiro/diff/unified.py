"""Unified diffs, as `patch` and `git apply` read them."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from meiro.diff.changes import Change, Changes
from meiro.diff.text import encode

CONTEXT = 3  # lines

_NAME_ESCAPES = {'"': '\\"', "\\": "\\\\", "\t": "\\t", "\n": "\\n", " ": " "}
_PIECE = 1 << 16  # bytes, to the end of a line


class Piece(NamedTuple):
    """A stretch of a diff's text, with what it is so that it can be coloured."""

    kind: Literal["header", "range", "equal", "delete", "insert", "note"]
    text: bytes


class Hunk(NamedTuple):
    heading: Piece
    start: int  # in the old text, with the context
    end: int
    changes: Changes


def hunks(
    old: bytes, new: bytes, changes: Iterable[Change], context: int, *, whole_lines: bool
) -> Iterator[Hunk]:
    """The changes in groups, each with up to `context` unchanged lines before and after it.

    Unless changes are of `whole_lines`, the line on which one ends counts as changed too.
    """
    after = context + (not whole_lines)
    old_lines, new_lines = _LineCounter(old), _LineCounter(new)
    for group in _groups(old, changes, context + after):
        x, x_end, y, y_end = group.span()
        start = old.rfind(b"\n", 0, x) + 1
        for _ in range(min(context, start)):
            start = start and old.rfind(b"\n", 0, start - 1) + 1
        end = x_end
        for _ in range(min(after, len(old) - end)):
            end = old.find(b"\n", end) + 1 or len(old)
        ranges = old_lines.range(start, end), new_lines.range(y - x + start, y_end - x_end + end)
        yield Hunk(Piece("range", b"@@ -%b +%b @@\n" % ranges), start, end, group)


def _groups(old: bytes, changes: Iterable[Change], most_between: int) -> Iterator[Changes]:
    group, done = Changes(), 0
    for change in changes:
        if group and old.count(b"\n", done, change[0]) > most_between:
            yield group
            group = Changes()
        group.add(change)
        done = change[1]
    if group:
        yield group


class _LineCounter:
    """Numbers the lines of stretches that are asked for in order."""

    def __init__(self, data: bytes) -> None:
        self._data, self._at, self._before = data, 0, 0

    def range(self, start: int, end: int) -> bytes:
        data = self._data
        self._before += data.count(b"\n", self._at, start)
        self._at = start
        lines = data.count(b"\n", start, end - 1) + 1 if start < end else 0
        # Lines count from 1, and an empty range is named by the line before it.
        first = self._before + bool(lines)
        return b"%d" % first if lines == 1 else b"%d,%d" % (first, lines)


def header(old_name: str, new_name: str) -> list[Piece]:
    names = ("---", old_name), ("+++", new_name)
    return [Piece("header", encode(f"{sign} {quoted_name(name)}\n")) for sign, name in names]


def quoted_name(name: str) -> str:
    """A file name as it is, or in C's quotes if it has anything that would end or bend it."""

    def escape(found: re.Match[str]) -> str:
        data = found[0].encode("utf-8", "surrogateescape")
        return _NAME_ESCAPES.get(found[0]) or "".join(f"\\{byte:03o}" for byte in data)

    escaped, count = re.subn(r'[\0- "\\\x7f-\x9f\udc80-\udcff]', escape, name)
    return f'"{escaped}"' if count else name


def unified_diff(
    old: bytes, new: bytes, changes: Iterable[Change], context: int = CONTEXT
) -> Iterator[Piece]:
    """The hunks that follow the header, for changes of whole lines."""
    for heading, done, end, inside in hunks(old, new, changes, context, whole_lines=True):
        yield heading
        for x, x_end, y, y_end in inside:
            yield from _signed("equal", b" ", old, done, x)
            yield from _signed("delete", b"-", old, x, x_end)
            yield from _signed("insert", b"+", new, y, y_end)
            done = x_end
        yield from _signed("equal", b" ", old, done, end)


def _signed(
    kind: Literal["equal", "delete", "insert"], sign: bytes, data: bytes, start: int, end: int
) -> Iterator[Piece]:
    while start < end:
        stop = data.find(b"\n", start + _PIECE, end) + 1 or end
        lines = data[start:stop].removesuffix(b"\n").replace(b"\n", b"\n" + sign)
        yield Piece(kind, b"%b%b\n" % (sign, lines))
        if not data.endswith(b"\n", start, stop):
            yield Piece("note", b"\\ No newline at end of file\n")
        start = stop

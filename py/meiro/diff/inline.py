"""Diffs by word or character, marked in place: `the [-long-]{+short+} way`."""

from collections.abc import Iterable, Iterator

from meiro.diff.changes import Change
from meiro.diff.unified import CONTEXT, Piece, hunks


def inline_diff(
    old: bytes, new: bytes, changes: Iterable[Change], context: int = CONTEXT
) -> Iterator[Piece]:
    """The hunks that follow the header: the changed lines, with `context` lines round them."""
    for heading, done, end, inside in hunks(old, new, changes, context, whole_lines=False):
        yield heading
        for x, x_end, y, y_end in inside:
            yield Piece("equal", old[done:x])
            if x < x_end:
                yield Piece("delete", b"[-%b-]" % old[x:x_end])
            if y < y_end:
                yield Piece("insert", b"{+%b+}" % new[y:y_end])
            done = x_end
        yield Piece("equal", old[done:end])
        if not old.endswith(b"\n", done, end):
            yield Piece("equal", b"\n")
